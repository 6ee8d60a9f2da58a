// A verb's page: sentences for fillers, their ranking, and links to case frames that are folded away.
"use strict";

{
  const pool = document.getElementById("pool").content.children;
  const quotes = document.getElementById("quotes");
  let opener;

  function close() {
    quotes.close();
    opener.setAttribute("aria-expanded", false);
    opener.focus({ preventScroll: true });
  }

  function quote(button) {
    opener?.setAttribute("aria-expanded", false);
    opener = button;
    button.setAttribute("aria-expanded", true);
    const role = element("small", {}, ` as ${button.dataset.slot} of ${document.querySelector("h1").textContent}`);
    quotes.querySelector("h2").replaceChildren(button.textContent, role);
    quotes.querySelector("ol").replaceChildren(...button.dataset.sentences.split(" ").map((at) => pool[at].cloneNode(true)));
    quotes.show();
    quotes.scrollTop = 0;
    quotes.querySelector("button").focus({ preventScroll: true });
    if (button.getBoundingClientRect().bottom > quotes.getBoundingClientRect().top) button.scrollIntoView({ block: "end" });
  }

  document.addEventListener("click", (event) => {
    const button = event.target.closest("[data-sentences]");
    if (button && quotes.open && button === opener) close();
    else if (button) quote(button);
  });
  quotes.querySelector("button").addEventListener("click", close);
  document.addEventListener("keydown", (event) => {
    if (event.key === "Escape" && quotes.open) close();
  });
}

// Without scripts, every filler shows. With them, the columns start short.
for (const columns of document.querySelectorAll(".columns:has(li:nth-child(8))")) {
  const button = element("button", { className: "expand" });
  const toggle = () => {
    const isBrief = columns.classList.toggle("brief");
    button.textContent = isBrief ? "More fillers" : "Fewer fillers";
    button.setAttribute("aria-expanded", !isBrief);
  };
  button.addEventListener("click", toggle);
  columns.after(button);
  toggle();
}

{
  const ranking = document.getElementById("ranking");
  const lists = [...document.querySelectorAll(".fillers")].map((list) => [list, [...list.children]]);
  let current = "dice";
  const rank = () => {
    const wanted = ranking.querySelector(":checked").value;
    if (wanted === current) return;
    current = wanted;
    for (const [list, typical] of lists) {
      list.append(...(wanted === "count" ? [...typical].sort((a, b) => b.dataset.count - a.dataset.count) : typical));
    }
  };
  if (ranking) {
    ranking.hidden = false;
    ranking.addEventListener("change", rank);
    addEventListener("pageshow", rank); // going back restores the choice
  }
}

{
  const reveal = () => {
    const target = document.getElementById(location.hash.slice(1));
    if (!target?.matches("details")) return;
    for (let part = target; part; part = part.parentElement.closest("details")) part.open = true;
    target.scrollIntoView();
  };
  addEventListener("hashchange", reveal);
  reveal();
}
