// The address holds the view, the place in it and the options, so a reload or a bookmark keeps them.

import { clamp } from "./dom.js";

export const CHOICES = { theme: "Theme", lang: "Language", card: "Size", size: "Size", edition: "Edition", paper: "Paper" };
export const ZOOMS = [0.3, 0.4, 0.5, 0.65, 0.8, 1, 1.25, 1.5, 2, 3];
export const isNarrow = () => matchMedia("(max-width: 760px)").matches;

const usualSwitches = () => ({ lines: false, backs: false, spreads: !isNarrow() });
let timer = 0;

export function readAddress() {
  const hash = location.hash.slice(1);
  const given = new URLSearchParams(hash.includes("=") ? hash : `view=${hash}`);
  const numberOf = (name, usual) => (Number.isFinite(parseFloat(given.get(name))) ? parseFloat(given.get(name)) : usual);
  const switches = Object.entries(usualSwitches()).map(([name, usual]) => [name, given.has(name) ? given.get(name) === "1" : usual]);
  return {
    view: given.get("view") ?? "",
    place: { key: given.get("at") ?? "", page: Math.max(0, Math.floor(numberOf("page", 1)) - 1), y: numberOf("y", 0) },
    type: given.get("type"),
    settings: { zoom: clamp(numberOf("zoom", 1), ZOOMS[0], ZOOMS.at(-1)), ...Object.fromEntries(switches) },
    choices: Object.fromEntries(Object.keys(CHOICES).filter((name) => given.get(name)).map((name) => [name, given.get(name)])),
  };
}

export function addressOf({ name, place, type }, { settings, choices }) {
  const parts = new URLSearchParams({ view: name });
  if (place?.key) parts.set("at", place.key);
  if (place?.page) parts.set("page", place.page + 1);
  if (place?.y) parts.set("y", +place.y.toFixed(3));
  if (typeof type === "string") parts.set("type", type);
  if (settings.zoom !== 1) parts.set("zoom", settings.zoom);
  for (const [key, usual] of Object.entries(usualSwitches())) if (settings[key] !== usual) parts.set(key, +settings[key]);
  for (const [key, value] of Object.entries(choices)) parts.set(key, value);
  return `#${parts}`.replaceAll("%2F", "/");
}

export function writeAddress(app) {
  const address = addressOf(app.current, app);
  if (app.current.name && address !== location.hash) history.replaceState(null, "", address);
}

// Browsers limit how often an address may change, and scrolling changes it all the time.
export function writeAddressSoon(app) {
  timer ||= setTimeout(() => {
    timer = 0;
    writeAddress(app);
  }, 150);
}

// Leave the present place in the history, for the browser's Back button.
export function markHistory(app) {
  writeAddress(app);
  history.pushState(null, "", location.hash);
}
