// Times and numbers, in the user's format. Times are the house's own, like those in Barnabee's sentences.

let language = "en";
let clock = {};

export function useLocale({ locale, config }) {
  language = locale.language === "en" && navigator.language.startsWith("en") ? navigator.language : locale.language;
  const own = { 12: "h12", 24: "h23" }[locale.time_format];
  const source = locale.time_format === "system" ? undefined : locale.language;
  const hourCycle = own ?? new Intl.DateTimeFormat(source, { hour: "numeric" }).resolvedOptions().hourCycle;
  clock = { timeZone: config.time_zone, hourCycle };
}

const formats = new Map();

function format(at, options, locale = language) {
  const key = JSON.stringify([locale, clock, options]);
  if (!formats.has(key)) formats.set(key, new Intl.DateTimeFormat(locale, { ...clock, ...options }));
  return formats.get(key).format(new Date(at));
}

const isTwelveHour = () => clock.hourCycle === "h12";

export const time = (at, options) =>
  format(at, { hour: isTwelveHour() ? "numeric" : "2-digit", minute: "2-digit", ...options });

export const hourOfDay = (hour) =>
  time(hour * 3600e3, { timeZone: "UTC", minute: isTwelveHour() ? undefined : "2-digit" });

/** The weekday of a calendar date such as "2026-12-25". */
export const weekday = (date) => format(date, { weekday: "short", timeZone: "UTC" });

const dayNumber = (at) => Date.parse(`${format(at, { dateStyle: "medium" }, "en-US")} UTC`) / 86400e3;

export function day(at) {
  const ahead = dayNumber(at) - dayNumber(Date.now());
  const year = Math.abs(ahead) > 300 ? "numeric" : undefined;
  const near = { "-1": "Yesterday", 0: "Today", 1: "Tomorrow" }[ahead];
  return near ?? format(at, { weekday: "short", day: "numeric", month: "short", year });
}

export const moment = (at) => `${day(at)}, ${time(at)}`;

export const number = (value, digits = Math.abs(value) < 1 ? 3 : 1) =>
  value.toLocaleString(language, { maximumFractionDigits: digits });

export const count = (amount, noun) => `${number(amount, 0)} ${noun}${amount === 1 ? "" : "s"}`;

export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

export const dotted = (...parts) => parts.filter(Boolean).join(" · ");
