// The page: which view is shown, the controls beside it, and the line to the server.

import { byId, element, plural, setText } from "./dom.js";
import { Figure } from "./figure.js";
import { showProblems } from "./problems.js";
import { View } from "./view.js";

const views = new Map();
const latest = new Figure();
let entries = [];
let changes = null;
let isAway = false;

const app = {
  stamp: 0,
  current: null,
  get backs() {
    return byId("backs").checked;
  },
  get zoom() {
    return byId("zoom").valueAsNumber;
  },

  show(name, { replacing = false } = {}) {
    if (replacing) history.replaceState(null, "", `#${encodeURIComponent(name)}`);
    if (!views.has(name)) views.set(name, new View(name, app));
    const hadFocus = [document.body, app.current?.node].includes(document.activeElement);
    app.current?.node.classList.remove("current");
    app.current = views.get(name);
    app.current.stamp = -1;
    if (!app.current.node.isConnected) byId("stage").append(app.current.node);
    app.current.node.classList.add("current");
    if (hadFocus) app.current.node.focus();
    app.current.wake();
    app.draw();
  },

  draw() {
    const view = app.current;
    const { outline } = view;
    view.draw();
    if (outline) {
      setText(byId("title"), outline.title);
      document.title = `${outline.title} · Woodtype`;
      drawEntries(outline.entries);
    }
    for (const link of byId("pieces").querySelectorAll("a")) {
      link.ariaCurrent = link.dataset.view === view.name ? "page" : null;
      if (link.ariaCurrent) view.node.ariaLabel = link.textContent;
    }
    document.body.dataset.kind = outline?.kind ?? "";
    document.body.dataset.state = isAway ? "away" : view.isBusy ? "busy" : "ready";
    setText(byId("status"), isAway ? "The preview has stopped" : extentOf(view));
    drawLatest(view);
    showProblems(view.problems);
  },
};

function extentOf({ outline, name, units }) {
  if (outline?.kind === "cards") return plural(outline.count, "card");
  if (outline && name === "chapters") return `${plural(outline.count, "chapter")}, numbered apart`;
  if (units.get(0)?.sizes) return plural(units.get(0).sizes.length, "page");
  return app.current.isBusy ? "Setting type" : "Nothing to show yet";
}

function drawEntries(now) {
  if (JSON.stringify(now) === JSON.stringify(entries)) return;
  entries = now;
  const nodes = entries.flatMap(([name, label, group], at) => {
    const link = element("a", "", label);
    link.href = `#${encodeURIComponent(name)}`;
    link.dataset.view = name;
    return group === entries[at - 1]?.[2] ? [link] : [element("h2", "label", group), link];
  });
  byId("pieces").replaceChildren(...nodes);
}

// The edited card is shown here too, so that it is seen wherever the grid has been scrolled to.
function drawLatest({ edited, units, arrangement, outline }) {
  const caption = units.get(edited[0])?.caption;
  byId("edited").hidden = !edited.length;
  if (!edited.length) return;
  const more = edited.length > 1 ? " and others" : "";
  setText(byId("jump").firstChild, (caption ?? `Number ${edited[0] + 1}`) + more);
  if (outline.kind === "cards") {
    arrangement.setLengths(byId("latest"), byId("edited").clientWidth / arrangement.face[0], outline);
    arrangement.fill(latest, edited[0]);
  }
}

function goTo(at) {
  if (!(at >= 0)) return;
  app.current.arrangement?.scrollTo(at);
  app.current.node.focus();
}

function turn(step) {
  const at = entries.findIndex(([name]) => name === app.current.name);
  if (entries.length) location.hash = encodeURIComponent(entries.at((at + step) % entries.length)[0]);
}

function applySettings() {
  for (const id of ["lines", "backs"]) document.body.classList.toggle(id, byId(id).checked);
  app.current?.wake();
}

function zoomBy(steps) {
  byId("zoom").stepUp(steps);
  applySettings();
}

// A browser allows few connections to one host, so a tab that is out of sight lets its own go.
function listen() {
  changes?.close();
  if (document.hidden) return;
  changes = new EventSource("/changes");
  changes.onmessage = () => {
    isAway = false;
    app.stamp += 1;
    app.current.wake();
  };
  changes.onerror = () => {
    isAway = true;
    app.draw();
  };
}

const keys = {
  l: () => byId("lines").click(),
  b: () => byId("backs").click(),
  e: () => goTo(app.current.edited[0]),
  g: () => byId("goto").select(),
  p: () => byId("problems").toggleAttribute("open"),
  escape: () => byId("problems").removeAttribute("open"),
  "[": () => turn(-1),
  "]": () => turn(1),
  "-": () => zoomBy(-1),
  "+": () => zoomBy(1),
  "=": () => zoomBy(1),
};

document.addEventListener("keydown", (event) => {
  const act = keys[event.key.toLowerCase()];
  const isCommand = event.metaKey || (event.ctrlKey && !event.altKey); // AltGr types brackets
  if (!act || isCommand || event.target === byId("goto")) return;
  event.preventDefault();
  act();
});
const showNamed = () => app.show(new URLSearchParams(`v=${location.hash.slice(1)}`).get("v"));
for (const id of ["lines", "backs", "zoom"]) byId(id).addEventListener("change", applySettings);
byId("goto").addEventListener("keydown", ({ key }) => key === "Enter" && goTo(byId("goto").valueAsNumber - 1));
byId("jump").addEventListener("click", keys.e);
byId("latest").append(latest.node);
addEventListener("hashchange", showNamed);
document.addEventListener("visibilitychange", listen);
applySettings();
showNamed();
listen();
