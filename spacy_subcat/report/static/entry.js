// A verb's page. It is readable as it comes; this adds its controls, its links to other verbs, and the pooled sentences.

const HEADWORD = document.querySelector("h1").textContent;
const printed = all("article q:not([data-q])");
const [labels, files, pool] = JSON.parse(byId("pool").content.textContent);

// See Page.pool for the format.
function sentence(stored) {
  if (typeof stored === "number") return printed[stored].cloneNode(true);
  const quote = element("q", { lang: LANG }, stored[0]);
  for (let at = 1; at < stored.length - 2; at += 3) {
    const [word, number, after] = stored.slice(at, at + 3), [label, className] = labels[number - 1] ?? [];
    quote.append(label ? element("mark", { className, "data-slot": label }, word) : element("b", {}, word), after);
  }
  quote.append(element("cite", {}, [files[stored.at(-2)], stored.at(-1)].filter(Boolean).join(" · ")));
  return quote;
}

const sentencesOf = (row) => row.dataset.q.split(" ").map((at) => sentence(pool[at]));
for (const copy of all("q[data-q]")) copy.replaceWith(...sentencesOf(copy));
for (const row of all("details[data-q]")) row.append(...sentencesOf(row));

// The sentences of a filler, along the bottom of the window.
{
  const title = element("h2", { id: "quotes-title" }), list = element("div", {});
  const closer = element("button", { autofocus: true }, "Close ", element("kbd", { "aria-hidden": true }, "Esc"));
  const quotes = element("dialog", { id: "quotes", "aria-labelledby": title.id }, element("header", {}, title, closer), list);
  let opener;

  function close() {
    quotes.close();
    opener.setAttribute("aria-expanded", false);
    opener.focus({ preventScroll: true });
  }

  function open(button, row) {
    opener?.setAttribute("aria-expanded", false);
    opener = button;
    button.setAttribute("aria-expanded", true);
    const slots = all("abbr", row.closest("table, li")).map((slot) => slot.textContent).join(" and ");
    title.replaceChildren(button.textContent, element("small", {}, ` as ${slots} of ${HEADWORD}`));
    list.replaceChildren(...sentencesOf(row));
    quotes.show();
    quotes.scrollTop = 0;
    closer.focus({ preventScroll: true });
    if (button.getBoundingClientRect().bottom > quotes.getBoundingClientRect().top) button.scrollIntoView({ block: "end" });
  }

  for (const row of all("tr[data-q], span[data-q]")) {
    const word = row.querySelector("th") ?? row;
    const button = element("button", { className: "word", lang: LANG }, word.textContent);
    button.addEventListener("click", () => (quotes.open && button === opener ? close() : open(button, row)));
    word.replaceChildren(button);
  }
  if (document.querySelector("tr[data-q]")) document.querySelector("#case-frames > .note").append(" Choose one for its sentences.");
  closer.addEventListener("click", close);
  document.addEventListener("keydown", (event) => event.key === "Escape" && quotes.open && close());
  document.body.append(quotes);
}

// Other verbs: links to those that have a page, and the similar ones.
{
  const byName = new Map(verbs().map((each) => [each.verb, each]));
  const link = ({ verb, href }) => element("a", { href, lang: LANG }, verb);
  for (const word of all(".verb")) if (byName.has(word.textContent)) word.replaceChildren(link(byName.get(word.textContent)));
  const similar = byName.get(HEADWORD)?.similar ?? [], items = [];
  for (let at = 0; at < similar.length; at += 2) {
    items.push(element("li", {}, link(verbs()[similar[at]]), " ", element("data", {}, (similar[at + 1] / 100).toFixed(2))));
  }
  const section = element("section", { id: "similar" }, element("h2", {}, "Similar verbs"), element("ol", {}, ...items));
  if (items.length) byId("notation").before(section);
}

// Links to the sections and to each frame and case frame, and what slots and figures mean.
{
  const ROWS = ".accepted, .constraint, .case-frame, li, .observed :is(summary, .line):has(abbr)";
  const links = all("section[id], #notation").map((section) => {
    const count = element("small", {}, all(ROWS, section).length || "");
    return element("a", { href: `#${section.id}` }, section.querySelector("h2").textContent, " ", count);
  });
  document.querySelector(".headword").after(element("nav", { "aria-label": "On this page" }, ...links));
  for (const row of all("article details[id]")) {
    const title = `Link to this ${row.matches(".accepted") ? "frame" : "case frame"}`;
    const href = `#${encodeURIComponent(row.id).replace(/%3A|%2B/g, decodeURIComponent)}`;
    row.querySelector("summary > span").append(" ", element("a", { className: "link", href, title, "aria-label": title }, "#"));
  }
  for (const row of all(".accepted")) {
    const frame = all("summary > span > abbr", row).map((slot) => (slot.matches(".none") ? "-" : slot.textContent)).join(" + ");
    row.lastChild.append(element("a", { href: `${ROOT}index.html#${new URLSearchParams({ frame })}` }, "All verbs with this frame"));
  }
  const meanings = new Map(all("#notation dt").map((sign) => [sign.textContent, sign.nextElementSibling.textContent]));
  for (const slot of all("article abbr")) slot.title = meanings.get(slot.textContent);
  for (const mark of all("article mark")) mark.title = meanings.get(mark.dataset.slot) ?? "";
  for (const line of all("summary:has(> i), .line:has(> i)")) {
    all(":scope > data", line).forEach((value, at) => (value.title = ["count", "share", "confidence"][at]));
  }
  byId("notation").append(element("p", {}, element("a", { href: `${ROOT}index.html#guide` }, "How to read an entry")));
}

// Columns start short, and their fillers can be ranked in two ways.
{
  const expanders = all(".columns:has(tr:nth-child(8))").map((columns) => {
    const button = element("button", { className: "expand" });
    const setBrief = (isBrief) => {
      columns.classList.toggle("brief", isBrief);
      button.textContent = isBrief ? "More fillers" : "Fewer fillers";
      button.setAttribute("aria-expanded", !isBrief);
    };
    const isBrief = () => columns.matches(".brief");
    button.addEventListener("click", () => setBrief(!isBrief()));
    columns.after(button);
    setBrief(true);
    return { isBrief, setBrief };
  });

  const columns = all(".columns tbody").map((body) => [body, [...body.rows]]);
  const countOf = (row) => row.cells[1].textContent.replaceAll(",", "");
  const [byCount, byDice] = ["count", "logDice"].map((value) => element("input", { type: "radio", name: "ranking", value }));
  const rank = (isByCount) => {
    (isByCount ? byCount : byDice).checked = true;
    for (const [body, typical] of columns) body.append(...(isByCount ? typical.toSorted((a, b) => countOf(b) - countOf(a)) : typical));
  };
  const choices = [byCount, byDice].map((input) => element("label", {}, input, ` ${input.value}`));
  const ranking = element("fieldset", { id: "ranking", "aria-label": "Rank fillers by" }, element("span", {}, "Fillers by"), ...choices);
  byDice.checked = true;
  ranking.addEventListener("change", () => rank(byCount.checked));
  document.querySelector("#case-frames h2")?.after(ranking);

  const arrive = () => {
    // Unlike decodeURIComponent, this takes a link that was cut short.
    const target = byId(new URLSearchParams(`id=${location.hash.slice(1).replaceAll("+", "%2B")}`).get("id"));
    if (target) reveal(target);
    else scrollTo(0, 0);
  };
  // A second click on a link changes no address, and must still open what it names.
  document.addEventListener("click", (event) => {
    const link = event.target.closest("a");
    if (link?.hash && link.href === location.href) arrive();
  });
  keepPlace({
    save: () => ({ brief: expanders.map((each) => each.isBrief()), isByCount: byCount.checked }),
    restore({ brief, isByCount }) {
      expanders.forEach((each, at) => each.setBrief(brief[at] ?? true));
      if (isByCount !== byCount.checked) rank(isByCount);
    },
    arrive,
  });
}
