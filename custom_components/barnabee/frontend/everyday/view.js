// The Everyday view: the alarms, reminders and notes of the house.

import { h, show, showEach } from "../dom.js";
import { capitalised, day, dotted, moment } from "../format.js";
import { button, card, chip, confirmed, empty, icon, toast } from "../widgets.js";
import { editItem, editNote, NOT_SAVED } from "./editor.js";

function listCard(title, noun, iconName, example, add, build) {
  const [list, nothing] = [h("ul.rows"), h("div")];
  const fill = (items) => {
    showEach(list, items, build);
    show(nothing, !items.length && empty(iconName, `None yet. Say “${example}”.`));
  };
  const footer = h(".add", button([icon("plus"), `Add ${noun}`], add));
  return { element: card(title, list, nothing, footer), fill };
}

const rowButton = (label, iconName, about, task) =>
  button(icon(iconName), task, { "aria-label": `${label}: ${about}`, title: label, class: "small" });

export class EverydayView {
  #api;
  #data = { areas: [], longest: {} };
  #alarms = this.#itemCard("Alarms", "alarm", "alarm", "wake me at seven on weekdays");
  #reminders = this.#itemCard("Reminders", "reminder", "bell-outline", "remind me to call Mum at five");
  #notes = listCard(
    "Notes",
    "note",
    "note-text-outline",
    "remember that the spare fuse is in the blue tin",
    () => editNote(this.element, this.#api, this.#data),
    (note) => this.#note(note),
  );

  constructor(api) {
    this.#api = api;
    const first = h(".pane", this.#alarms.element, this.#reminders.element);
    this.element = h(".view.everyday", first, h(".pane", this.#notes.element));
  }

  async load() {
    this.#data = await this.#api.call("read");
    const names = new Map(this.#data.areas.map(({ id, name }) => [id, name]));
    const items = this.#data.items.map((item) => ({ ...item, room: names.get(item.area), when: when(item) }));
    this.#alarms.fill(items.filter(({ kind }) => kind === "alarm"));
    this.#reminders.fill(items.filter(({ kind }) => kind === "reminder"));
    this.#notes.fill(this.#data.notes);
  }

  #itemCard(title, kind, iconName, example) {
    const add = () => this.#edit({ kind, repeat: [] });
    return listCard(title, kind, iconName, example, add, (item) => this.#item(item));
  }

  #edit(item) {
    return editItem(this.element, this.#api, this.#data, item);
  }

  #item(item) {
    const about = dotted(item.when, item.text);
    const cancel = () => this.#api.call("cancel", { item_id: item.id }).finally(this.#api.refresh);
    const remove = async () => {
      if (await confirmed(this.element, `Delete this ${item.kind}?`, h("p", about), "Delete")) await cancel();
    };
    const facts = dotted(
      item.repeats && capitalised(item.repeats),
      item.at && item.person_name && `For ${item.person_name}`,
      item.by_phone ? "On the phone" : item.room,
    );
    const state = item.kind === "reminder" ? "Due" : item.ringing ? "Ringing" : "Snoozed";
    return h(
      "li.row",
      h(".grow", h(".title", item.when), item.text && h("div", capitalised(item.text)), facts && h(".hint", facts)),
      item.sounding
        ? [chip("warning", state), button("Stop", cancel, { "aria-label": `Stop: ${about}` })]
        : [
            rowButton("Change", "pencil-outline", about, () => this.#edit(item)),
            rowButton("Delete", "delete-outline", about, remove),
          ],
    );
  }

  #note(note) {
    const restore = () => this.#api.call("note", { text: note.text }).finally(this.#api.refresh);
    const forget = async () => {
      const { saved } = await this.#api.call("forget", { note_id: note.id }).finally(this.#api.refresh);
      toast(saved ? "Note deleted" : NOT_SAVED, restore);
    };
    return h(
      "li.row",
      h(".grow", h("div", capitalised(note.text)), h(".hint", day(note.at))),
      rowButton("Change", "pencil-outline", note.text, () => editNote(this.element, this.#api, this.#data, note)),
      rowButton("Delete", "delete-outline", note.text, forget),
    );
  }
}

const when = ({ at, person_name: name }) => (at ? moment(at) : `When ${name ?? "somebody"} gets home`);
