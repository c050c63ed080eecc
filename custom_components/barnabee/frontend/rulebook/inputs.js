// The builder's inputs. Each takes a value, and a function to call with the next one.

import { h } from "../dom.js";

const UNITS = { seconds: 1, minutes: 60, hours: 3600, days: 86400 };
const WEEKDAYS = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];
const MONTHS = Array.from({ length: 12 }, (_, at) => new Date(2000, at).toLocaleString("en", { month: "long" }));

const pad = (number) => String(number).padStart(2, "0");
const numberIn = (input) => (input.value === "" ? null : Number(input.value));

/** A list of `{label, value, group}`, with one of them chosen. With none chosen, it shows the placeholder. */
export function select(options, chosen, set, attributes = {}, placeholder = "Choose…") {
  const groups = new Map();
  options.forEach((option, at) => {
    const element = h("option", { value: at, selected: option === chosen }, option.label);
    groups.set(option.group, [...(groups.get(option.group) ?? []), element]);
  });
  const onchange = ({ target }) => set(structuredClone(options[target.value].value));
  return h(
    "select",
    { ...attributes, onchange },
    !chosen && h("option", { selected: true, disabled: true, value: "" }, placeholder),
    [...groups].map(([label, elements]) => (label ? h("optgroup", { label }, elements) : elements)),
  );
}

function pick(values, value, set, attributes) {
  const options = Object.entries(values).map(([label, each]) => ({ label, value: each }));
  const chosen = options.find((each) => each.value === value);
  return select(options, chosen, set, attributes);
}

const number = (value, set, attributes) =>
  h("input", { type: "number", step: "any", value, ...attributes, oninput: ({ target }) => set(numberIn(target)) });

const text = (value, set, attributes) =>
  h("input", { type: "text", value, ...attributes, oninput: ({ target }) => set(target.value) });

function span(seconds, set, attributes) {
  let unit = seconds ? (Object.values(UNITS).findLast((each) => seconds % each === 0) ?? 1) : UNITS.minutes;
  let count = seconds ? seconds / unit : null;
  const update = () => set(count === null ? null : Math.abs(count) * unit);
  const unitLabel = { "aria-label": `${attributes["aria-label"]}: unit` };
  return h(
    ".pair",
    number(count, (next) => update((count = next)), { ...attributes, min: 0 }),
    pick(UNITS, unit, (next) => update((unit = next)), unitLabel),
  );
}

function offset(seconds, set, attributes) {
  let [size, sign] = [Math.abs(seconds), seconds > 0 ? 1 : -1];
  const update = () => set(size ? size * sign : null);
  const element = span(size, (next) => update((size = next)), attributes);
  element.append(
    pick({ before: -1, after: 1 }, sign, (next) => update((sign = next)), { "aria-label": "Before or after" }),
  );
  return element;
}

/** A day of the year, as month * 100 + day. */
function date(value, set, attributes) {
  let [month, day] = value ? [Math.floor(value / 100), value % 100] : [null, null];
  const update = () => set(month && day >= 1 && day <= 31 ? month * 100 + day : null);
  const months = Object.fromEntries(MONTHS.map((name, at) => [name, at + 1]));
  return h(
    ".pair",
    number(day, (next) => update((day = next)), { ...attributes, min: 1, max: 31, step: 1 }),
    pick(months, month, (next) => update((month = next)), { "aria-label": `${attributes["aria-label"]}: month` }),
  );
}

function weekdays(days, set, attributes) {
  const update = () => set(boxes.flatMap((box, at) => (box.checked ? [at] : [])));
  const boxes = WEEKDAYS.map((_, at) => h("input", { type: "checkbox", checked: days.includes(at), onchange: update }));
  const labelled = boxes.map((box, at) => h("label.flag", box, WEEKDAYS[at]));
  return h(".choices", { role: "group", ...attributes }, labelled);
}

/** A number, or else words such as a colour. */
function value(held, set, attributes) {
  const parsed = (words) => (words.trim() === "" ? null : Number.isFinite(Number(words)) ? Number(words) : words);
  return text(held, (words) => set(parsed(words)), attributes);
}

export function clock({ hour, minute }, set, attributes) {
  const oninput = ({ target }) => {
    const [hours, minutes] = target.value ? target.value.split(":").map(Number) : [null, null];
    set({ hour: hours, minute: minutes, exact: true });
  };
  return h("input", { type: "time", value: hour !== null && `${pad(hour)}:${pad(minute)}`, ...attributes, oninput });
}

export const INPUTS = { number, text, span, offset, date, weekdays, value };
