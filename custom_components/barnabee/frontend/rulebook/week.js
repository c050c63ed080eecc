// A rehearsal, drawn as a row for each day with a mark wherever the rule would have acted.

import { h, percent, show } from "../dom.js";
import { hourOfDay, moment, time, weekday } from "../format.js";
import { fold, notice } from "../widgets.js";

const MARKS_A_DAY = 96;
const MOST_LISTED = 100;

// The times come with the house's own offset, so the date and the clock can be read straight off them.
const dateOf = (at) => at.slice(0, 10);
const shareOfDay = (at) => (Number(at.slice(11, 13)) * 60 + Number(at.slice(14, 16))) / 1440;

/** Return an element that fills itself in once the rehearsal has run. */
export function rehearsal(api, id) {
  const element = h(".rehearsal", h("p.hint.pending", "Rehearsing on last week…"));
  api.call("rehearse", { finding_id: id }).then(
    (result) => show(element, report(result)),
    (error) => show(element, notice("error", error.message)),
  );
  return element;
}

function report({ summary, start, end, runs, warnings, conflicts, note }) {
  const listed = runs.slice(-MOST_LISTED).reverse();
  return [
    h("p", summary),
    start !== end && week(start, end, runs, summary),
    [...warnings.map(({ text }) => text), ...conflicts].map((text) => notice("warning", text)),
    runs.length > 0 &&
      fold(
        runs.length > MOST_LISTED ? `The last ${MOST_LISTED} runs` : "Each run",
        h(
          "ul.runs",
          listed.map((run) => h("li", h("span.hint", moment(run.at)), run.summary)),
        ),
        h("p.hint", note),
      ),
  ];
}

function week(start, end, runs, summary) {
  const rows = [];
  for (let at = Date.parse(dateOf(start)); at <= Date.parse(dateOf(end)); at += 86400e3) {
    const date = dateOf(new Date(at).toISOString());
    const from = date === dateOf(start) ? shareOfDay(start) : 0;
    const to = date === dateOf(end) ? shareOfDay(end) : 1;
    const own = runs.filter((run) => dateOf(run.at) === date);
    const covered = h(".covered", { style: { left: percent(from), width: percent(to - from) } });
    rows.push(h("span", weekday(date)), h(".track", covered, marks(own)), h("span.total", own.length || ""));
  }
  const hours = [0, 6, 12, 18].map((hour) => h("span", hourOfDay(hour)));
  return h(".week", { role: "img", "aria-label": summary }, rows, h(".hours", hours));
}

/** Runs too close to tell apart share a mark. */
function marks(runs) {
  const slots = new Map(runs.map((run) => [Math.floor(shareOfDay(run.at) * MARKS_A_DAY), run]));
  return [...slots.values()].map((run) =>
    h(".run", { title: `${time(run.at)}: ${run.summary}`, style: { left: percent(shareOfDay(run.at)) } }),
  );
}
