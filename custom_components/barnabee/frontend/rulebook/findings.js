// One proposal or question, as a row that opens to show what there is to decide.

import { h } from "../dom.js";
import { capitalised } from "../format.js";
import { button, chip, fold, icon, notice } from "../widgets.js";
import { STATUSES } from "./statuses.js";
import { rehearsal } from "./week.js";

export function proposalRow(proposal, api, decisions) {
  const { id, passage, summary, link, reading, replaces } = proposal;
  const status = proposal.drifted ? "drifted" : "proposed";
  const headline = summary.startsWith(proposal.headline) ? "Setup" : proposal.headline;
  const title = proposal.about_rule ? passage : summary;
  const isBundle = proposal.items.length > 1;
  return row(proposal, status, headline, [title, replaces && h("span.hint.replaces", `Replaces: ${replaces}`)], () => [
    proposal.is_rule && h("p", h("strong", "Barnabee reads this as: "), reading || summary),
    proposal.is_rule && reading && h("p", h("strong", "In your home: "), summary),
    proposal.about_rule && !proposal.is_rule && h("p", summary),
    !proposal.about_rule && !isBundle && passage && h("blockquote", passage),
    proposal.read_by_model && notice("info", "A model read this passage. Check that it says what you meant."),
    proposal.assumptions.map((text) => h("p.hint.assumption", icon("information-outline"), capitalised(text))),
    proposal.is_rule && rehearsal(api, id),
    isBundle && items(proposal, decisions),
    effects(isBundle ? { ...proposal, changes: [] } : proposal, {
      unfolded: !isBundle && proposal.diff.startsWith("@@"),
    }),
    proposal.if_dismissed && h("p.hint", `If you dismiss this: ${proposal.if_dismissed}`),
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

function items(proposal, decisions) {
  const itemRow = (item) =>
    h(
      "li",
      h("span.grow", item.change),
      button("Leave out", () => decisions.leaveOut(proposal, item), { "aria-label": `Leave out: ${item.change}` }),
    );
  return h("ul.items", proposal.items.map(itemRow));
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
  const readings = question.readings.map((reading, at) => {
    const skipped = question.skipped[at].map((words) => h("del", words));
    return h(
      "li",
      h("span.grow", reading, skipped.length > 0 && h("span.hint.skipped", "Leaves out ", skipped)),
      button("Use this", () => decisions.writeRule(reading, question), {
        class: "tonal",
        "aria-label": `Use: ${reading}`,
      }),
    );
  });
  return row(question, "question", "Question", question.passage, () => [
    h("p", question.question),
    question.cause && answers.length === 0 && h("p.hint.assumption", icon("information-outline"), question.cause),
    answers.length > 0 && h(".choices", answers),
    readings.length > 0 && [h("p", h("strong", "Did you mean one of these?")), h("ul.items", readings)],
    h(
      ".actions",
      button("Dismiss", () => decisions.dismiss(question)),
      question.buildable && button("Build the rule", () => decisions.build(question), { class: "tonal" }),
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
