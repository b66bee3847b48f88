// What a grid of cards and a list of pages share: their figures, and keeping the reader's place.
//
// The view's `place` is a unit's key, a page of it, and how far down that the window starts. Only
// the reader's scrolling changes it. After any other change, the window is put back there.

import { element } from "./dom.js";
import { Figure } from "./figure.js";

export const TOP = { key: "", page: 0, y: 0 };

export class Arrangement {
  constructor(view) {
    this.view = view;
    this.figures = new Map();
    this.node = view.node.appendChild(element("div", "arrangement"));
    this.top = view.node.scrollTop;
  }

  notePlace() {
    const { scrollTop } = this.view.node;
    if (Math.abs(scrollTop - this.top) < 1) return;
    this.top = scrollTop;
    this.view.place = scrollTop > 0 ? this.placeAt(scrollTop) : TOP;
  }

  returnToPlace() {
    const { node, place } = this.view;
    const top = this.topOf(place);
    if (Math.abs(top - node.scrollTop) >= 1) node.scrollTop = top;
    this.top = node.scrollTop;
  }

  // Have figures with these names and no others, in this order.
  keep(names) {
    const wanted = new Set(names);
    for (const [name, figure] of this.figures) {
      if (!wanted.has(name)) {
        figure.remove();
        this.figures.delete(name);
      }
    }
    let next = this.node.firstChild;
    return names.map((name) => {
      if (!this.figures.has(name)) this.figures.set(name, new Figure());
      const figure = this.figures.get(name);
      if (figure.node === next) next = next.nextSibling;
      else this.node.insertBefore(figure.node, next);
      return figure;
    });
  }

  label(figure, at) {
    const { list, edited } = this.view;
    Object.assign(figure.node.dataset, { unit: at, key: list.keys[at] });
    figure.node.classList.toggle("edited", edited.has(at));
  }
}
