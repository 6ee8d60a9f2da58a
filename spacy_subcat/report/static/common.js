// What all scripts of the site share. Text from the lexicon only ever becomes a text node.
"use strict";

const ROOT = new URL(".", document.currentScript.src).href;
const LANG = document.body.dataset.lang;
const figure = new Intl.NumberFormat("en").format;
const byId = (id) => document.getElementById(id);
const all = (selector, within = document) => [...within.querySelectorAll(selector)];

// A name with a hyphen, and `role`, is an attribute. Any other is a property.
function element(tag, properties, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(properties)) {
    if (name.includes("-") || name === "role") made.setAttribute(name, value);
    else made[name] = value;
  }
  made.append(...children);
  return made;
}

function once(make) {
  let value;
  return () => (value ??= make());
}

const verbs = once(() =>
  JSON.parse(VERBS).map(([verb, page, count, similar], row) => ({ verb, href: `${ROOT}verbs/${page}`, count, similar, row })),
);

{
  const main = document.querySelector("main");
  main.tabIndex = -1;
  const skip = element("a", { className: "skip", href: "#" }, "Skip to the content");
  // The address stays as it is, since it may hold the reader's choice.
  skip.addEventListener("click", (event) => {
    event.preventDefault();
    main.focus();
  });
  document.body.prepend(skip);
  // Beside the text there is room for it. On a phone it comes first, folded.
  byId("notation").open = matchMedia("(min-width: 901px)").matches;
}
