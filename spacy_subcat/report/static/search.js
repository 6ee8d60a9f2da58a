// The search box of every page. It finds a verb by its name, by a form, and by its phrasal verbs and idioms.
{
  const SHOWN = 40;
  // Unicode doesn't take these apart into a letter and an accent.
  const LETTERS = { ł: "l", ø: "o", đ: "d", ð: "d", ħ: "h", ı: "i", ß: "ss", æ: "ae", œ: "oe", þ: "th", ς: "σ" };
  const input = element("input", {
    id: "search",
    type: "search",
    role: "combobox",
    placeholder: "Find a verb",
    autocomplete: "off",
    autocapitalize: "none",
    spellcheck: false,
    "aria-label": "Find a verb",
    "aria-controls": "found",
    "aria-expanded": false,
    "aria-autocomplete": "list",
    "aria-keyshortcuts": "/",
  });
  const list = element("div", { id: "found", role: "listbox", "aria-label": "Verbs", tabIndex: -1, hidden: true });
  const status = element("p", { className: "unseen", role: "status" });
  const key = element("kbd", { "aria-hidden": true }, "/");
  document.querySelector(".top").append(element("div", { className: "search", role: "search" }, input, key, list, status));
  let chosen = 0;

  const tidy = (text) => text.normalize("NFC").toLowerCase().trim().replace(/\s+/g, " ");
  const plain = {};
  const foldLetter = (letter) => (plain[letter] ??= LETTERS[letter] ?? letter.normalize("NFD").replace(/[\u0300-\u036f]/g, ""));
  const fold = (text) => text.replace(/[^ -~]/g, foldLetter);
  const inAnyOrder = (text) => (text.includes(" ") ? text.split(" ").sort().join(" ") : text);

  // The largest list of the site, so a page loads it only when someone searches.
  const spellings = once(async () => {
    await new Promise((onload) => document.head.append(element("script", { src: `${ROOT}spellings.js`, onload })));
    const names = [], phrases = [], forms = new Map();
    const named = (name, href, count, note) => ({ name, href, count, note, text: name.toLowerCase(), folded: fold(name.toLowerCase()) });
    const { verbs, placeholders } = JSON.parse(SPELLINGS);
    verbs.forEach(([[verb, page, count], cited, inflected, itsPhrases]) => {
      const href = `${ROOT}verbs/${page}`;
      const headword = named(verb, href, count);
      headword.cited = cited.map(fold);
      names.push(headword);
      for (const [text, uses] of [[headword.text, count], ...cited.map((text) => [text, count]), ...inflected]) {
        const key = inAnyOrder(fold(text));
        if (!forms.has(key)) forms.set(key, []);
        forms.get(key).push({ text, uses, headword, isCited: cited.includes(text) });
      }
      for (const [text, uses, place, isIdiom] of itsPhrases) phrases.push(named(text, href + place, uses, isIdiom && "idiom"));
    });
    return { names: [...names, ...phrases.sort((a, b) => b.count - a.count)], forms, placeholders: new Set(placeholders.map(fold)) };
  });

  // The query with a headword in the place of each form in it, and also without its pronouns: "gave it up" is "give up".
  // A marker like "to" belongs to a verb only at the very start.
  function uninflected(query, { forms, placeholders }) {
    const words = query.split(" ").slice(0, 8), found = [];
    for (let start = 0; start < words.length; start++) {
      for (let end = words.length; end > start; end--) {
        const typed = words.slice(start, end).join(" ");
        for (const form of forms.get(inAnyOrder(fold(typed))) ?? []) {
          if (form.isCited && (start > 0 || fold(words[0]) !== fold(form.text).split(" ")[0])) continue;
          const all = [...words.slice(0, start), form.headword.text, ...words.slice(end)].map(fold);
          const needed = all.filter((word, at) => at === start || !placeholders.has(word));
          found.push({ ...form, typed, folded: all.join(" "), bare: needed.join(" ") });
        }
      }
    }
    return found.sort((a, b) => b.uses - a.uses);
  }

  // The whole name or a form of it comes first, then names that begin so, then any that hold the query.
  // An accent may be left out, but a name that lacks one that was typed comes after those that have it.
  // If there is none, the query leads to its verb and to the phrases that it begins with: "put up with" to "put up".
  function find(query, known) {
    const { names } = known, folded = fold(query), others = uninflected(query, known);
    const accents = [...query].filter((letter) => fold(letter) !== letter);
    const hasAccents = (text) => accents.every((letter) => text.includes(letter));
    const ranks = Array.from({ length: 11 }, () => []);
    for (const each of names) {
      const at = each.folded.indexOf(folded), form = others.find((other) => other.folded === each.folded);
      const begins = at === 0 || (query.includes(" ") && each.cited?.some((text) => text.startsWith(folded)));
      if (each.text === query) ranks[0].push(each);
      else if (each.folded === folded) ranks[hasAccents(each.text) ? 2 : 4].push(each);
      else if (form) ranks[form.text === form.typed ? 1 : hasAccents(form.text + each.text) ? 3 : 4].push({ ...each, form });
      else if (begins) ranks[hasAccents(each.text) ? 5 : 7].push(each);
      else if (at > 0) ranks[hasAccents(each.text) ? 6 : 8].push(each);
      else if (others.some((other) => other.bare === each.folded)) ranks[9].push(each);
      else if (others.some((other) => other.bare.startsWith(`${each.folded} `))) ranks[10].push(each);
    }
    for (const rank of [ranks[1], ranks[3]]) rank.sort((a, b) => b.form.uses - a.form.uses);
    const parts = ranks.pop().sort((a, b) => b.folded.length - a.folded.length), found = ranks.flat();
    return found.length ? found : parts;
  }

  function option({ name, href, count, note, form }, at) {
    const word = element("span", { lang: LANG }, name);
    const why = form && form.text !== form.headword.text ? `for “${form.text}”` : note || "";
    return element("a", { href, id: `found-${at}`, tabIndex: -1, role: "option" }, word, element("small", {}, why), element("data", {}, figure(count)));
  }

  function show(isOpen) {
    list.hidden = !isOpen;
    input.setAttribute("aria-expanded", isOpen);
    if (!isOpen) input.removeAttribute("aria-activedescendant");
  }

  function choose(at) {
    const options = all("a", list);
    if (!options.length) return input.removeAttribute("aria-activedescendant");
    chosen = (at + options.length) % options.length;
    options.forEach((each, place) => each.setAttribute("aria-selected", place === chosen));
    input.setAttribute("aria-activedescendant", options[chosen].id);
    // Not scrollIntoView, which may move the page too.
    const { offsetTop, offsetHeight } = options[chosen];
    list.scrollTop = Math.min(offsetTop, Math.max(list.scrollTop, offsetTop + offsetHeight - list.clientHeight));
  }

  async function update() {
    input.setAttribute("aria-busy", true);
    const known = await spellings(), query = tidy(input.value);
    const found = query ? find(query, known) : [];
    input.setAttribute("aria-busy", false);
    show(query !== "" && document.activeElement === input);
    list.replaceChildren(...found.slice(0, SHOWN).map(option));
    if (!found.length) list.append(element("p", { className: "note" }, "No verb has this name or form."));
    if (found.length > SHOWN) list.append(element("p", { className: "note" }, `and ${figure(found.length - SHOWN)} more`));
    status.textContent = query && `${figure(found.length)} found`;
    choose(0);
  }

  input.addEventListener("input", update);
  input.addEventListener("focus", update);
  input.addEventListener("blur", () => show(false));
  list.addEventListener("mousedown", (event) => event.preventDefault()); // or the blur would hide the link
  list.addEventListener("click", () => input.blur());
  input.addEventListener("keydown", async (event) => {
    if (event.isComposing) return;
    if (event.key === "ArrowDown" || event.key === "ArrowUp") {
      event.preventDefault();
      choose(chosen + (event.key === "ArrowDown" ? 1 : -1));
    } else if (event.key === "Enter") {
      await spellings(); // a quick typist may be ahead of it
      list.querySelector('[aria-selected="true"]')?.click();
    }
  });
  document.addEventListener("keydown", (event) => {
    // After other letters it is a letter too: "and/or".
    const isLetter = event.target === input && input.selectionStart > 0;
    if (event.key !== "/" || event.ctrlKey || event.metaKey || isLetter) return;
    event.preventDefault();
    input.focus({ preventScroll: true });
    input.select();
  });
}
