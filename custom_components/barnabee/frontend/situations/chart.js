// A sensor's readings against its usual range, or the hour of its activity against its usual day.
// The shapes stretch to the width that there is. The labels are HTML, so that they don't.

import { h, percent, svg } from "../dom.js";
import { hourOfDay, moment, number, time } from "../format.js";

const SPARE = 0.1;

export const amount = (value, unit) => `${number(value)}${unit ? ` ${unit}` : ""}`;

/** Draw a finding's evidence, or return null if it has none to draw. */
export function chart(finding) {
  if (finding.routine.length) return routine(finding);
  return finding.readings.length ? readings(finding) : null;
}

function readings({ name, unit, ongoing, readings: taken }) {
  const isSwitch = !unit && taken.every(({ value, low, high }) => (value === 0 || value === 1) && !low && !high);
  // A switch that is still on has been so until now.
  const now = { ...taken.at(-1), at: new Date().toISOString() };
  const points = isSwitch && ongoing && Date.now() > Date.parse(taken.at(-1).at) ? [...taken, now] : taken;
  const banded = isSwitch ? [] : points.filter(({ low, high }) => low !== null && high !== null);
  const values = [...points.map(({ value }) => value), ...banded.flatMap(({ low, high }) => [low, high])];
  const [least, most] = isSwitch ? [0, 1] : [Math.min(...values), Math.max(...values)];
  const [first, last] = [points[0], points.at(-1)];
  const span = Date.parse(last.at) - Date.parse(first.at);
  const x = ({ at }) => (span ? (Date.parse(at) - Date.parse(first.at)) / span : 1);
  const y = (value) => (most > least ? SPARE + (1 - 2 * SPARE) * ((most - value) / (most - least)) : 0.5);
  const word = (value) => (isSwitch ? ["Off", "On"][value] : amount(value, unit));

  const band = [...banded.map((p) => [x(p), y(p.high)]), ...banded.map((p) => [x(p), y(p.low)]).reverse()];
  const line = points.flatMap((p, at) => {
    const held = isSwitch && at > 0 ? [[x(p), y(points[at - 1].value)]] : [];
    return [...held, [x(p), y(p.value)]];
  });
  const isOdd = (p) => {
    if (isSwitch) return p.value === 1;
    return banded.length ? banded.includes(p) && (p.value < p.low || p.value > p.high) : p === last;
  };
  const dots = points.map((p) => {
    const style = { left: percent(x(p)), top: percent(y(p.value)) };
    return h(isOdd(p) ? ".dot.odd" : ".dot", { style, title: `${moment(p.at)}: ${word(p.value)}` });
  });
  const levels = [...new Set(isSwitch ? [1, 0] : [most, (most + least) / 2, least])];
  const clock = (at) => (span > 43200e3 ? moment(at) : time(at, span < 600e3 && { second: "2-digit" }));
  return figure({
    label: `${name} went from ${word(first.value)} to ${word(last.value)}`,
    levels: levels.map((value) => [y(value), word(value)]),
    shapes: [svg("polygon.band", { points: band.join(" ") }), svg("polyline.trace", { points: line.join(" ") })],
    dots,
    times: [span ? clock(first.at) : "", clock(last.at)],
    keys: banded.length ? { trace: "Reading", band: "Usual range", odd: "Outside it" } : {},
  });
}

function routine({ name, routine: shares, since }) {
  const width = 1 / shares.length;
  const bars = shares.map((share, at) => {
    const height = share * (1 - SPARE);
    return svg("rect.band", { x: at * width, y: 1 - height, width: width * 0.85, height });
  });
  const now = (Number(since.slice(11, 13)) * 60 + Number(since.slice(14, 16))) / 1440;
  return figure({
    label: `${name} was active at ${time(since)}, against its usual day`,
    levels: [
      [SPARE, "Daily"],
      [1, "Never"],
    ],
    shapes: [bars, svg("line.now", { x1: now, x2: now, y1: SPARE, y2: 1 })],
    dots: h(".dot.odd", { style: { left: percent(now), top: percent(SPARE) }, title: time(since) }),
    times: [0, 6, 12, 18, 24].map(hourOfDay),
    keys: { band: "Usually active", odd: "This time" },
  });
}

function figure({ label, levels, shapes, dots, times, keys }) {
  const rules = levels.map(([y]) => svg("line.rule", { x1: 0, x2: 1, y1: y, y2: y }));
  return h(
    ".chart",
    { role: "img", "aria-label": label },
    h(
      ".levels",
      levels.map(([y, text]) => h("span", { style: { top: percent(y) } }, text)),
    ),
    h(".plot", svg("svg", { viewBox: "0 0 1 1", preserveAspectRatio: "none" }, rules, shapes), dots),
    h(
      ".times",
      times.map((text) => h("span", text)),
    ),
    h(
      ".keys",
      Object.entries(keys).map(([shape, text]) => h("span", h(`i.${shape}`), text)),
    ),
  );
}
