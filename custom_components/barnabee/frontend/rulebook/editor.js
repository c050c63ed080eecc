// Edit and save the rulebook, without losing what was typed here or overwriting what was written elsewhere.

import { h, show, showEach } from "../dom.js";
import { button, card, confirmed, notice } from "../widgets.js";
import { clashes, merge } from "./lines.js";
import { Sheet } from "./sheet.js";

// Home Assistant takes the panel down when the user goes elsewhere, and when its tab has been hidden for a while.
const DRAFT = "barnabee.rulebook.draft";

addEventListener("beforeunload", (event) => {
  if (sessionStorage.getItem(DRAFT)) event.preventDefault();
});

export class Editor {
  #api;
  #sheet;
  /** The version that the text in the box started from. */
  #base;
  #latest;
  #saving = false;
  /** The lines that both edits changed, until the user has chosen between them. */
  #clashes = [];
  #clashNotices = h(".conflict");
  #state = h("span.hint", { role: "status" });
  #conflict = h(".conflict");
  #discard = button("Discard", () => this.#askToDiscard(), { hidden: true });
  #save = button("Save", () => this.#write(), { class: "filled", disabled: true });

  constructor(api, onPick) {
    this.#api = api;
    this.#sheet = new Sheet({ onInput: () => this.#update(), onPick });
    this.element = card("Rulebook", this.#sheet.element);
    this.element.classList.add("editor");
    const bar = h(".bar", this.element.firstChild, this.#state, this.#discard, this.#save);
    this.element.prepend(h(".top", bar, this.#conflict), this.#clashNotices);
    this.element.addEventListener("keydown", (event) => {
      if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      this.#save.click();
    });
  }

  /** Take in the file as it now is, and the survey of it. Unsaved text is left alone. */
  receive(file, survey) {
    // The file's change may be our own, and the load that follows a save will tell.
    if (this.#saving) return;
    const draft = this.#base ? null : JSON.parse(sessionStorage.getItem(DRAFT));
    this.#latest = file;
    if (draft) this.#begin(draft.base, draft.text, draft.clashes);
    const untouched = !this.#base || !this.#isEdited || this.#sheet.text === file.text;
    if (untouched && !this.#clashes.length) this.#begin(file, file.text);
    if (survey.revision === file.revision) this.#sheet.mark(file.text, survey.passages);
    else this.#sheet.mark(file.text, []);
    this.#update();
  }

  get #isEdited() {
    return this.#sheet.text !== this.#base.text;
  }

  #begin(base, text, unsettled = []) {
    this.#base = base;
    this.#clashes = unsettled;
    this.#sheet.text = text;
    this.#update();
  }

  #update() {
    const edited = this.#isEdited;
    const overtaken = this.#base.revision !== this.#latest.revision;
    this.#save.disabled = !edited || overtaken || this.#clashes.length > 0;
    showEach(this.#clashNotices, this.#clashes, (clash) => this.#clashNotice(clash));
    this.#discard.hidden = !edited && !overtaken;
    this.#state.textContent = edited ? "Not saved" : this.#base.revision && "Saved";
    if (overtaken !== this.#conflict.hasChildNodes()) show(this.#conflict, overtaken && this.#conflictNotice());
    try {
      const draft = { base: this.#base, text: this.#sheet.text, clashes: this.#clashes };
      if (edited) sessionStorage.setItem(DRAFT, JSON.stringify(draft));
      else sessionStorage.removeItem(DRAFT);
    } catch {
      // The browser's storage is full. The text is still in the box.
    }
  }

  #conflictNotice() {
    const combine = () => {
      const texts = [this.#base.text, this.#latest.text, this.#sheet.text];
      this.#begin(this.#latest, merge(...texts), [...this.#clashes, ...clashes(...texts)]);
    };
    return notice(
      "error",
      h(
        "p",
        "The rulebook was changed elsewhere while you were editing. Combine the two, check the result, then save.",
      ),
      button("Combine both edits", combine),
    );
  }

  #clashNotice(clash) {
    const drop = (unwanted) => () => {
      const lines = this.#sheet.text.split("\n");
      for (const line of unwanted) if (lines.includes(line)) lines.splice(lines.indexOf(line), 1);
      const others = this.#clashes.filter((each) => JSON.stringify(each) !== JSON.stringify(clash));
      this.#begin(this.#base, lines.join("\n"), others);
    };
    const version = (who, lines) => h("p", h("strong", `${who}: `), lines.join(" ") || h("em", "deleted"));
    return notice(
      "warning",
      h("p", "You both changed the same line. Which should stay?"),
      version("Theirs", clash.theirs),
      version("Yours", clash.mine),
      h(
        ".choices",
        button("Keep theirs", drop(clash.mine)),
        button("Keep yours", drop(clash.theirs)),
        clash.theirs.length > 0 && clash.mine.length > 0 && button("Keep both", drop([])),
      ),
    );
  }

  async #write() {
    const text = this.#sheet.text;
    this.#saving = true;
    try {
      const saved = await this.#api.call("save", { text, revision: this.#base.revision });
      this.#latest = saved;
      this.#begin(saved, this.#sheet.text === text ? saved.text : this.#sheet.text);
    } catch (error) {
      if (error.key !== "rulebook_newer_edit") throw error;
    } finally {
      this.#saving = false;
      await this.#api.refresh();
    }
  }

  async #askToDiscard() {
    const warning = h("p", "What you have typed since the last save will be lost.");
    if (await confirmed(this.element, "Discard your changes?", warning, "Discard")) {
      this.#begin(this.#latest, this.#latest.text);
    }
  }
}
