// Approve, dismiss, answer, rewrite and undo. Whatever carries a warning is confirmed first.

import { h } from "../dom.js";
import { confirmed, notice, toast } from "../widgets.js";
import { openBuilder } from "./builder.js";
import { effects } from "./findings.js";

const UNDO_WARNING = "Undoing this can change configuration.yaml, or a rule that unlocks, opens or disarms the house.";

export class Decisions {
  #api;
  #view;

  constructor(api, view) {
    this.#api = api;
    this.#view = view;
  }

  async approve(proposal) {
    // The very first automation can't run without it, so it is asked for on the way.
    const include = proposal.is_rule && this.#view.survey.proposals.find(({ kind }) => kind === "add_include");
    const steps = include ? [include, proposal] : [proposal];
    for (const step of steps.filter(({ warnings }) => warnings.length)) {
      const content = [h("p", step.summary), effects(step, { unfolded: true })];
      if (!(await confirmed(this.#view.element, step.headline, content, "Approve"))) return;
    }
    let decision;
    for (const step of steps) decision = await this.#send("approve", { finding_id: step.id });
    toast("Approved", () => this.undo(decision.id));
  }

  /** Dismiss a proposal, a question or one item of a proposal. */
  async dismiss({ id, if_dismissed: effect }, done = "Dismissed") {
    const decision = await this.#send("dismiss", { finding_id: id });
    toast(effect || done, () => this.undo(decision.id));
  }

  async leaveOut(proposal, item) {
    await this.dismiss(item, "Left out");
    const others = new Set(proposal.items.map(({ id }) => id));
    this.#view.reveal(this.#view.survey.proposals.find(({ items }) => items.some(({ id }) => others.has(id)))?.id);
  }

  /** Write a rule into the rulebook, in the place of a question's passage if there is one, and go to its proposal. */
  async writeRule(rule, question, onWritten) {
    const { next } = await this.#send("write_rule", { rule, finding_id: question?.id });
    onWritten?.();
    this.#view.reveal(next);
  }

  build(question) {
    return openBuilder(this.#view.element, this.#api, this, question);
  }

  async answer({ id }, value) {
    this.#view.reveal((await this.#send("answer", { finding_id: id, value })).next);
  }

  async askAgain({ id }) {
    this.#view.reveal((await this.#send("ask_again", { finding_id: id })).next);
  }

  async undo(id) {
    const decision = this.#view.survey.history.find((each) => each.id === id);
    if (decision?.guarded) {
      const content = [h("p", decision.summary), notice("warning", UNDO_WARNING)];
      if (!(await confirmed(this.#view.element, "Undo this?", content, "Undo"))) return;
    }
    await this.#send("undo", { decision_id: id });
    toast("Undone");
  }

  async #send(command, fields) {
    try {
      return await this.#api.call(command, fields);
    } finally {
      await this.#api.refresh();
    }
  }
}
