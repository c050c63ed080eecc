// What Barnabee keeps apart from the house, and the user's corrections of that.

import { h, show, showEach } from "../dom.js";
import { count, dotted } from "../format.js";
import { button, card, fold, toast } from "../widgets.js";
import { pickEntity } from "./picker.js";

// For each reason: its heading, and what one such entity is.
const REASONS = {
  vehicle: ["Vehicles", "part of a vehicle"],
  setting: ["Settings and status lights", "a setting or a status light"],
  appliance: ["Parts of appliances and machines", "part of an appliance"],
  satellite: ["Voice satellites' own players", "a voice satellite's own player"],
  duplicate: ["TVs and speakers that appear twice", "a duplicate"],
  house: ["Put back in the house", "part of the house"],
};
const MEANING = "These stay out of “all the lights”, “the TV” and “is the house secure?”, and answer to their own names.";

export class ApartCard {
  #api;
  #folds = Object.keys(REASONS).map((reason) => {
    const [heading, list] = [h("span"), h("ul.rows")];
    return { reason, heading, list, element: fold(heading, list) };
  });

  constructor(api) {
    this.#api = api;
    const add = button("Keep something apart…", () => this.#add());
    const folds = this.#folds.map((each) => each.element);
    this.element = card("Kept apart from the house", h(".body.apart", h("p.hint", MEANING), folds, h(".choices", add)));
  }

  async load() {
    const rows = await this.#api.call("apart");
    for (const { reason, heading, list, element } of this.#folds) {
      const own = rows.filter((row) => row.taken_for === reason);
      show(heading, `${REASONS[reason][0]} (${own.length})`);
      showEach(list, own, (row) => this.#row(row));
      element.hidden = !own.length;
    }
  }

  #row({ name, area, entity_ids: ids, taken_for: reason, same_as: original, corrected, correctable }) {
    const facts = dotted(
      area,
      ids.length > 1 ? count(ids.length, "part") : ids[0],
      original && `The same as ${original}`,
      corrected && "Your choice",
      !correctable && "Needs a unique ID to be changed",
    );
    const [label, to, back] = corrected ? ["Let Barnabee decide", null, reason] : ["Part of the house", "house", null];
    const correct = () => this.#correct(name, ids, to, back);
    return h(
      "li.row",
      h(".grow", h(".title", name), h(".hint", facts)),
      correctable && button(label, correct, { "aria-label": `${label}: ${name}` }),
    );
  }

  async #add() {
    const options = Object.entries(REASONS).filter(([reason]) => reason !== "house");
    const reason = h("select", options.map(([value, [, one]]) => h("option", { value }, one)));
    const wording = { title: "Keep something apart", label: "Which entity", above: ["It is", reason] };
    const entity = await pickEntity(this.element, this.#api, wording);
    if (entity) await this.#correct(entity.name, [entity.entity_id], reason.value, null);
  }

  async #correct(name, ids, to, back) {
    const set = (reason) => this.#api.call("correct", { entity_ids: ids, taken_for: reason }).then(this.#api.refresh);
    await set(to);
    toast(to ? `${name} is now ${REASONS[to][1]}` : `Barnabee now decides what ${name} is`, () => set(back));
  }
}
