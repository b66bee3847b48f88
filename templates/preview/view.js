// One of the things that there are to look at. What is in sight or just edited is asked for first.

import { TOP } from "./arrangement.js";
import { element } from "./dom.js";
import { Grid } from "./grid.js";
import { Pages } from "./pages.js";
import { replacements, sameBlock } from "./successors.js";

const MOST_OUT_OF_SIGHT = 8; // edited or faulty cards that are drawn; the check finds the others

export class View {
  // `app` holds `stamp`, which goes up with each save and each change of an option.
  constructor(name, app) {
    Object.assign(this, { name, app, outline: null, stamp: -1, isBusy: false, isReadingRest: false });
    Object.assign(this, { place: TOP, type: null, selected: null, version: "", edited: new Set() });
    this.list = { keys: [], names: [], types: [], counts: [] };
    this.positions = new Map();
    this.units = new Map(); // by their keys
    this.parts = new Map(); // how many cards each one that runs on takes
    this.node = element("section", "view");
    this.node.tabIndex = 0;
    this.node.addEventListener("scroll", () => this.wake());
    new ResizeObserver(() => this.wake()).observe(this.node);
  }

  get isCurrent() {
    return this.app.current === this;
  }

  // The errors that stop its pictures. While its file has errors, its units are those of an older one.
  get errors() {
    if (this.outline?.problems.length) return this.outline.problems;
    const { refusal } = this.app;
    const ofDownload = refusal?.view === this && refusal.stamp === this.stamp ? refusal.errors : [];
    return [...[...this.units.values()].flatMap((unit) => (unit.stamp === this.stamp ? unit.problems : [])), ...ofDownload];
  }

  get unread() {
    if (this.outline?.kind !== "chapters") return [];
    return this.list.keys.filter((key) => this.isStale(key));
  }

  isStale(key) {
    return this.units.get(key)?.stamp !== this.app.stamp;
  }

  captionOf(at) {
    return `${at + 1}. ${this.list.names[at]}`;
  }

  ask(path, more) {
    return this.app.ask(path, { view: this.name, ...more });
  }

  draw() {
    this.arrangement?.notePlace();
    this.arrangement?.draw();
  }

  select(target) {
    this.selected = target;
    this.wake();
  }

  // A target is a card's key, or a key and a block or a page.
  goTo(target, { ifUnseen = false } = {}) {
    if (!this.positions.has(target?.key)) return;
    if (this.type !== this.list.types[this.positions.get(target.key)]) this.type = null;
    this.draw();
    if (!(ifUnseen && this.arrangement.isWhollyInSight(target))) this.place = this.arrangement.placeOf(target);
    this.select(target);
    this.node.querySelector(".selection, .selected")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  // One request at a time, so that a save never waits behind a queue of cards.
  async wake() {
    if (!this.isCurrent) return;
    const wasBusy = this.isBusy;
    this.isBusy = true;
    this.app.draw();
    if (wasBusy) return;
    try {
      while (this.isCurrent && (await this.step())) this.app.draw();
      if (this.isCurrent) this.app.whenDrawn();
    } catch (failure) {
      this.app.fail(failure);
    }
    this.isBusy = false;
    this.app.draw();
  }

  async step() {
    const { stamp } = this.app;
    if (this.stamp !== stamp) {
      this.take(await this.ask("outline", { version: this.version }));
      this.stamp = stamp;
      return true;
    }
    const key = this.wanted().find((each) => this.isStale(each));
    if (key !== undefined) await this.load(key);
    return key !== undefined;
  }

  wanted() {
    if (!this.arrangement || !this.outline.view) return [];
    this.draw();
    const inSight = this.arrangement.inSight();
    const edited = [...this.edited].slice(0, MOST_OUT_OF_SIGHT).map((at) => this.list.keys[at]);
    const faulty = [...this.units.keys()].filter((key) => this.units.get(key).problems.length);
    const seenEdits = inSight.filter((key) => this.edited.has(this.positions.get(key)));
    const selected = this.selected ? [this.selected.key] : [];
    return [...seenEdits, ...edited.slice(0, 1), ...inSight, ...selected, ...edited, ...faulty.slice(0, MOST_OUT_OF_SIGHT)];
  }

  // The outline and the search need the chapters that are out of sight too.
  async readRest() {
    if (this.isReadingRest) return;
    this.isReadingRest = true;
    try {
      while (this.isCurrent && this.stamp === this.app.stamp && this.outline.view && this.unread.length) {
        await this.load(this.unread[0], { later: 1 });
        this.wake();
      }
    } finally {
      this.isReadingRest = false;
    }
  }

  async load(key, more) {
    const { stamp, choices } = this.app;
    const unit = { ...(await this.ask("unit", { key, ...more })), stamp, choices };
    const old = this.units.get(key);
    if (old?.stamp > stamp || !this.positions.has(key)) return;
    this.arrangement.notePlace();
    const seen = this.outline.kind === "cards" ? [] : this.arrangement.blocksInSight(key);
    this.units.set(key, unit);
    if (this.outline.kind === "cards") {
      // The server knows no last good picture of a card whose key has changed.
      if (!unit.digest && old?.choices === choices) Object.assign(unit, { digest: old.digest, sizes: old.sizes });
      if (unit.sizes?.length > 2) this.parts.set(key, unit.sizes.length / 2);
      else this.parts.delete(key);
    } else if (old?.blocks) {
      this.compareBlocks(key, old, unit);
      if (old.digest !== unit.digest && key === this.place.key) this.followBlocks(key, seen, old, unit);
    }
  }

  // Mark the blocks that are new, and keep the selection on its paragraph.
  compareBlocks(key, old, unit) {
    const wasNew = new Map(old.blocks.map(({ text, isNew }) => [text, isNew]));
    const blocks = unit.blocks ?? [];
    for (const block of blocks) block.isNew = old.digest === unit.digest ? wasNew.get(block.text) : !wasNew.has(block.text);
    if (this.selected?.key !== key || !this.selected.block) return;
    const inItsPlace = blocks[old.blocks.indexOf(this.selected.block)];
    const block = sameBlock(this.selected.block, old, unit) ?? (inItsPlace?.isNew && inItsPlace);
    this.selected = block ? { key, block } : null;
  }

  // If all the text that was in sight has moved out of it, go after it. In another size or theme,
  // where everything moves, go after the selected paragraph or else the first.
  followBlocks(key, seen, old, unit) {
    const moved = seen.map((block) => sameBlock(block, old, unit)).filter(Boolean);
    if (!moved.length) return;
    this.draw();
    const block = moved.includes(this.selected?.block) ? this.selected.block : moved[0];
    const wanted = old.choices === unit.choices ? moved : [block];
    const inSight = this.arrangement.blocksInSight(key);
    if (!wanted.some((each) => inSight.includes(each))) this.place = this.arrangement.placeOf({ key, block });
  }

  take(outline) {
    this.arrangement?.notePlace();
    if (!outline.view) {
      const { entries, problems, title } = outline;
      this.outline = { ...(this.outline ?? outline), entries, problems, title, view: "" };
      this.app.leave(this);
      return;
    }
    if (!this.name) this.app.rename(this, outline.view);
    Object.assign(this, { outline, version: outline.version, edited: new Set(outline.edited) });
    if (outline.units) this.takeList(outline.units);
    this.node.classList.add(outline.kind === "cards" ? "cards" : "pages");
    this.arrangement ??= outline.kind === "cards" ? new Grid(this) : new Pages(this);
  }

  takeList(list) {
    const [oldKeys, oldPositions] = [this.list.keys, this.positions];
    this.list = list;
    this.positions = new Map(list.keys.map((key, at) => [key, at]));
    const renamed = this.outline.kind === "cards" ? replacements(oldPositions, this.positions) : new Map(Object.entries(this.outline.renamed));
    for (const [old, key] of renamed) if (this.units.has(old) && !this.units.has(key)) this.units.set(key, this.units.get(old));
    for (const known of [this.units, this.parts]) for (const key of known.keys()) if (!this.positions.has(key)) known.delete(key);
    if (!list.keys.length) {
      this.selected = null;
      return; // a file that is broken at the start keeps the address's place
    }
    if (!list.types.includes(this.type)) this.type = null;

    // What stands where a unit stood: itself, under a new name if need be, or else the next.
    const successorOf = (key) => {
      if (this.positions.has(key)) return key;
      if (this.positions.has(renamed.get(key))) return renamed.get(key);
      const namesake = oldPositions.has(key) ? -1 : list.names.indexOf(key.split("~")[0]); // for an old bookmark
      if (namesake >= 0) return list.keys[namesake];
      const before = oldKeys.slice(0, oldPositions.get(key) ?? 0).findLast((other) => this.positions.has(other));
      return list.keys[Math.min(list.keys.length - 1, (this.positions.get(before) ?? -1) + 1)];
    };
    if (this.place.key) {
      const key = successorOf(this.place.key);
      const isSame = key === this.place.key || !oldPositions.has(key) || this.outline.kind === "cards";
      this.place = isSame ? { ...this.place, key } : { ...TOP, key };
    }
    if (this.selected && !this.positions.has(this.selected.key)) {
      const key = successorOf(this.selected.key);
      this.selected = oldPositions.has(key) || (this.selected.block && !this.units.has(key)) ? null : { ...this.selected, key };
    }
  }
}
