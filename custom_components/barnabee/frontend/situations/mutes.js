// Mute a sensor or a kind of situation, call a situation normal, and list both.

import { h } from "../dom.js";
import { moment } from "../format.js";
import { button, confirmed, field, toast } from "../widgets.js";
import { kindName } from "./kinds.js";

const HOURS = { "For an hour": 1, "For a day": 24, "For a week": 168, "Until I unmute it": undefined };

function describe({ kind, name }) {
  if (!kind) return `Everything from ${name}`;
  return `“${kindName(kind)}” from ${name ?? "any sensor"}`;
}

async function unmute(api, { sensor, kind }) {
  await api.call("unmute", { sensor, kind });
  await api.refresh();
}

export async function askToMute(view, api, { sensor, name, kind }) {
  const scopes = [
    { sensor, name, kind },
    { sensor, name, kind: null },
    { sensor: null, kind },
  ];
  const what = h(
    "select",
    scopes.map((scope) => h("option", describe(scope))),
  );
  const howLong = h(
    "select",
    Object.keys(HOURS).map((label) => h("option", { selected: HOURS[label] === 24 }, label)),
  );
  const limit = h("p.hint", "Leak, smoke, gas and carbon monoxide alarms are never muted.");
  if (!(await confirmed(view, "Mute", [field("What", what), field("How long", howLong), limit], "Mute"))) return;
  const scope = scopes[what.selectedIndex];
  await api.call("mute", { sensor: scope.sensor, kind: scope.kind, hours: HOURS[howLong.value] });
  await api.refresh();
  toast("Muted", () => unmute(api, scope));
}

export const muteRow = (api, mute) =>
  h(
    "li.row",
    h(".grow", h(".title", describe(mute)), h(".hint", mute.until ? `Ends: ${moment(mute.until)}` : "Until unmuted")),
    button("Unmute", () => unmute(api, mute), { "aria-label": `Unmute: ${describe(mute)}` }),
  );

export async function markNormal(api, { id }) {
  await api.call("normal", { situation_id: id });
  await api.refresh();
  toast("Taken as normal. You will still be told if it goes further.");
}

export function lessonRow(api, lesson) {
  const forget = async () => {
    await api.call("forget", { key: lesson.key, kind: lesson.kind });
    await api.refresh();
  };
  return h(
    "li.row",
    h(".grow", h(".title", describe(lesson))),
    button("Forget", forget, { "aria-label": `Forget: ${describe(lesson)}` }),
  );
}
