// Cards in a grid. Only the rows in sight exist, so a deck of any size costs the same.

import { Arrangement } from "./arrangement.js";
import { clamp, number, plural, range } from "./dom.js";
import { setLengths } from "./figure.js";

const SCALE = 3.7; // px for each mm, which is about life size
const MARGIN = 12;
const CAPTION = 26;
const GAP = 8;

export class Grid extends Arrangement {
  constructor(view) {
    super(view);
    this.node.addEventListener("click", ({ target }) => {
      const key = target.closest("figure")?.dataset.key;
      view.select(key ? { key } : null);
    });
  }

  get face() {
    const { card, cut } = this.view.outline;
    return (card ?? [63.5, 88.9]).map((side) => side + 2 * cut);
  }

  // `cells` holds each shown card's position in the deck, once for each card that its text runs on to.
  arrangeCells() {
    const { list, type, version, parts } = this.view;
    const madeFrom = JSON.stringify([version, type, [...parts]]);
    if (madeFrom === this.madeFrom) return;
    Object.assign(this, { madeFrom, cells: [], keys: list.keys });
    list.keys.forEach((key, at) => {
      if (type !== null && list.types[at] !== type) return;
      for (let part = parts.get(key) ?? 1; part > 0; part--) this.cells.push(at);
    });
  }

  partOf(cell) {
    let first = cell;
    while (this.cells[first - 1] === this.cells[cell]) first--;
    return cell - first;
  }

  // The card's first cell; or, if it is filtered out, that of the next.
  cellOf(key) {
    const at = this.view.positions.get(key) ?? 0;
    const cell = this.cells.findIndex((other) => other >= at);
    return cell < 0 ? Math.max(0, this.cells.length - 1) : cell;
  }

  draw() {
    const { node, app, outline, selected } = this.view;
    const across = this.face[0] * (app.settings.backs ? 2 : 1);
    const scale = Math.min(SCALE, (node.clientWidth - 2 * MARGIN - GAP) / across) * app.settings.zoom;
    const width = across * scale + GAP;
    this.row = this.face[1] * scale + CAPTION + GAP;
    this.columns = Math.max(1, Math.floor((node.clientWidth - MARGIN) / width));
    this.arrangeCells();
    setLengths(this.node, scale, outline);
    this.node.style.height = `${Math.ceil(this.cells.length / this.columns) * this.row + 2 * MARGIN}px`;
    this.returnToPlace();
    const cells = this.cellsInSight();
    const left = Math.max(0, (node.clientWidth - this.columns * width) / 2);
    this.keep(cells.map((cell) => `${this.partOf(cell)} ${this.keys[this.cells[cell]]}`)).forEach((figure, index) => {
      const cell = cells[index];
      const at = this.cells[cell];
      this.label(figure, at);
      this.fill(figure, at, this.partOf(cell), scale);
      figure.node.classList.toggle("selected", selected?.key === this.keys[at]);
      figure.node.style.left = `${left + (cell % this.columns) * width + GAP / 2}px`;
      figure.node.style.top = `${MARGIN + Math.floor(cell / this.columns) * this.row}px`;
      figure.node.style.width = `${width - GAP}px`;
    });
  }

  fill(figure, at, part, scale) {
    const { list, units, parts } = this.view;
    const [key, count, caption] = [list.keys[at], list.counts[at], this.view.captionOf(at)];
    const ofParts = parts.has(key) ? `${part + 1} of ${parts.get(key)}` : "";
    const copies = count === 1 ? "" : count ? `×${count}` : "×0, not printed";
    figure.node.classList.toggle("unprinted", !count);
    figure.node.classList.toggle("undrawn", units.has(key) && !units.get(key).digest);
    figure.draw(units.get(key), {
      pages: [2 * part, 2 * part + 1],
      blank: this.face,
      scale,
      sharpness: 2,
      caption,
      remark: [ofParts, copies].filter(Boolean).join(", "),
      nameOf: (page) => `${page % 2 ? "Back" : "Front"} of card ${caption}${ofParts && `, ${ofParts}`}`,
    });
  }

  cellsInSight() {
    const { scrollTop, clientHeight } = this.view.node;
    const first = Math.floor(Math.max(0, scrollTop - MARGIN) / this.row);
    const last = Math.ceil((scrollTop + clientHeight - MARGIN) / this.row);
    return range(first * this.columns, Math.min(this.cells.length, last * this.columns));
  }

  inSight() {
    return this.cellsInSight().map((cell) => this.keys[this.cells[cell]]);
  }

  placeAt(top) {
    const cell = clamp(Math.round(top / this.row) * this.columns, 0, this.cells.length - 1);
    const y = top / this.row - Math.floor(cell / this.columns);
    return { key: this.keys[this.cells[cell]] ?? "", page: this.cells.length ? this.partOf(cell) : 0, y };
  }

  topOf({ key, page, y }) {
    return key ? (Math.floor((this.cellOf(key) + page) / this.columns) + y) * this.row : 0;
  }

  // For the "Card 12 of 54" of the tools.
  get position() {
    const { list, place, type } = this.view;
    const total = plural(list.keys.length, "card");
    const shown = type === null ? "" : `, ${number(new Set(this.cells).size)} shown`;
    return { name: "Card", now: (this.cells[this.cellOf(place.key)] ?? 0) + 1, last: list.keys.length, of: `of ${total}${shown}` };
  }

  goToNumber(wanted) {
    const { keys } = this.view.list;
    this.view.goTo({ key: keys[clamp(wanted, 1, keys.length) - 1] });
  }

  placeOf({ key }) {
    return { key, page: 0, y: 0 };
  }

  isWhollyInSight({ key }) {
    const { scrollTop, clientHeight } = this.view.node;
    const top = this.topOf({ key, page: 0, y: 0 }) + MARGIN;
    return top >= scrollTop && top + this.row <= scrollTop + clientHeight;
  }

  // The card after or before the selected one; or the first in sight.
  neighbor(step) {
    const { selected, place, positions } = this.view;
    if (!selected || !this.inSight().includes(selected.key)) return { key: this.keys[this.cells[this.cellOf(place.key)]] };
    const at = positions.get(selected.key);
    const next = step > 0 ? this.cells.find((other) => other > at) : this.cells.findLast((other) => other < at);
    return { key: this.keys[next ?? at] };
  }

  get lastEdit() {
    const [at] = this.view.edited;
    return at === undefined ? null : { key: this.view.list.keys[at], label: this.view.captionOf(at) };
  }

  // What is selected, and where it was written.
  get source() {
    const { selected, units, positions } = this.view;
    const { place } = units.get(selected?.key) ?? {};
    return selected && { label: this.view.captionOf(positions.get(selected.key)), place };
  }
}
