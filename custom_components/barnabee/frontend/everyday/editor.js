// The dialogs that add or change an alarm, a reminder or a note.

import { h, show } from "../dom.js";
import { weekday } from "../format.js";
import { button, dialog, field, notice, toast } from "../widgets.js";

const DAYS = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"];
export const NOT_SAVED = "That couldn't be saved, so a restart may undo it. See Repairs.";

// 1 January 2024 was a Monday.
const dayName = (day) => weekday(`2024-01-0${DAYS.indexOf(day) + 1}`);

/** Show a form until `save` takes it. A refusal is shown in the dialog, so nothing that was typed is lost. */
function form(view, title, fields, save) {
  return dialog(view, title, (close) => {
    const problem = h("div");
    const submit = async () => {
      if (!element.reportValidity()) return;
      try {
        await save();
        close();
      } catch (error) {
        show(problem, notice("error", h("p", error.message)));
      }
    };
    const actions = h(".actions", button("Cancel", close), button("Save", submit, { class: "filled", type: "submit" }));
    const element = h("form.editor", fields, problem, actions);
    return element;
  });
}

export function editItem(view, api, { areas, longest }, item) {
  const [oldDate, oldTime] = item.wall?.split("T") ?? ["", ""];
  const waitsForPerson = item.id && !item.wall;
  const hasOwnRepeat = item.repeats && !item.repeat.length;
  const time = h("input", { type: "time", value: oldTime, required: true });
  const date = h("input", { type: "date", value: oldDate });
  const days = DAYS.map((day) => h("input", { type: "checkbox", value: day, checked: item.repeat.includes(day) }));
  const text = h("input", { value: item.text, maxlength: longest.item, required: item.kind === "reminder" });
  const area = h(
    "select",
    h("option", { value: "" }, item.by_phone ? "On the phone" : "Wherever somebody is"),
    areas.map(({ id, name }) => h("option", { value: id, selected: id === item.area }, name)),
  );
  const repeat = hasOwnRepeat
    ? h("p.hint", `It repeats ${item.repeats}.`)
    : h(
        "fieldset.days",
        h("legend", "Repeat on"),
        days.map((box) => h("label", box, dayName(box.value))),
      );
  const fields = [
    !waitsForPerson && [h(".pair", field("Time", time), field("Date (optional)", date)), repeat],
    field(item.kind === "alarm" ? "Label (optional)" : "What to say", text),
    field("Room", area),
  ];
  return form(view, `${item.id ? "Change" : "Add"} ${item.kind}`, fields, async () => {
    const changes = { id: item.id, kind: item.kind, text: text.value, area: area.value || null };
    const ticked = days.filter((box) => box.checked).map((box) => box.value);
    // Times that weren't touched aren't sent, so that a day that was skipped stays skipped.
    if (time.value !== oldTime || date.value !== oldDate || ticked.join() !== item.repeat.join()) {
      const isStale = ticked.length && date.value === oldDate;
      changes.at = date.value && !isStale ? `${date.value} ${time.value}` : time.value;
      if (!hasOwnRepeat) changes.repeat = ticked;
    }
    await api.call("save", { item: changes }).finally(api.refresh);
  });
}

export function editNote(view, api, { longest }, note = {}) {
  const example = "The spare fuse is in the blue tin";
  const text = h("input", { value: note.text, maxlength: longest.note, required: true, placeholder: example });
  const fields = [field("Note", text), h("p.hint", "Anybody who can talk to Barnabee can ask for it.")];
  return form(view, note.id ? "Change note" : "Add note", fields, async () => {
    const { saved } = await api.call("note", { text: text.value, note_id: note.id });
    await api.refresh();
    if (!saved) toast(NOT_SAVED);
  });
}
