// The search box of every page. Text from the lexicon only ever becomes a text node.
"use strict";

let parsed;

function lexicon() {
  if (!parsed) {
    const folder = `${document.body.dataset.root}verbs/`;
    parsed = JSON.parse(LEXICON_JSON);
    parsed.verbs = parsed.verbs.map(([verb, page, count, frames, idioms]) => {
      return { verb, href: folder + page, count, frames, idioms };
    });
  }
  return parsed;
}

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

const figure = new Intl.NumberFormat("en").format;

{
  const SHOWN = 40;
  // Unicode doesn't take these apart into a letter and an accent.
  const LETTERS = { ł: "l", ø: "o", đ: "d", ð: "d", ħ: "h", ı: "i", ß: "ss", æ: "ae", œ: "oe", þ: "th", ς: "σ" };
  const UNUSUAL = new RegExp(`[${Object.keys(LETTERS).join("")}]`, "g");
  const input = document.getElementById("search");
  const list = document.getElementById("found");
  let candidates;
  let chosen = 0;

  const tidy = (text) => text.normalize("NFC").toLowerCase().trim().replace(/\s+/g, " ");
  const fold = (text) => text.normalize("NFD").replace(/[\u0300-\u036f]/g, "").replace(UNUSUAL, (c) => LETTERS[c]);

  function candidate(name, href, note) {
    const exact = name.toLowerCase();
    return { name, href, note, exact, folded: fold(exact) };
  }

  function prepare() {
    candidates ??= [
      ...lexicon().verbs.map((v) => candidate(v.verb, v.href, v.count)),
      ...lexicon().verbs.flatMap((v) => v.idioms.map(([idiom, n]) => candidate(idiom, `${v.href}#case-frame-${n}`))),
    ];
  }

  // The verb as typed, then but for accents, then those that begin so, then any. The commonest first in each.
  function find(query) {
    prepare();
    const folded = fold(query);
    const ranks = [[], [], [], []];
    for (const each of candidates) {
      const at = each.folded.indexOf(folded);
      if (at >= 0) ranks[each.exact === query ? 0 : each.folded === folded ? 1 : at === 0 ? 2 : 3].push(each);
    }
    return ranks.flat();
  }

  function option({ name, href, note }, at) {
    const word = element("span", { lang: document.body.dataset.lang }, name);
    const link = element("a", { href, id: `found-${at}`, tabIndex: -1 }, word, element("data", {}, note === undefined ? "idiom" : figure(note)));
    link.setAttribute("role", "option");
    return link;
  }

  function show(isOpen) {
    list.hidden = !isOpen;
    input.setAttribute("aria-expanded", isOpen);
    if (!isOpen) input.removeAttribute("aria-activedescendant");
  }

  function choose(at) {
    const options = list.querySelectorAll("a");
    if (!options.length) return input.removeAttribute("aria-activedescendant");
    chosen = (at + options.length) % options.length;
    options.forEach((each, place) => each.setAttribute("aria-selected", place === chosen));
    input.setAttribute("aria-activedescendant", options[chosen].id);
    options[chosen].scrollIntoView({ block: "nearest" });
  }

  function update() {
    const query = tidy(input.value);
    show(query !== "");
    if (!query) return list.replaceChildren();
    const found = find(query);
    list.replaceChildren(...found.slice(0, SHOWN).map(option));
    if (!found.length) list.append(element("p", { className: "note" }, "No such verb. Try its dictionary form."));
    if (found.length > SHOWN) list.append(element("p", { className: "note" }, `and ${figure(found.length - SHOWN)} more`));
    document.getElementById("found-count").textContent = `${figure(found.length)} found`;
    choose(0);
  }

  input.addEventListener("input", update);
  input.addEventListener("focus", update);
  input.addEventListener("focus", () => setTimeout(prepare, 100)); // before the first key
  input.addEventListener("blur", () => show(false));
  list.addEventListener("mousedown", (event) => event.preventDefault()); // or the blur would hide the link
  list.addEventListener("click", () => input.blur());
  input.addEventListener("keydown", (event) => {
    if (event.isComposing) return;
    if (event.key === "ArrowDown" || event.key === "ArrowUp") {
      event.preventDefault();
      choose(chosen + (event.key === "ArrowDown" ? 1 : -1));
    } else if (event.key === "Enter") {
      list.querySelector('[aria-selected="true"]')?.click();
    }
  });
  document.addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.ctrlKey || event.metaKey || event.target === input) return;
    event.preventDefault();
    input.focus();
    input.select();
  });
  if (input.value && document.activeElement === input) update(); // typed before this script ran
}
