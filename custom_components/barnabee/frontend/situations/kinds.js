// How each kind and grade of situation is named and shown.

import { capitalised } from "../format.js";

const WORTH_TELLING = 0.4;
const KINDS = {
  leak: ["water-alert", "Leak"],
  smoke: ["smoke-detector-alert", "Smoke"],
  gas: ["gas-cylinder", "Gas"],
  carbon_monoxide: ["molecule-co", "Carbon monoxide"],
  hot: ["thermometer-chevron-up", "Too hot"],
  cold: ["thermometer-chevron-down", "Too cold"],
  humid: ["water-percent", "Too humid"],
  dry: ["water-off-outline", "Too dry"],
  high: ["trending-up", "High reading"],
  low: ["trending-down", "Low reading"],
  running: ["water-pump", "Water left running"],
  burst: ["pipe-leak", "Burst pipe"],
  left_on: ["stove", "Left on"],
  left_open: ["door-open", "Left open"],
  stopped: ["fridge-off-outline", "Stopped running"],
  inactivity: ["account-question-outline", "Nobody has stirred"],
  stuck: ["gauge-empty", "Stuck sensor"],
  battery: ["battery-alert-variant-outline", "Low battery"],
  unusual_hour: ["clock-alert-outline", "Activity at an unusual hour"],
  while_away: ["home-export-outline", "Activity while away"],
  silent: ["access-point-off", "Gone silent"],
  outage: ["lan-disconnect", "Outage"],
  fault: ["wrench-outline", "Sensor fault"],
};

export const kindIcon = (kind) => KINDS[kind]?.[0] ?? "alert-outline";

export const kindName = (kind) => KINDS[kind]?.[1] ?? capitalised(kind.replaceAll("_", " "));

export function grade({ urgent, severity }) {
  if (urgent) return { tone: "error", label: "Urgent" };
  return severity >= WORTH_TELLING ? { tone: "warning", label: "Worth knowing" } : { tone: "plain", label: "Minor" };
}
