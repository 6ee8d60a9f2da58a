// Keeps the reader's place in the browser's history: the open sections, the scroll position and a page's own state.
// Browsers do that only for pages that stay in memory, which those from disk don't.

function reveal(target) {
  for (let part = target.closest("details"); part; part = part.parentElement.closest("details")) part.open = true;
  target.scrollIntoView();
}

// `save` gives the page's own state, and `restore` takes it. `arrive` shows what a new address names.
function keepPlace({ save, restore, arrive }) {
  const sections = all("details").map((section, at) => [section.id || at, section]);
  let timer;

  function remember() {
    clearTimeout(timer);
    const open = sections.filter(([, section]) => section.open).map(([key]) => key);
    history.replaceState({ open, top: scrollY, own: save() }, "");
  }

  function soon() {
    clearTimeout(timer);
    timer = setTimeout(remember, 150);
  }

  function show() {
    const place = history.state;
    if (!place) return arrive();
    restore(place.own);
    for (const [key, section] of sections) section.open = place.open.includes(key);
    scrollTo(0, place.top);
  }

  history.scrollRestoration = "manual";
  addEventListener("popstate", show);
  addEventListener("click", remember, true); // before a link is followed
  for (const name of ["scroll", "toggle", "change"]) addEventListener(name, soon, true);
  addEventListener("click", soon);
  show();
}
