// The page: which view is shown, with which options, and the line to the server.

import { markHistory, readAddress, writeAddress, writeAddressSoon } from "./address.js";
import { byId, setText } from "./dom.js";
import { setUpEditor } from "./editor.js";
import { setUpKeys } from "./keys.js";
import { Makeup } from "./makeup.js";
import { blocksAt } from "./pages.js";
import { Problems } from "./problems.js";
import { Search } from "./search.js";
import { drawSidebar, openSidebar } from "./sidebar.js";
import { drawSource } from "./source.js";
import { drawTools, setUpTools } from "./tools.js";
import { View } from "./view.js";

const GRACE = 1000; // ms for a view's file to come back, since some editors remove a file to save it

const views = new Map();
let changes = null;

class Unanswered extends Error {}

const app = {
  stamp: 0,
  current: null,
  entries: [],
  settings: {},
  choices: {},
  isAway: false,
  refusal: null, // the errors that stopped a download

  async fetch(path, query) {
    const address = `${path}?${new URLSearchParams({ ...app.choices, ...query })}`;
    const answer = await fetch(address).catch(() => null);
    if (answer?.ok) return answer;
    if (answer?.status === 400 && Object.keys(app.choices).length) {
      app.choices = {}; // a mistyped address
      return app.fetch(path, query);
    }
    throw new Unanswered();
  },

  ask: async (path, query) => (await app.fetch(path, query)).json().catch(() => Promise.reject(new Unanswered())),

  // If the server is away, its return brings a new stamp.
  fail(failure) {
    if (!(failure instanceof Unanswered)) reportError(failure);
  },

  show(name) {
    if (!views.has(name)) views.set(name, new View(name, app));
    const hadFocus = [document.body, app.current?.node].includes(document.activeElement);
    app.current?.node.classList.remove("current");
    app.current = views.get(name);
    app.current.stamp = -1;
    if (!app.current.node.isConnected) byId("stage").append(app.current.node);
    app.current.node.classList.add("current");
    if (hadFocus) app.current.node.focus();
    app.current.wake();
  },

  switchTo(name) {
    markHistory(app);
    openSidebar(false);
    app.show(name);
    writeAddress(app);
  },

  rename(view, name) {
    views.delete(view.name);
    view.name = name;
    views.set(name, view);
  },

  // A view is gone: show another in its stead, unless the game is broken and lists none.
  leave(view) {
    const replace = () => {
      const names = view.outline.entries.map(([name]) => name);
      if (!view.isCurrent || view.outline.view || !names.length) return;
      views.delete(view.name);
      app.show(names.find((name) => name.split("/")[0] === view.name.split("/")[0]) ?? names[0]);
      view.node.remove();
    };
    setTimeout(replace, view.arrangement ? GRACE : 0);
  },

  goTo(target) {
    markHistory(app);
    openSidebar(false);
    app.current.goTo(target);
    app.current.node.focus();
    writeAddress(app);
  },

  async goToLastEdit() {
    await drawn(app.current);
    const last = app.current.arrangement?.lastEdit;
    if (last) app.goTo(last);
  },

  async showProblem({ place, message }) {
    const { path, line, worksheet } = place;
    const { view: name, key } = await app.current.ask("find", { path, line, worksheet, message });
    if (!name) return;
    if (name !== app.current.name) app.switchTo(name);
    const view = app.current;
    await drawn(view);
    if (view.outline.kind !== "cards" && view.isStale(key)) await view.load(key);
    if (view.isCurrent) app.goTo({ key, block: blocksAt(view.units.get(key), place)[0] });
  },

  filter(type) {
    Object.assign(app.current, { type, place: { key: "", page: 0, y: 0 }, selected: null });
    openSidebar(false);
    app.current.wake();
    writeAddress(app);
  },

  set(settings) {
    app.current.draw();
    Object.assign(app.settings, settings);
    app.current.wake();
    writeAddress(app);
  },

  choose(name, value) {
    app.choices = Object.fromEntries(Object.entries({ ...app.choices, [name]: value }).filter(([, given]) => given));
    app.refresh();
    writeAddress(app);
  },

  refresh() {
    app.stamp += 1;
    app.current.wake();
  },

  // What is in sight has been drawn, so the rest may follow.
  whenDrawn() {
    const view = app.current;
    for (const work of [app.problems.follow(), view.readRest(), app.makeup.follow(view), app.search.refresh()]) work.catch(app.fail);
  },

  draw() {
    const view = app.current;
    const { outline } = view;
    if (outline) {
      app.entries = outline.entries;
      setText(byId("title"), outline.title);
      document.title = `${outline.title} · Woodtype`;
    }
    for (const name of ["lines", "backs"]) document.body.classList.toggle(name, app.settings[name]);
    view.draw();
    document.body.dataset.state = app.isAway ? "away" : view.isBusy ? "busy" : "ready";
    drawNotice(view);
    drawTools(app);
    drawSidebar(app);
    drawSource(view);
    app.makeup.draw(view);
    app.problems.draw();
    writeAddressSoon(app);
  },
};

async function drawn(view) {
  while (view.isBusy) await new Promise((resolve) => setTimeout(resolve, 20));
}

function drawNotice({ outline, list, errors }) {
  let notice = "";
  if (app.isAway) notice = "The preview has stopped. Run woodtype serve again, and this page will follow.";
  else if (outline && !list.keys.length && errors.length) notice = "There is nothing to show until the errors below are mended.";
  else if (outline && !outline.entries.length && !errors.length) notice = "There is nothing to print yet. Add a rulebook or decks folder, or a character.yaml.";
  byId("empty").hidden = !notice;
  setText(byId("empty"), notice);
}

function followAddress() {
  const { view: name, place, type, settings, choices } = readAddress();
  if (JSON.stringify(choices) !== JSON.stringify(app.choices)) Object.assign(app, { choices, stamp: app.stamp + 1 });
  app.settings = settings;
  const known = name || app.entries[0]?.[0] || "";
  if (!views.has(known)) views.set(known, new View(known, app));
  views.get(known).arrangement?.notePlace();
  Object.assign(views.get(known), { place, type });
  app.show(known);
}

// A browser allows few connections to one host, so a tab that is out of sight lets its own go.
function listen() {
  changes?.close();
  if (document.hidden) return;
  changes = new EventSource("changes");
  changes.onmessage = () => {
    app.isAway = false;
    app.refresh();
  };
  changes.onerror = () => {
    app.isAway = true;
    app.draw();
  };
}

Object.assign(app, { problems: new Problems(app), search: new Search(app), makeup: new Makeup(app) });
setUpTools(app);
setUpKeys(app);
setUpEditor(() => app.draw());
for (const id of ["jump", "latest"]) byId(id).addEventListener("click", () => app.goToLastEdit());
byId("menu").addEventListener("click", () => openSidebar(!document.body.classList.contains("menu")));
byId("stage").addEventListener("click", () => openSidebar(false));
byId("help").addEventListener("click", () => byId("settings").showModal());
byId("done").addEventListener("click", () => byId("settings").close());
addEventListener("popstate", followAddress);
document.addEventListener("visibilitychange", listen);
followAddress();
listen();
