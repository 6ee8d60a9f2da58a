// The first page: all verbs or those of one frame, a part at a time. The address keeps the choice.
"use strict";

{
  const STEP = 100;
  const FRAMES_SHOWN = 3;
  const [frame, order, list, next] = ["frame", "order", "verbs", "next"].map((id) => document.getElementById(id));
  const collator = new Intl.Collator(document.body.dataset.lang);
  const frameName = (name) => (name === "-" ? "no complement" : name);
  let listed = [];

  function frameOf([name, count], total) {
    const slots = name.split(" + ").flatMap((slot) => {
      return [" + ", element("span", { className: `slot ${slot === "-" ? "none" : lexicon().kinds[slot]}` }, frameName(slot))];
    });
    const share = (100 * count) / (total || 1);
    return element("span", {}, ...slots.slice(1), " ", element("data", {}, share && share < 1 ? "<1%" : `${Math.round(share)}%`));
  }

  function row({ verb, href, count, frames, uses }) {
    const word = element("b", { lang: document.body.dataset.lang }, verb);
    const shown = element("span", { className: "frames" }, ...frames.slice(0, FRAMES_SHOWN).map((each) => frameOf(each, count)));
    const total = element("span", { className: "count" }, frame.value ? `${figure(uses)} of ${figure(count)}` : figure(count));
    return element("li", {}, element("a", { href }, word, shown, total));
  }

  function extend() {
    const rows = listed.slice(list.children.length, list.children.length + STEP).map(row);
    list.append(...rows);
    next.hidden = list.children.length >= listed.length;
    return rows;
  }

  function withFrame(verb) {
    const frames = verb.frames.filter(([name]) => name === frame.value);
    return frames.length ? [{ ...verb, frames, uses: frames[0][1] }] : [];
  }

  const ORDERS = {
    count: (a, b) => (b.uses ?? b.count) - (a.uses ?? a.count),
    // The added occurrences keep a verb that was seen once from heading the list.
    share: (a, b) => b.uses / (b.count + 10) - a.uses / (a.count + 10),
    alphabet: (a, b) => collator.compare(a.verb, b.verb),
  };

  function update() {
    const wanted = new URLSearchParams(location.hash.slice(1));
    frame.value = wanted.get("frame") ?? "";
    if (frame.selectedIndex < 0) frame.value = "";
    order.value = wanted.get("order");
    order.querySelector('[value="share"]').disabled = !frame.value;
    if (order.selectedOptions[0]?.disabled ?? true) order.value = "count";
    listed = (frame.value ? lexicon().verbs.flatMap(withFrame) : [...lexicon().verbs]).sort(ORDERS[order.value]);
    document.getElementById("listed").textContent = `${figure(listed.length)} verb${listed.length === 1 ? "" : "s"}`;
    list.replaceChildren();
    extend();
  }

  frame.append(new Option("any", ""), ...lexicon().frames.map(([name, verbs]) => new Option(`${frameName(name)} (${figure(verbs)})`, name)));
  for (const select of [frame, order]) {
    select.addEventListener("change", () => location.replace(`#${new URLSearchParams({ frame: frame.value, order: order.value })}`));
  }
  next.addEventListener("click", () => extend()[0].firstChild.focus({ preventScroll: true }));
  addEventListener("hashchange", () => location.hash === "#main" || update());
  document.getElementById("browser").hidden = false;
  update();
}
