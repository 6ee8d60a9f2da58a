// The first page: all verbs, or those with some slots or one first letter, a part at a time.
// The address keeps the choice: `#with=obj + pp:from` for frames that have these slots, `#frame=…` for just that frame.
{
  const STEP = 100;
  const FRAMES_SHOWN = 3;
  const MOST_LETTERS = 60;
  const OTHER = "other";
  const [menu, exact, order, list, next] = ["slot", "exact", "order", "verbs", "next"].map(byId);
  const { names, rows, kinds, slots: slotList } = JSON.parse(FRAMES);
  const known = new Map([...slotList, ["-", ["none", "at most a subject"]]]);
  const frames = names.map((name) => (name === "-" ? [] : name.split(" + ")));
  const alphabet = new Intl.Collator(LANG), letters = new Intl.Collator(LANG, { sensitivity: "base" });
  const meaning = (slot) => known.get(slot)?.[1] ?? "no verb has this slot";
  const chip = (slot) => element("abbr", { className: known.get(slot)?.[0] ?? "none", title: meaning(slot) }, slot === "-" ? "no complement" : slot);
  let choice, listed = [];

  // Letters are those of the language: Polish has Ś apart from S, and French has É under E.
  const initial = ({ verb }) => /^\p{L}/u.exec(verb)?.[0] ?? OTHER;
  const headings = new Map();
  {
    const counts = new Map(), first = [];
    for (const each of verbs()) counts.set(initial(each), (counts.get(initial(each)) ?? 0) + 1);
    for (const letter of [...counts.keys()].sort((a, b) => counts.get(b) - counts.get(a))) {
      const same = first.find((other) => letters.compare(other, letter) === 0);
      if (!same && letter !== OTHER && first.length < MOST_LETTERS) first.push(letter);
      const heading = same ?? (first.includes(letter) ? letter : OTHER);
      headings.set(letter, heading === OTHER ? OTHER : heading.toLocaleUpperCase(LANG));
    }
  }
  const letterOf = (verb) => headings.get(initial(verb));

  // What a frame has besides the chosen slots, or null if it lacks one.
  function rest(frame) {
    const left = [...frame];
    for (const slot of choice.slots) {
      if (!left.includes(slot)) return null;
      left.splice(left.indexOf(slot), 1);
    }
    return left;
  }

  function row({ verb, href, count, shown, uses }) {
    const parts = shown.slice(0, FRAMES_SHOWN).map(([frame, its]) => {
      const slots = (frames[frame].length ? frames[frame] : ["-"]).flatMap((slot) => [" + ", chip(slot)]);
      const share = (100 * its) / (count || 1);
      return element("span", {}, ...slots.slice(1), " ", element("data", {}, share && share < 1 ? "<1%" : `${Math.round(share)}%`));
    });
    const total = element("span", { className: "count" }, uses === undefined ? figure(count) : `${figure(uses)} of ${figure(count)}`);
    return element("li", {}, element("a", { href }, element("b", { lang: LANG }, verb), element("span", { className: "frames" }, ...parts), total));
  }

  function showRows(count) {
    while (list.children.length > count) list.lastChild.remove();
    const added = document.createDocumentFragment();
    for (const each of listed.slice(list.children.length, count)) added.append(row(each));
    list.append(added);
    const shown = list.children.length;
    next.hidden = shown >= listed.length;
    byId("listed").textContent = `${next.hidden ? "" : `The first ${figure(shown)} of `}${figure(listed.length)} verb${listed.length === 1 ? "" : "s"}`;
    const used = listed.slice(0, shown).flatMap((each) => each.shown.slice(0, FRAMES_SHOWN));
    const slots = new Set(used.flatMap(([frame]) => (frames[frame].length ? frames[frame] : ["-"])));
    const explained = [...slots].sort((a, b) => a.includes(":") - b.includes(":") || alphabet.compare(a, b));
    byId("notation").querySelector("dl").replaceChildren(...explained.flatMap((slot) => [element("dt", {}, chip(slot)), element("dd", {}, meaning(slot))]));
  }

  const ORDERS = {
    count: (a, b) => (b.uses ?? b.count) - (a.uses ?? a.count),
    // The added occurrences keep a verb that was seen once from heading the list.
    share: (a, b) => b.uses / (b.count + 10) - a.uses / (a.count + 10),
    alphabet: (a, b) => alphabet.compare(a.verb, b.verb),
  };

  // The menu offers only slots that go with those chosen, each with its number of verbs.
  function offerSlots(rests) {
    const counts = new Map();
    for (const its of rows) {
      for (const slot of new Set(its.flatMap(([frame]) => rests[frame] ?? []))) counts.set(slot, (counts.get(slot) ?? 0) + 1);
    }
    const groups = new Map(Object.values(kinds).map((label) => [label, element("optgroup", { label })]));
    for (const [slot, count] of [...counts].sort((a, b) => b[1] - a[1])) {
      groups.get(kinds[known.get(slot)[0]] ?? kinds.other).append(new Option(`${meaning(slot)} (${slot}): ${figure(count)}`, slot));
    }
    const isFresh = !choice.slots.length;
    menu.replaceChildren(new Option(isFresh ? "choose a slot…" : "and another slot…", ""));
    if (isFresh && names.includes("-")) menu.append(new Option("no complement", "-"));
    menu.append(...[...groups.values()].filter((group) => group.children.length));
  }

  function showChoice() {
    const chosen = (choice.slots.length ? choice.slots : choice.isExact ? ["-"] : []).map((slot, at) => {
      const button = element("button", { title: "Remove this slot" }, chip(slot), ` ${meaning(slot)} ×`);
      button.addEventListener("click", () => {
        const slots = choice.slots.toSpliced(at, 1);
        change({ slots, isExact: choice.isExact && slots.length > 0 });
        menu.focus();
      });
      return button;
    });
    byId("chosen").replaceChildren(...chosen);
    byId("choice").hidden = !chosen.length;
    exact.checked = choice.isExact;
    order.querySelector('[value="share"]').disabled = !chosen.length;
    order.value = choice.order;
    if (order.selectedOptions[0]?.disabled ?? true) order.value = "count";
    const [, framesHead, countHead] = byId("columns").children;
    framesHead.textContent = `${chosen.length ? "its frames with these slots" : "its commonest frames"}, each with its share`;
    countHead.textContent = chosen.length ? "in these, of all" : "occurrences";
  }

  function update() {
    const wanted = new URLSearchParams(location.hash.slice(1));
    const slots = (wanted.get("frame") || wanted.get("with") || "").split(/[+\s]+/);
    choice = {
      slots: slots.filter((slot) => slot && slot !== "-"),
      isExact: Boolean(wanted.get("frame")),
      letter: wanted.get("letter") ?? "",
      order: wanted.get("order") ?? "count",
    };
    const rests = frames.map(rest), isNarrowed = choice.isExact || choice.slots.length > 0;
    const fits = ([frame]) => rests[frame] && !(choice.isExact && rests[frame].length);
    const found = verbs().flatMap((verb) => {
      const shown = rows[verb.row].filter(fits);
      if (!isNarrowed) return [{ ...verb, shown }];
      return shown.length ? [{ ...verb, shown, uses: shown.reduce((sum, [, count]) => sum + count, 0) }] : [];
    });
    const present = new Set(found.map(letterOf));
    for (const button of byId("letters").children) {
      button.setAttribute("aria-pressed", button.value === choice.letter);
      button.disabled = button.value !== "" && !present.has(button.value);
    }
    offerSlots(rests);
    showChoice();
    listed = found.filter((verb) => !choice.letter || letterOf(verb) === choice.letter).sort(ORDERS[order.value]);
    list.replaceChildren();
    showRows(STEP);
  }

  function change(changes) {
    const { slots, isExact, letter, order } = { ...choice, ...changes };
    const fields = { [isExact ? "frame" : "with"]: slots.toSorted().join(" + ") || (isExact ? "-" : ""), letter, order };
    history.replaceState(history.state, "", `#${new URLSearchParams(Object.entries(fields).filter(([, value]) => value))}`);
    update();
  }

  const sorted = [...new Set(headings.values())].sort((a, b) => (a === OTHER) - (b === OTHER) || alphabet.compare(a, b));
  for (const letter of ["", ...sorted]) {
    const button = element("button", { value: letter }, letter || "all");
    button.addEventListener("click", () => change({ letter, order: letter ? "alphabet" : choice.order }));
    byId("letters").append(button);
  }
  const addSlot = () => change(menu.value === "-" ? { isExact: true } : { slots: [...choice.slots, menu.value], isExact: choice.isExact && choice.slots.length > 0 });
  // On a closed menu, each arrow key is a change. So from the keyboard it takes Enter to add a slot.
  let isBrowsing = false;
  menu.addEventListener("keydown", (event) => {
    isBrowsing = event.key.startsWith("Arrow") || /^\S$/.test(event.key);
    if (event.key === "Enter" && menu.value) {
      event.preventDefault();
      addSlot();
    }
  });
  for (const name of ["keyup", "pointerdown", "blur"]) menu.addEventListener(name, () => (isBrowsing = false));
  menu.addEventListener("change", () => isBrowsing || (menu.value && addSlot()));
  exact.addEventListener("change", () => change({ isExact: exact.checked }));
  order.addEventListener("change", () => change({ order: order.value }));
  next.addEventListener("click", () => {
    const shown = list.children.length;
    showRows(shown + STEP);
    list.children[shown].firstChild.focus({ preventScroll: true });
  });
  for (const link of all("nav a")) {
    link.addEventListener("click", (event) => {
      event.preventDefault(); // the address holds the choice
      reveal(byId(link.hash.slice(1)));
    });
  }

  // Paper has no "Show more".
  let onScreen;
  addEventListener("beforeprint", () => {
    onScreen ??= list.children.length;
    showRows(listed.length);
  });
  addEventListener("afterprint", () => {
    showRows(onScreen ?? STEP);
    onScreen = undefined;
  });

  byId("browser").hidden = false;
  keepPlace({
    save: () => onScreen ?? list.children.length,
    restore(shown) {
      update();
      showRows(Math.max(shown, STEP));
    },
    arrive() {
      update();
      const target = byId(location.hash.slice(1));
      if (target) reveal(target);
    },
  });
}
