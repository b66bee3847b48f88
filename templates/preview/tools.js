// Above the pages: go to, zoom, what to show, the options to print with, and the download.

import { CHOICES, ZOOMS } from "./address.js";
import { byId, element, refill, setText } from "./dom.js";

const SWITCHES = ["lines", "backs", "spreads"];
const languages = new Intl.DisplayNames("en", { type: "language" });

function labelOf(name, value) {
  try {
    return name === "lang" ? languages.of(value) : value[0].toUpperCase() + value.slice(1);
  } catch {
    return value; // a translation's folder need not name a language
  }
}

export function zoomBy(app, step) {
  const { zoom } = app.settings;
  const next = step > 0 ? ZOOMS.find((other) => other > zoom) : ZOOMS.findLast((other) => other < zoom);
  app.set({ zoom: next ?? zoom });
}

async function download(app) {
  const [view, control] = [app.current, byId("download")];
  if (control.ariaBusy === "true") return;
  control.ariaBusy = true;
  setText(control, "Making PDF…");
  try {
    const answer = await app.fetch("download", { view: view.name, ...(view.type && { type: view.type }) });
    const name = answer.headers.get("Content-Disposition")?.split("''")[1];
    if (name) {
      const link = element("a");
      Object.assign(link, { href: URL.createObjectURL(await answer.blob()), download: decodeURIComponent(name) });
      link.click();
      setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
    } else {
      app.refusal = { view, stamp: app.stamp, errors: (await answer.json()).problems };
      app.problems.open(true);
    }
  } finally {
    control.ariaBusy = false;
    setText(control, "Download PDF");
  }
}

export function setUpTools(app) {
  for (const name of SWITCHES) byId(name).addEventListener("change", () => app.set({ [name]: byId(name).checked }));
  byId("smaller").addEventListener("click", () => zoomBy(app, -1));
  byId("larger").addEventListener("click", () => zoomBy(app, 1));
  byId("zoom").addEventListener("click", () => app.set({ zoom: 1 }));
  byId("download").addEventListener("click", () => download(app).catch(app.fail));
  const goToNumber = () => {
    const wanted = Math.round(byId("goto").valueAsNumber);
    if (Number.isFinite(wanted)) app.current.arrangement?.goToNumber(wanted);
  };
  byId("goto").addEventListener("change", goToNumber);
  byId("goto").addEventListener("keydown", ({ key }) => {
    if (key !== "Enter") return;
    goToNumber();
    app.current.node.focus();
  });
}

export function drawTools(app) {
  const { arrangement, outline, isBusy } = app.current;
  const { name = "Page", now, last, of } = arrangement?.position ?? {};
  const field = byId("goto");
  setText(byId("goto-name"), name);
  field.max = last || "";
  field.disabled = !last;
  if (document.activeElement !== field) field.value = last ? now : "";
  setText(byId("status"), (last && of) || (isBusy ? "Laying out…" : ""));
  setText(byId("zoom"), `${Math.round(app.settings.zoom * 100)}%`);
  byId("download").disabled = !outline?.view || app.isAway;
  for (const id of SWITCHES) byId(id).checked = app.settings[id];
  byId("backs").parentNode.hidden = outline?.kind !== "cards";
  byId("spreads").parentNode.hidden = !arrangement?.firstSide;

  // A choice that has broken the game stays in reach, so that it can be taken back.
  const offered = Object.keys(CHOICES).filter((key) => outline?.choices[key] || (!outline?.view && app.choices[key]));
  refill(byId("choices"), [offered, outline?.choices, app.choices], () =>
    offered.map((key) => {
      const values = new Set([...(outline?.choices[key] ?? []), app.choices[key]].filter(Boolean));
      const menu = element("select", "", new Option("Default", ""), ...[...values].map((value) => new Option(labelOf(key, value), value)));
      Object.assign(menu, { id: `choose-${key}`, value: app.choices[key] ?? "", onchange: () => app.choose(key, menu.value) });
      const label = element("label", "", CHOICES[key]);
      label.htmlFor = menu.id;
      return element("span", app.choices[key] ? "choice changed" : "choice", label, menu);
    }),
  );
}
