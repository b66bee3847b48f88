// Search the text of the view's cards or pages, whatever its capitals and accents.

import { byId, element, plural, setText } from "./dom.js";

const MOST_LISTED = 100;
const PLAIN = { "‘": "'", "’": "'", "“": '"', "”": '"', "\u00a0": " ", "–": "-", "—": "-", "−": "-", "\u2011": "-" };

// The result is as long as the text, so that a match can be marked in that.
const folded = (text) => text.replace(/[\u00a0-\u04ff\u1e00-\u2212]/g, (letter) => PLAIN[letter] ?? letter.normalize("NFD")[0]).toLowerCase();

function excerpt(text, word) {
  const at = folded(text).indexOf(word);
  const start = at > 40 ? at - 30 : 0;
  const end = at + word.length;
  const shown = element("span", "", start ? "…" : "", text.slice(start, at), element("mark", "", text.slice(at, end)), text.slice(end, end + 120));
  shown.dir = "auto";
  return shown;
}

export class Search {
  constructor(app) {
    Object.assign(this, { app, matches: [], active: 0, field: byId("search"), cards: {} });
    for (const name of ["input", "focus"]) this.field.addEventListener(name, () => this.run().catch(app.fail));
    this.field.addEventListener("blur", () => this.show(false));
    this.field.addEventListener("keydown", (event) => this.press(event).catch(app.fail));
    byId("results").addEventListener("mousedown", (event) => event.preventDefault()); // the field keeps the focus
  }

  async texts(view) {
    if (!view.arrangement) return [];
    if (view.outline.kind !== "cards") {
      const within = (key) => (view.list.keys.length > 1 ? `${key}, page` : "Page");
      return view.arrangement.blocks.map((target) => ({ target, text: target.block.text, label: `${within(target.key)} ${target.block.page + 1}` }));
    }
    if (this.cards.view !== view || this.cards.stamp !== view.stamp) this.cards = { view, stamp: view.stamp, asked: view.ask("words") };
    const { words } = await this.cards.asked;
    return words.map((text, at) => ({ target: { key: view.list.keys[at] }, text, label: view.captionOf(at) }));
  }

  // Every word must be there. Matches of the whole phrase come first.
  async find() {
    const view = this.app.current;
    const texts = this.field.value.trim() ? await this.texts(view) : [];
    const words = folded(this.field.value).split(/\s+/).filter(Boolean);
    const phrase = words.join(" ");
    const found = texts.flatMap((each) => {
      const text = folded(each.text);
      return words.every((word) => text.includes(word)) ? [{ ...each, marked: text.includes(phrase) ? phrase : words[0] }] : [];
    });
    if (phrase !== this.phrase) this.active = 0;
    this.phrase = phrase;
    this.matches = found.sort((a, b) => (b.marked === phrase) - (a.marked === phrase));
  }

  async run() {
    await this.find();
    const { unread } = this.app.current;
    const listed = this.matches.slice(0, MOST_LISTED).map(({ label, text, marked }, at) => {
      const option = element("li", "", element("b", "", label), excerpt(text, marked));
      Object.assign(option, { id: `match-${at}`, role: "option", onclick: () => this.choose(at) });
      return option;
    });
    const cut = this.matches.length > MOST_LISTED ? `; the first ${MOST_LISTED} are listed` : "";
    const waiting = unread.length ? `, with ${plural(unread.length, "chapter")} still to read` : "";
    setText(byId("found"), (listed.length ? plural(this.matches.length, "match", "matches") : "No matches") + waiting + cut);
    byId("matches").replaceChildren(...listed);
    this.show(document.activeElement === this.field && this.phrase !== "");
    this.activate(this.active);
  }

  // After a save, or once another chapter has been read.
  async refresh() {
    if (!byId("results").hidden) await this.run();
  }

  show(isShown) {
    byId("results").hidden = !isShown;
    this.field.ariaExpanded = isShown;
  }

  activate(wanted) {
    const options = [...byId("matches").children];
    this.active = options.length ? (wanted + options.length) % options.length : 0;
    options.forEach((option, at) => (option.ariaSelected = at === this.active));
    options[this.active]?.scrollIntoView({ block: "nearest" });
    this.field.setAttribute("aria-activedescendant", options[this.active]?.id ?? "");
  }

  choose(at) {
    if (!this.matches[at]) return;
    this.active = at;
    this.app.goTo(this.matches[at].target);
  }

  async next() {
    await this.find();
    this.choose((this.active + 1) % this.matches.length);
  }

  async press(event) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) {
      event.preventDefault();
      this.activate(this.active + step);
    } else if (event.key === "Enter" && !event.isComposing) {
      await this.find();
      this.choose(this.active);
    }
  }
}
