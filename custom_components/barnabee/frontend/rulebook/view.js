// The Rulebook view: the editor, what waits for a decision, and what has been decided.

import { h, show, showEach } from "../dom.js";
import { dotted, moment } from "../format.js";
import { button, card, dialog, empty, icon, notice } from "../widgets.js";
import { Decisions } from "./decisions.js";
import { Editor } from "./editor.js";
import { proposalRow, questionRow } from "./findings.js";
import { STATUSES } from "./statuses.js";
import { rehearsal } from "./week.js";

const DECIDED = { dismiss: "Dismissed", answer: "Answered", rewrite: "Written into the rulebook" };
const PLAIN_MEANING = {
  live: "Its automation runs, or the home agrees with it.",
  dismissed: "This was dismissed, and is left alone until its words change.",
};

export class RulebookView {
  #api;
  #editor;
  #decisions;
  #jump;
  #problem = h("div");
  #waiting = h(".rows");
  #history = h("ul.rows");
  #nothingWaits = h("div");
  #historyCard = card("Decisions", this.#history);
  survey;

  constructor(api) {
    this.#api = api;
    this.#decisions = new Decisions(api, this);
    this.#editor = new Editor(api, (passages) => this.#pick(passages));
    this.#historyCard.hidden = true;
    const waiting = card("Waiting for you", this.#problem, this.#waiting, this.#nothingWaits);
    const goToWaiting = () => {
      waiting.firstChild.focus();
      waiting.scrollIntoView();
    };
    this.#jump = button("", goToWaiting, { class: "tonal jump", hidden: true });
    const build = button([icon("playlist-plus"), "Build a rule"], () => this.#decisions.build(), {
      class: "tonal build",
    });
    const editing = h(".pane", this.#jump, this.#editor.element, build);
    this.element = h(".view.rulebook", editing, h(".pane", waiting, this.#historyCard));
  }

  async load({ opened }) {
    const survey = await this.#api.call("survey", { afresh: Boolean(opened) });
    const isFirst = !this.survey;
    this.survey = survey;
    const findings = [...survey.questions, ...survey.proposals].sort((a, b) => a.ignored - b.ignored);
    showEach(this.#waiting, findings, (each) =>
      "question" in each ? questionRow(each, this.#decisions) : proposalRow(each, this.#api, this.#decisions),
    );
    show(this.#jump, `${findings.length} waiting for you`, icon("arrow-down")).hidden = !findings.length;
    if (isFirst) this.#waiting.firstChild?.setAttribute("open", "");
    show(this.#problem, survey.problem && notice("error", survey.problem));
    const settled = !findings.length && !survey.problem;
    show(this.#nothingWaits, settled && empty("check-circle-outline", "Nothing waits for a decision."));
    showEach(this.#history, survey.history, (decision) => this.#decided(decision));
    this.#historyCard.hidden = !survey.history.length;
    try {
      this.#editor.receive(await this.#api.call("read"), survey);
    } catch (error) {
      if (error.message !== survey.problem) throw error;
    }
  }

  /** Open a proposal or question, and go to it. Return whether there is one. */
  reveal(id) {
    const rows = [...this.#waiting.children];
    const found = rows.find((row) => row.dataset.id === id);
    if (!found) return false;
    for (const row of rows) row.open = row === found;
    found.firstChild.focus({ preventScroll: true });
    // A row is filled in by its toggle event, and there may be too little to scroll until then.
    setTimeout(() => found.scrollIntoView({ block: "nearest" }));
    return true;
  }

  #pick(passages) {
    if (this.reveal(passages[0].id)) return;
    dialog(this.element, STATUSES[passages[0].status].label, (close) => [
      passages.map(({ text, status, detail, rule_id: ruleId }) => [
        h("blockquote", text),
        h("p", detail || PLAIN_MEANING[status]),
        ruleId && rehearsal(this.#api, ruleId),
      ]),
      h(".actions", button("Close", close, { autofocus: true })),
    ]);
  }

  #decided({ id, kind, summary, at }) {
    return h(
      "li.row",
      h(".grow", h("div", summary), h(".hint", dotted(DECIDED[kind] ?? "Approved", moment(at)))),
      button("Undo", () => this.#decisions.undo(id), { "aria-label": `Undo: ${summary}` }),
    );
  }
}
