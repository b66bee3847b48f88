// What a deck is made of: its cards by type, and by the numbers in a column. Copies count.

import { button, byId, element, number, plural, range, refill, setText } from "./dom.js";

const MOST_BARS = 12;

// A bar for each whole number where they are few, and else for equal spans with round ends.
function bars(values) {
  const sorted = values.map(([value]) => value).sort((a, b) => a - b);
  const [least, most] = [sorted[0], sorted.at(-1)];
  const areWhole = sorted.every(Number.isInteger);
  const rough = Math.max((most - least) / (MOST_BARS - 1), areWhole ? 1 : 0.01);
  const step = [1, 2, 5, 10].map((size) => size * 10 ** Math.floor(Math.log10(rough))).find((size) => size >= rough);
  const barOf = (value) => Math.floor(value / step + 1e-9);
  const made = range(barOf(least), barOf(most) + 1).map((at) => {
    const [start, end] = [at * step, (at + 1) * step].map(number);
    const label = !areWhole ? `${start} to <${end}` : step === 1 ? start : `${start} to ${number((at + 1) * step - 1)}`;
    return { label, count: 0 };
  });
  for (const [value, copies] of values) made[barOf(value) - barOf(least)].count += copies;
  return made;
}

function row(label, count, most) {
  const bar = element("span", "bar");
  bar.style.setProperty("--share", most ? count / most : 0);
  return [element("bdi", "name", label), bar, element("span", "count", number(count))];
}

export class Makeup {
  constructor(app) {
    Object.assign(this, { app, columns: new Map(), asked: {}, drawn: [] });
    byId("column").addEventListener("change", () => app.draw());
  }

  async follow(view) {
    if (view.outline?.kind !== "cards" || (this.asked.view === view && this.asked.stamp === view.stamp)) return;
    const asked = (this.asked = { view, stamp: view.stamp });
    const { list } = view;
    const { columns } = await view.ask("numbers");
    if (asked !== this.asked) return;
    Object.assign(this, { columns: new Map(columns), columnsOf: view, list });
    this.app.draw();
  }

  draw(view) {
    byId("makeup").hidden = view.outline?.kind !== "cards" || !view.list.keys.length;
    const madeFrom = [view.list, view.type, this.columns, byId("column").value];
    if (byId("makeup").hidden || madeFrom.every((part, at) => part === this.drawn[at])) return;
    this.drawn = madeFrom;
    this.drawTypes(view);
    this.drawChart(view);
  }

  drawTypes(view) {
    const { types, counts } = view.list;
    const totals = new Map();
    types.forEach((type, at) => totals.set(type, (totals.get(type) ?? 0) + counts[at]));
    const all = counts.reduce((sum, count) => sum + count, 0);
    const most = [...totals.values()].reduce((a, b) => Math.max(a, b));
    const rows = [[null, all], ...(totals.size > 1 || !totals.has("") ? totals : [])];
    const nameOf = (type) => (type === null ? (all === counts.length ? "All" : "All copies") : type || "No type");
    refill(byId("types"), [view.name, rows, view.type, counts.length], () =>
      rows.map(([type, count]) => {
        const made = button("row", () => this.app.filter(type === view.type ? null : type), ...row(nameOf(type), count, type === null ? 0 : most));
        made.ariaPressed = type === view.type;
        return made;
      }),
    );
  }

  drawChart(view) {
    const menu = byId("column");
    const names = this.columnsOf === view ? [...this.columns.keys()] : [];
    const chosen = names.includes(menu.value) ? menu.value : names[0];
    refill(menu, names, () => names.map((name) => new Option(name, name)));
    byId("chart").hidden = !names.length;
    if (!names.length) return;
    menu.value = chosen;
    const { types, counts } = this.list;
    const cards = this.columns.get(chosen).map((value, at) => [value, view.type === null || types[at] === view.type ? counts[at] : 0]);
    const values = cards.filter(([value, copies]) => copies && value !== null);
    const copiesIn = (some) => some.reduce((sum, [, copies]) => sum + (copies ?? 0), 0);
    const shown = values.length ? bars(values) : [];
    const most = Math.max(...shown.map(({ count }) => count));
    refill(byId("histogram"), shown, () => shown.map(({ label, count }) => element("li", "row", ...row(label, count, most))));
    const average = values.reduce((sum, [value, copies]) => sum + value * copies, 0) / copiesIn(values);
    const without = copiesIn(cards) - copiesIn(values);
    const told = [values.length && `Average ${number(average)}.`, without && `${plural(without, "card has", "cards have")} no number.`];
    setText(byId("average"), told.filter(Boolean).join(" "));
  }
}
