// Pages in a list: each chapter's, or a whole piece's. A block is a paragraph, a heading or the like.

import { Arrangement, TOP } from "./arrangement.js";
import { clamp, element, plural, range } from "./dom.js";
import { setLengths } from "./figure.js";

const LETTER = [215.9, 279.4];
const SCALE = 3.7; // px for each mm, which is about life size
const MARGIN = 16;
const ABOVE_PAGE = 44; // px that show above a page that is gone to, where a chapter's name is
const ABOVE_BLOCK = 20; // mm, likewise

// The blocks that were written nearest to a line, at it or else above it.
export function blocksAt(unit, { path, line }) {
  const own = (unit?.blocks ?? []).filter((block) => unit.files[block.file]?.path === path);
  const lines = own.map((block) => block.line).sort((a, b) => a - b);
  const nearest = lines.findLast((other) => other <= line) ?? lines[0];
  return own.filter((block) => block.line === nearest);
}

function mark(node, face, block) {
  if (!face) return node.remove();
  if (node.parentNode !== face) face.append(node);
  ["left", "top", "width", "height"].forEach((side, at) => (node.style[side] = `calc(${block.box[at]} * var(--mm))`));
}

export class Pages extends Arrangement {
  constructor(view) {
    super(view);
    this.selection = element("span", "block selection");
    this.hover = element("span", "block hover");
    this.node.addEventListener("click", (event) => view.select(this.under(event)));
    this.node.addEventListener("pointerleave", () => this.hover.remove());
    this.node.addEventListener("pointermove", (event) => {
      const found = event.pointerType === "mouse" ? this.under(event) : null;
      mark(this.hover, found && this.faceOf(found.key, found.block.page), found?.block);
    });
  }

  get isChapters() {
    return this.view.outline.kind === "chapters";
  }

  // A chapter is laid out alone, so which side its pages fall on is not known.
  get firstSide() {
    return this.isChapters ? null : this.view.units.get(this.view.list.keys[0])?.firstSide;
  }

  draw() {
    const { list, units, node, app, outline } = this.view;
    const firstSide = app.settings.spreads ? this.firstSide : null;
    const blank = [...units.values()].find((unit) => unit.sizes)?.sizes[0] ?? LETTER;
    this.keep(list.keys).forEach((figure, at) => {
      const unit = units.get(list.keys[at]);
      const across = Math.max(...(unit?.sizes ?? [blank]).map(([width]) => width)) * (firstSide ? 2 : 1);
      const scale = Math.min(SCALE, (node.clientWidth - 2 * MARGIN) / across) * app.settings.zoom;
      const caption = this.isChapters ? list.names[at] : (unit?.caption ?? "");
      const nameOf = (page) => `Page ${page + 1}${this.isChapters ? ` of ${caption}` : ""}`;
      this.label(figure, at);
      setLengths(figure.node, scale, outline);
      figure.faces.dataset.firstSide = firstSide ?? "";
      figure.draw(unit, { pages: range(0, unit?.sizes?.length ?? 1), blank, scale, sharpness: 1.5, caption, nameOf });
    });
    const { key, block } = this.view.selected ?? {};
    mark(this.selection, block && this.faceOf(key, block.page), block);
    this.returnToPlace();
  }

  faceOf(key, page) {
    const faces = this.figures.get(key)?.faces.children;
    return faces?.[Math.min(page, faces.length - 1)];
  }

  under({ target, clientX, clientY }) {
    const face = target.closest(".face");
    const key = face?.closest("figure").dataset.key;
    const unit = this.view.units.get(key);
    if (!unit?.blocks) return null;
    const page = +face.dataset.page;
    const { left, top, width } = face.getBoundingClientRect();
    const [x, y] = [clientX - left, clientY - top].map((pixels) => (pixels * unit.sizes[page][0]) / width);
    const holds = ({ box }) => x >= box[0] - 1 && x <= box[0] + box[2] + 1 && y >= box[1] - 0.5 && y <= box[1] + box[3] + 0.5;
    const area = ({ box }) => box[2] * box[3];
    const [block] = unit.blocks.filter((each) => each.page === page && holds(each)).sort((a, b) => area(a) - area(b));
    return block ? { key, block } : null;
  }

  inSight() {
    const { scrollTop, clientHeight } = this.view.node;
    const isSeen = ({ offsetTop, offsetHeight }) => offsetTop + offsetHeight > scrollTop && offsetTop < scrollTop + clientHeight;
    const seen = this.view.list.keys.filter((key) => isSeen(this.figures.get(key).node));
    return seen.includes(this.view.place.key) ? [this.view.place.key, ...seen] : seen;
  }

  placeAt(top) {
    const faces = [...this.node.querySelectorAll(".face")];
    const row = faces.findLast((face) => face.offsetTop <= top + 2 * ABOVE_PAGE) ?? faces[0];
    const face = faces.find((each) => each.offsetTop === row.offsetTop);
    if (!face) return TOP;
    const y = (top + ABOVE_PAGE - face.offsetTop) / face.offsetHeight;
    return { key: face.closest("figure").dataset.key, page: +face.dataset.page, y };
  }

  topOf({ key, page, y }) {
    const face = this.faceOf(key || this.view.list.keys[0], page);
    return face && (key || page) ? face.offsetTop + y * face.offsetHeight - ABOVE_PAGE : 0;
  }

  get current() {
    return this.view.place.key || this.view.list.keys[0];
  }

  get position() {
    const last = this.view.units.get(this.current)?.sizes?.length;
    const within = this.view.list.keys.length > 1 ? ` in ${this.current}` : "";
    const of = last ? `of ${plural(last, "page")}${within}` : "";
    return { name: "Page", now: Math.min(this.view.place.page + 1, last ?? Infinity), last, of };
  }

  goToNumber(wanted) {
    this.view.goTo({ key: this.current, page: clamp(wanted, 1, this.position.last ?? wanted) - 1 });
  }

  placeOf({ key, block, page = 0 }) {
    if (!block) return { key, page, y: 0 };
    const height = this.view.units.get(key).sizes[block.page][1];
    return { key, page: block.page, y: Math.max(0, (block.box[1] - ABOVE_BLOCK) / height) };
  }

  // How far down the view a block starts and ends, in pixels.
  extentOf({ key, block }) {
    const face = this.faceOf(key, block.page);
    const scale = face.offsetHeight / this.view.units.get(key).sizes[block.page][1];
    return [block.box[1], block.box[1] + block.box[3]].map((mm) => face.offsetTop + mm * scale);
  }

  isWhollyInSight(target) {
    const { scrollTop, clientHeight } = this.view.node;
    const [top, bottom] = this.extentOf(target);
    return top >= scrollTop && bottom <= scrollTop + clientHeight;
  }

  blocksInSight(key) {
    const { scrollTop, clientHeight } = this.view.node;
    if (!this.figures.has(key)) return [];
    return (this.view.units.get(key)?.blocks ?? []).filter((block) => {
      const [top, bottom] = this.extentOf({ key, block });
      return bottom > scrollTop && top < scrollTop + clientHeight;
    });
  }

  // Every block of the units that are laid out, in reading order.
  get blocks() {
    const { list, units } = this.view;
    return list.keys.flatMap((key) => (units.get(key)?.blocks ?? []).map((block) => ({ key, block })));
  }

  neighbor(step) {
    const { selected, node } = this.view;
    const { blocks } = this;
    const at = blocks.findIndex(({ block }) => block === selected?.block);
    const [top, bottom] = at < 0 ? [] : this.extentOf(selected);
    if (bottom > node.scrollTop && top < node.scrollTop + node.clientHeight) return blocks[at + step] ?? selected;
    return blocks.find((each) => this.extentOf(each)[0] >= node.scrollTop);
  }

  // Of the parts of a paragraph that runs over several pages, the one with new words.
  get lastEdit() {
    const { outline, list, units, edited } = this.view;
    const key = list.keys[this.isChapters ? [...edited][0] : 0];
    if (!key || !outline.edited_at) return null;
    const blocks = blocksAt(units.get(key), outline.edited_at);
    const block = blocks.find((each) => each.isNew) ?? blocks[0];
    const label = this.isChapters ? key : outline.edited_at.path.split("/").at(-1);
    return block || this.isChapters ? { key, block, label: block ? `${label}, page ${block.page + 1}` : label } : null;
  }

  get source() {
    const { key, block } = this.view.selected ?? {};
    const file = this.view.units.get(key)?.files?.[block?.file];
    return block && { label: block.text || "Picture", place: file && { ...file, line: block.line } };
  }
}
