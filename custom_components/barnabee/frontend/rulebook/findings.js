// One proposal or question, as a row that opens to show what there is to decide.

import { h } from "../dom.js";
import { capitalised } from "../format.js";
import { button, chip, fold, icon, notice } from "../widgets.js";
import { STATUSES } from "./statuses.js";
import { rehearsal } from "./week.js";

export function proposalRow(proposal, api, decisions) {
  const { id, passage, summary, link } = proposal;
  const status = proposal.drifted ? "drifted" : "proposed";
  const headline = summary.startsWith(proposal.headline) ? "Setup" : proposal.headline;
  return row(proposal, status, headline, proposal.is_rule ? passage : summary, () => [
    proposal.is_rule && h("p", h("strong", "Barnabee reads this as: "), summary),
    !proposal.is_rule && passage && h("blockquote", passage),
    proposal.read_by_model && notice("info", "A model read this passage. Check that it says what you meant."),
    proposal.assumptions.map((text) => h("p.hint.assumption", icon("information-outline"), capitalised(text))),
    proposal.is_rule && rehearsal(api, id),
    effects(proposal, { unfolded: proposal.diff.startsWith("@@") }),
    h(
      ".actions",
      proposal.answered && button("Ask me again", () => decisions.askAgain(proposal)),
      proposal.dismissible && button("Dismiss", () => decisions.dismiss(proposal)),
      link
        ? h("a.button.filled", { href: link }, "Set up")
        : button("Approve", () => decisions.approve(proposal), { class: "filled" }),
    ),
  ]);
}

/** What approving would change, and the warnings about it. */
export function effects({ warnings, changes, diff, summary }, { unfolded = false } = {}) {
  const unsaid = changes.filter((text) => !summary.includes(text));
  const lines = diff.split("\n").map((line) => {
    const tone = diff.startsWith("@@") && { "+": "good", "-": "error" }[line[0]];
    return h("div", { class: tone }, line);
  });
  const list =
    unsaid.length > 0 &&
    h(
      "ul",
      unsaid.map((text) => h("li", text)),
    );
  const exact = diff && fold("What will change", list, h("pre", { tabindex: 0 }, lines));
  if (exact) exact.open = unfolded;
  return [warnings.map((text) => notice("warning", text)), exact || list];
}

export function questionRow(question, decisions) {
  const answers = question.choices.map(({ value, label }) =>
    button(label, () => decisions.answer(question, value), { class: "tonal" }),
  );
  return row(question, "question", "Question", question.passage, () => [
    h("p", question.question),
    answers.length > 0 && h(".choices", answers),
    h(
      ".actions",
      button("Dismiss", () => decisions.dismiss(question)),
    ),
  ]);
}

function row({ id, ignored }, status, headline, title, body) {
  const summary = h(
    "summary",
    h(`span.badge.${STATUSES[status].tone}`, icon(STATUSES[status].icon)),
    h("span.grow", h("span.hint", headline, ignored && chip("plain", "Ignored in Repairs")), h("span.title", title)),
    icon("chevron-down"),
  );
  const element = h("details.finding", { "data-id": id }, summary);
  // A rehearsal reads a week of history, so it waits until somebody looks.
  element.addEventListener("toggle", () => element.append(h(".body", body())), { once: true });
  return element;
}
