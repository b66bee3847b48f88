// Beside the pages: the list of views, the outline of headings, and what was just edited.

import { addressOf } from "./address.js";
import { button, byId, element, refill, setText } from "./dom.js";
import { Figure, setLengths } from "./figure.js";

const DEEPEST_HEADING = 3; // levels that the outline lists
const THUMBNAIL = [200, 170]; // px, at most

const latest = new Figure();
byId("latest").append(latest.node);
let headings = [];
let headingsFrom = [];

export function openSidebar(isOpen) {
  document.body.classList.toggle("menu", isOpen);
  byId("menu").ariaExpanded = isOpen;
}

export function drawSidebar(app) {
  drawViews(app);
  drawOutline(app);
  drawLastEdit(app.current);
}

function drawViews(app) {
  const { entries, current } = app;
  refill(byId("pieces"), [entries, current.name, app.settings, app.choices], () =>
    entries.flatMap(([name, label, group], at) => {
      const link = element("a", "", label);
      link.href = addressOf({ name }, app);
      link.ariaCurrent = name === current.name ? "page" : null;
      link.addEventListener("click", (event) => {
        if (event.ctrlKey || event.metaKey || event.shiftKey) return;
        event.preventDefault();
        app.switchTo(name);
      });
      return group === entries[at - 1]?.[2] ? [link] : [element("h2", "label", group), link];
    }),
  );
  current.node.ariaLabel = entries.find(([name]) => name === current.name)?.[1] ?? "Pages";
}

// A chapter that has no headings, or is not laid out yet, is listed by its file.
function headingsOf({ list, units, outline }) {
  if (!outline || outline.kind === "cards") return [];
  return list.keys.flatMap((key) => {
    const own = (units.get(key)?.blocks ?? []).filter(({ level, text }) => level && text);
    if (!own.length && outline.kind === "chapters") return [{ key, text: key, level: 1 }];
    const levels = [...new Set(own.map(({ level }) => level))].sort();
    const ranked = own.map((block) => ({ key, block, text: block.text, level: levels.indexOf(block.level) + 1 }));
    return ranked.filter(({ level }) => level <= DEEPEST_HEADING);
  });
}

function drawOutline(app) {
  const view = app.current;
  const madeFrom = [view.list, ...(view.outline?.kind === "cards" ? [] : view.units.values())];
  const list = byId("outline").querySelector("ol");
  if (madeFrom.length !== headingsFrom.length || madeFrom.some((part, at) => part !== headingsFrom[at])) {
    [headings, headingsFrom] = [headingsOf(view), madeFrom];
    const rows = headings.map(({ text, level, block }) => [text, level, block ? `${block.page + 1}` : ""]);
    refill(list, rows, () =>
      rows.map(([text, level, page], at) =>
        element("li", `level-${level}`, button("", () => app.goTo(headings[at]), element("bdi", "", text), " ", element("span", "count", page))),
      ),
    );
  }
  byId("outline").hidden = !headings.length;
  const marked = list.children[currentHeading(view)]?.firstChild;
  if (marked?.ariaCurrent) return;
  list.querySelector("[aria-current]")?.removeAttribute("aria-current");
  marked?.setAttribute("aria-current", "location");
}

// The heading that is selected and in sight, or else the last that has been scrolled past.
function currentHeading({ arrangement, selected, node }) {
  const chosen = headings.findIndex(({ block }) => block && block === selected?.block);
  if (chosen >= 0 && arrangement.isWhollyInSight(selected)) return chosen;
  const topOf = (heading) => (heading.block ? arrangement.extentOf(heading)[0] : arrangement.topOf({ ...heading, page: 0, y: 0 }));
  const next = headings.findIndex((heading) => topOf(heading) > node.scrollTop + node.clientHeight / 4);
  return next < 0 ? headings.length - 1 : Math.max(0, next - 1);
}

// An edited card that is out of sight is shown here.
function drawLastEdit({ arrangement, edited, outline }) {
  const last = arrangement?.lastEdit;
  byId("edited").hidden = !last;
  byId("latest").hidden = !last || outline.kind !== "cards" || arrangement.inSight().includes(last.key);
  if (!last) return;
  setText(byId("jump").firstChild, last.label + (edited.size > 1 ? ` and ${edited.size - 1} more` : ""));
  if (byId("latest").hidden) return;
  const scale = Math.min(...arrangement.face.map((side, at) => THUMBNAIL[at] / side));
  const [at] = edited;
  setLengths(byId("latest"), scale, outline);
  arrangement.fill(latest, at, 0, scale);
}
