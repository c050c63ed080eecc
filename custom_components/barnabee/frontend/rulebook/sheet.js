// The text box, with each passage's status in its margin.
// An unseen copy of the text lies under the box and wraps as it does, which is how a status finds its line.

import { h, showEach } from "../dom.js";
import { icon } from "../widgets.js";
import { matchLines } from "./lines.js";
import { STATUSES, rank } from "./statuses.js";

const EXAMPLE = `Write how the house should behave, in plain words. For example:

- Keep the porch light on from sunset to sunrise.
- Let me know if the garage door is open for more than 15 minutes.

Nothing changes until you approve it.`;

export class Sheet {
  #box = h("textarea", { "aria-label": "Rulebook text", placeholder: EXAMPLE, disabled: true });
  #copy = h(".copy", { role: "toolbar", "aria-label": "Status of each passage", "aria-orientation": "vertical" });
  #saved = [];
  #passages = [];
  #onPick;
  element = h(".sheet", this.#box, this.#copy);

  constructor({ onInput, onPick }) {
    this.#onPick = onPick;
    this.#box.addEventListener("input", () => {
      this.#draw();
      onInput();
    });
    this.#copy.addEventListener("keydown", (event) => this.#move(event));
  }

  get text() {
    return this.#box.value;
  }

  set text(text) {
    this.#box.disabled = false;
    if (this.#box.value !== text) this.#box.value = text;
    this.#draw();
  }

  /** Show the passages of a saved text. They follow their lines through unsaved edits. */
  mark(savedText, passages) {
    this.#saved = savedText.split("\n");
    this.#passages = passages;
    this.#draw();
  }

  #draw() {
    const lines = this.text.split("\n");
    const origins = matchLines(this.#saved, lines);
    const places = new Map(origins.map((origin, at) => [origin + 1, at]));
    const marked = new Map();
    for (const passage of this.#passages) {
      const [first, last] = [places.get(passage.first_line), places.get(passage.last_line)];
      const intact = passage.first_line > 0 && last - first === passage.last_line - passage.first_line;
      const quiet = passage.status === "note" && !passage.detail;
      if (intact && !quiet) marked.set(first, [...(marked.get(first) ?? []), passage]);
    }
    // A saved line goes by its place in the file, so that typing rebuilds only the line that it changes.
    const rows = lines.map((text, at) =>
      origins[at] < 0 ? { text, at } : { text, origin: origins[at], passages: marked.get(at) },
    );
    showEach(this.#copy, rows, (row) => this.#line(row));
    // The margin is one stop for the Tab key, and the arrow keys move within it.
    const marks = this.#marks();
    if (!marks.some((mark) => mark.tabIndex === 0)) marks[0]?.setAttribute("tabindex", 0);
  }

  #line({ text, origin, passages }) {
    const isUnsaved = origin === undefined && text.trim() !== "";
    return h(
      ".line",
      h("span", { "aria-hidden": "true" }, text || " "),
      isUnsaved && h("span.mark.chip.plain", icon("pencil-outline"), h("span", "Unsaved")),
      passages && this.#markFor(passages.sort((a, b) => rank(a) - rank(b))),
    );
  }

  #markFor(passages) {
    const [{ status, text, detail }] = passages;
    const { label, tone, icon: iconName } = STATUSES[status];
    const attributes = { tabindex: -1, title: detail, "aria-label": `${label}: ${text}` };
    const onclick = () => this.#onPick(passages);
    return h(`button.mark.chip.${tone}`, { ...attributes, onclick }, icon(iconName), h("span", label));
  }

  #marks() {
    return [...this.#copy.querySelectorAll("button")];
  }

  #move(event) {
    const marks = this.#marks();
    const next = marks[marks.indexOf(event.target) + { ArrowDown: 1, ArrowUp: -1 }[event.key]];
    if (!next) return;
    event.preventDefault();
    for (const mark of marks) mark.tabIndex = mark === next ? 0 : -1;
    next.focus();
  }
}
