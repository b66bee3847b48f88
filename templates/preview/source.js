// The file and line of the card or paragraph that is selected.

import { button, byId, element, refill } from "./dom.js";
import { editorLink, editorPattern } from "./editor.js";

function whereIs({ name, line, isText, worksheet }) {
  if (!line) return name;
  return isText ? `${name}:${line}` : `${name}, ${worksheet ? `${worksheet}, ` : ""}row ${line}`;
}

function copyButton({ path }) {
  const copy = async ({ target }) => {
    await navigator.clipboard.writeText(path);
    target.textContent = "Copied";
  };
  return button("plain", copy, "Copy path");
}

export function drawSource(view) {
  const source = view.arrangement?.source;
  const what = view.outline?.kind === "cards" ? "card" : "paragraph";
  const canPoint = what === "card" || [...view.units.values()].some((unit) => unit.files?.length);
  refill(byId("source"), [source, what, canPoint, editorPattern()], () => {
    if (!source) return canPoint ? [element("span", "advice", `Click a ${what} to see where it is written`)] : [];
    const { label, place } = source;
    const quoted = element("bdi", "what", label);
    if (!place) return [quoted];
    const where = element("span", "where", element("bdi", "", whereIs(place)));
    return [quoted, where, editorLink(place, "Open in editor") ?? copyButton(place)];
  });
}
