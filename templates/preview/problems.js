// The background check and its problems, with any errors that stop the pictures in sight.

import { button, byId, element, number, plural, refill, setText } from "./dom.js";
import { editorLink, editorPattern } from "./editor.js";

const AT_A_TIME = 200;
const SEVERITIES = ["error", "warning", "note"];

const lineOf = ({ place, message }) => (place?.line ? `${place.path}:${place.worksheet}:${place.line}` : message);

export class Problems {
  constructor(app) {
    Object.assign(this, { app, stamp: -1, isAsking: false, most: AT_A_TIME, isOpen: false, seenErrors: new Set() });
    this.found = { isDone: false, progress: [0, 0], counts: {}, problems: [] };
    byId("verdict").addEventListener("click", () => this.open(!this.isOpen));
    byId("more").addEventListener("click", () => {
      this.most += AT_A_TIME;
      this.stamp = -1;
      this.follow().catch(app.fail);
    });
  }

  get isDone() {
    return this.found.isDone && this.stamp === this.app.stamp;
  }

  open(isOpen) {
    this.isOpen = isOpen;
    this.app.draw();
  }

  // Asking starts the check, so it waits until what is in sight has been drawn.
  async follow() {
    if (this.isAsking) return;
    this.isAsking = true;
    try {
      while (!this.isDone && !document.hidden) {
        const { stamp } = this.app;
        this.found = await this.app.ask("check", { most: this.most, ...(this.stamp === stamp && { wait: 1 }) });
        this.stamp = stamp;
        this.app.draw();
        if (this.app.stamp !== stamp && this.app.current.isBusy) break;
      }
    } finally {
      this.isAsking = false;
    }
  }

  // A card is drawn alone, so one fault in a template comes once for every card in sight.
  merged() {
    const { isDone, found } = this;
    const own = [...new Map(this.app.current.errors.map((error) => [error.where + error.message, error])).values()];
    const isError = ({ severity }) => severity === "error";
    const counts = { ...found.counts };
    let listed;
    if (isDone) {
      const isCut = counts.error > found.problems.length; // so it may have them further down
      const known = new Set(found.problems.filter(isError).map(lineOf));
      listed = [...own.filter((error) => !isCut && !known.has(lineOf(error))), ...found.problems];
    } else {
      const known = new Set(own.flatMap((error) => [lineOf(error), error.message]));
      const earlier = found.problems.filter((problem) => !(isError(problem) && (known.has(lineOf(problem)) || known.has(problem.message))));
      listed = [...own, ...earlier.map((problem) => ({ ...problem, isEarlier: true }))];
    }
    counts.error = (counts.error ?? 0) + listed.length - found.problems.length;
    return { listed, counts };
  }

  draw() {
    const { listed, counts } = this.merged();
    const isDone = this.isDone && !this.app.isAway;
    this.openForNewErrors(listed, counts);
    const told = SEVERITIES.filter((kind) => counts[kind]).map((kind) => plural(counts[kind], kind));
    const isClear = !counts.error && !counts.warning;
    if (isClear && isDone) told.unshift("No problems");
    const verdict = byId("verdict");
    setText(verdict.firstChild, told.join(", ") || (this.app.isAway ? "Not checked" : "Checking…"));
    verdict.className = counts.error ? "error" : counts.warning ? "warning" : isDone ? "clear" : "";
    verdict.disabled = !listed.length;
    verdict.ariaExpanded = this.isOpen && listed.length > 0;
    document.body.dataset.check = isDone ? "done" : "running";
    this.drawProgress(told.length > 0);

    const panel = byId("problems");
    const unlisted = SEVERITIES.reduce((sum, kind) => sum + (counts[kind] ?? 0), 0) - listed.length;
    panel.hidden = !(this.isOpen && listed.length);
    panel.classList.toggle("errors", counts.error > 0);
    refill(panel.querySelector("ol"), [listed, editorPattern()], () => listed.map((problem) => this.item(problem)));
    byId("more").hidden = unlisted <= 0;
    setText(byId("more"), `Show more (${number(unlisted)} left)`);
  }

  // A new error opens the list, and mending the last one closes it. Warnings wait to be asked for.
  openForNewErrors(listed, counts) {
    const errors = listed.filter(({ severity, isEarlier }) => severity === "error" && !isEarlier);
    if (errors.some(({ message }) => !this.seenErrors.has(message))) this.isOpen = true;
    for (const { message } of errors) this.seenErrors.add(message);
    if (!counts.error && this.seenErrors.size) {
      this.isOpen = false;
      this.seenErrors.clear();
    }
  }

  drawProgress(isBesideCounts) {
    const [bar, words] = byId("checking").children;
    const [done, total] = this.stamp === this.app.stamp ? this.found.progress : [0, 0];
    byId("checking").hidden = this.isDone || this.app.isAway;
    if (total) Object.assign(bar, { max: total, value: done });
    else bar.removeAttribute("value");
    bar.ariaLabel = "Checking everything";
    setText(words, [isBesideCounts && "Still checking", total && `${number(done)} of ${number(total)}`].filter(Boolean).join(", "));
  }

  item(problem) {
    const { severity, where, place, message, hint, quote, isEarlier } = problem;
    const head = element("p", "head", element("b", "label", severity));
    if (place) head.append(button("where plain", () => this.app.showProblem(problem).catch(this.app.fail), where));
    head.append(editorLink(place, "Open in editor") ?? "", isEarlier ? element("i", "", "being checked again") : "");
    const made = element("li", `${severity}${isEarlier ? " earlier" : ""}`, head, element("p", "message", message));
    if (quote) {
      const [before, [first = " ", ...rest]] = quote;
      made.append(element("pre", "", before, place.column ? element("mark", "", first) : first, rest.join("")));
    }
    if (hint) made.append(element("p", "hint", element("b", "label", "hint"), " ", hint));
    made.addEventListener("click", ({ target }) => {
      if (!target.closest("a, button") && getSelection().isCollapsed) made.querySelector(".where")?.click();
    });
    return made;
  }
}
