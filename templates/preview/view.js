// One of the things that there are to look at. It asks only for what is in sight or just edited.

import { element } from "./dom.js";
import { Grid, List } from "./arrangements.js";

const MOST_RECHECKED = 30;

async function ask(path, view) {
  const answer = await fetch(`${path}?view=${encodeURIComponent(view)}`);
  if (!answer.ok) throw new Error(answer.statusText);
  return answer.json();
}

export class View {
  // `app` holds `stamp`, which goes up with each save, `current`, `draw()` and the settings.
  constructor(name, app) {
    Object.assign(this, { name, app, outline: null, stamp: -1, isBusy: false });
    this.units = new Map();
    this.node = element("section", "view");
    this.node.tabIndex = 0;
    this.node.addEventListener("scroll", () => this.wake());
    new ResizeObserver(() => this.wake()).observe(this.node);
  }

  get edited() {
    return this.outline?.edited ?? [];
  }

  get problems() {
    const own = [...this.units.values()].flatMap((unit) => unit.problems);
    return [...(this.outline?.problems ?? []), ...own];
  }

  draw() {
    this.arrangement?.draw();
  }

  // One request at a time, so that a save never waits behind a queue of cards.
  async wake() {
    if (this.app.current !== this) return;
    this.draw();
    if (this.isBusy) return;
    this.isBusy = true;
    this.app.draw();
    try {
      while (this.app.current === this && (await this.step())) this.app.draw();
    } catch (failure) {
      console.warn(failure); // the server is away; its return brings a new stamp
    }
    this.isBusy = false;
    this.app.draw();
  }

  async step() {
    const stamp = this.app.stamp;
    if (this.stamp !== stamp) {
      this.take(await ask("/outline", this.name));
      this.stamp = stamp;
      return true;
    }
    const index = this.wanted().find((at) => this.units.get(at)?.stamp !== stamp);
    if (index === undefined) return false;
    const unit = await ask(`/unit/${index}`, this.name);
    this.units.set(index, { ...this.units.get(index), ...unit, stamp });
    return true;
  }

  wanted() {
    if (!this.arrangement) return [];
    const inSight = this.arrangement.inSight();
    const troubled = [...this.units.keys()].filter((at) => this.units.get(at).problems.length);
    // Problems that are too many to check again go, until their cards are next in sight.
    for (const at of troubled.splice(MOST_RECHECKED)) {
      if (this.units.get(at).stamp !== this.stamp) this.units.get(at).problems = [];
    }
    const seenEdits = inSight.filter((at) => this.edited.includes(at));
    return [...seenEdits, ...this.edited.slice(0, 1), ...inSight, ...troubled];
  }

  take(outline) {
    if (outline.view && outline.view !== this.name) {
      this.app.show(outline.view, { replacing: true });
      return;
    }
    this.outline = outline;
    for (const at of this.units.keys()) if (at >= outline.count) this.units.delete(at);
    if (!outline.view) return;
    this.node.classList.add(outline.kind);
    this.arrangement ??= outline.kind === "cards" ? new Grid(this) : new List(this);
  }
}
