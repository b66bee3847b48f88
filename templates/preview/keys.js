// The keyboard.

import { byId } from "./dom.js";
import { openSidebar } from "./sidebar.js";
import { zoomBy } from "./tools.js";

export function setUpKeys(app) {
  const turn = (step) => {
    const at = app.entries.findIndex(([name]) => name === app.current.name);
    if (app.entries.length) app.switchTo(app.entries.at((at + step) % app.entries.length)[0]);
  };
  const move = (step) => app.current.goTo(app.current.arrangement?.neighbor(step), { ifUnseen: true });
  const press = (id) => () => byId(id).checkVisibility() && byId(id).click();
  const keys = {
    "/": () => {
      byId("search").focus();
      byId("search").select();
    },
    n: () => app.search.next().catch(app.fail),
    g: () => byId("goto").select(),
    e: () => app.goToLastEdit(),
    j: () => move(1),
    k: () => move(-1),
    o: () => byId("source").querySelector("a")?.click(),
    t: () => {
      openSidebar(true);
      document.querySelector("#outline:not([hidden]) [aria-current], #makeup:not([hidden]) [aria-pressed=true]")?.focus();
    },
    "[": () => turn(-1),
    "]": () => turn(1),
    "-": () => zoomBy(app, -1),
    "+": () => zoomBy(app, 1),
    "=": () => zoomBy(app, 1),
    l: press("lines"),
    b: press("backs"),
    s: press("spreads"),
    p: press("verdict"),
    d: press("download"),
    "?": press("help"),
  };

  const wanted = byId("use-keys");
  wanted.checked = localStorage.getItem("keys") !== "off";
  wanted.addEventListener("change", () => localStorage.setItem("keys", wanted.checked ? "on" : "off"));

  document.addEventListener("keydown", (event) => {
    const { key = "", target } = event;
    const isCommand = event.metaKey || (event.ctrlKey && !event.altKey); // AltGr types brackets
    if (isCommand || byId("settings").open) return;
    if (key === "Escape") {
      if (target === app.current.node || target.closest("#problems, #bar")) app.problems.open(false);
      openSidebar(false);
      app.current.node.focus();
    } else if (target.closest("#lists") && (key === "ArrowDown" || key === "ArrowUp") && !target.matches("select")) {
      const controls = [...byId("lists").querySelectorAll("a, button")].filter((each) => each.checkVisibility());
      controls[controls.indexOf(target) + (key === "ArrowDown" ? 1 : -1)]?.focus();
      event.preventDefault();
    } else if (wanted.checked && !target.matches("select, input:not([type=checkbox])") && Object.hasOwn(keys, key.toLowerCase())) {
      event.preventDefault();
      keys[key.toLowerCase()]();
    }
  });
}
