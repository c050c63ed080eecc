// One situation: what happened, the readings behind it, and what a model made of it.

import { h } from "../dom.js";
import { count, day, dotted, moment, number, time } from "../format.js";
import { button, chip, notice } from "../widgets.js";
import { amount, chart } from "./chart.js";
import { grade, kindName } from "./kinds.js";

export function detail(situation, { onMute, onNormal }) {
  const { summary, severity, assessment, evidence } = situation;
  const { tone, label } = grade(situation);
  return h(
    ".body",
    h("p.headline", summary),
    h(".facts", chip(tone, label), h("span.hint", dotted(when(situation), `Severity ${number(severity, 2)} out of 1`))),
    assessment?.text &&
      notice(
        "info",
        h("p", h("strong", "The model's view: "), assessment.text),
        assessment.actions.length > 0 &&
          h(
            "ul",
            assessment.actions.map((text) => h("li", text)),
          ),
      ),
    situation.teachable && h("div", button("That's normal", onNormal, { class: "tonal" })),
    evidence.map((each) => finding(each, onMute)),
  );
}

function when({ raised, closed }) {
  if (!closed) return dotted(moment(raised), "Still open");
  if (moment(closed) === moment(raised)) return moment(raised);
  return `${moment(raised)} to ${day(closed) === day(raised) ? time(closed) : moment(closed)}`;
}

function finding(each, onMute) {
  const { name, kind, value, unit, usual } = each;
  const facts = dotted(
    kindName(kind),
    value !== null && (unit || usual) && amount(value, unit),
    usual && `usually ${number(usual[0])} to ${amount(usual[1], unit)}`,
    each.count > 1 && !usual && count(each.count, "time"),
  );
  const mute = each.can_mute && button("Mute", () => onMute(each), { "aria-label": `Mute ${name}` });
  return h(".evidence", h(".bar", h(".grow", h("h3", name), h(".hint", facts)), mute), chart(each));
}
