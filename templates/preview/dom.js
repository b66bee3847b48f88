// Elements are built, never parsed, so that a user's text stays text.

export const byId = (id) => document.getElementById(id);

export function element(tag, className = "", ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

export function button(className, act, ...children) {
  const made = element("button", className, ...children);
  made.addEventListener("click", act);
  return made;
}

export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

const contents = new WeakMap();

// Fill a node again only if what it is made from has changed, and keep the focus in its place.
export function refill(node, madeFrom, makeChildren) {
  const content = JSON.stringify(madeFrom);
  if (contents.get(node) === content) return;
  contents.set(node, content);
  const controls = () => [...node.querySelectorAll("a, button, select")];
  const focused = controls().indexOf(document.activeElement);
  node.replaceChildren(...makeChildren());
  controls()[focused]?.focus({ preventScroll: true });
}

export const number = (value) => value.toLocaleString("en", { maximumFractionDigits: 2 });

export const plural = (count, word, words = `${word}s`) => `${number(count)} ${count === 1 ? word : words}`;

export const range = (start, end) => Array.from({ length: Math.max(0, end - start) }, (_, at) => start + at);

export const clamp = (value, least, most) => Math.max(least, Math.min(most, value));
