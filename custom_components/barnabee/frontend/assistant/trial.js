// Try a sentence, and see what Barnabee would do with it. Nothing is done.

import { h, showEach } from "../dom.js";
import { capitalised, count, dotted, moment } from "../format.js";
import { button, card, chip, fold, icon } from "../widgets.js";
import { nameOffer } from "./names.js";
import { routeChip, routeMeaning } from "./routes.js";

const STEPS = {
  command: ["play-circle-outline", "Would"],
  question: ["chat-question-outline", "Would answer a question:"],
  clarification: ["help-circle-outline", "Would ask:"],
  missing: ["magnify-close", "Would say:"],
  refusal: ["cancel", "Would refuse:"],
  skill: ["star-four-points-outline", "Would:"],
  remark: ["chat-outline", "Would take it as:"],
};

export class Trial {
  #api;
  #tried;
  #text = h("input", { "aria-label": "Sentence", placeholder: "Turn off the lights downstairs", maxlength: 2000 });
  #device = h("select", { "aria-label": "Where it is said", hidden: true });
  #result = h("div", { "aria-live": "polite" });

  constructor(api) {
    this.#api = api;
    const submit = button("Try", () => this.#try(), { type: "submit", class: "filled" });
    const hint = h("p.hint", "See what Barnabee would do. Nothing is switched, and no model is called.");
    this.element = card(
      "Try a sentence",
      h(".body", hint, h("form.trial", this.#text, this.#device, submit), this.#result),
    );
  }

  set satellites(satellites) {
    const options = [{ device_id: "", name: "Typed, in no room" }, ...satellites];
    showEach(this.#device, options, ({ device_id: id, name }) => h("option", { value: id }, name));
    this.#device.hidden = !satellites.length;
  }

  #try() {
    const text = this.#text.value.trim();
    this.#tried = text ? { text, device_id: this.#device.value || undefined } : null;
    return this.load();
  }

  /** Explain the last sentence again, since a new alias may have changed its meaning. */
  async load() {
    const tried = this.#tried;
    const results = tried ? [await this.#api.call("explain", tried)] : [];
    if (tried === this.#tried) showEach(this.#result, results, (result) => this.#explanation(result));
  }

  #explanation({ route, topic, heard_as: heard, plan, unread, unknown, hidden, context, context_entities: entities }) {
    return h(
      ".explanation",
      h(".facts", routeChip(route), topic && chip("plain", `Topic: ${topic}`), h("span.hint", routeMeaning(route))),
      heard && h("p.hint", `Taken by its sound for “${heard}”`),
      plan.map(step),
      unread && ["none", "model"].includes(route) && h("p.hint", `Words that Barnabee can't account for: “${unread}”`),
      (unknown || hidden.length > 0) && nameOffer(this.element, this.#api, { unknown, hidden }),
      fold(`What a model would be told (${count(entities.length, "device")})`, h("pre", { tabindex: 0 }, context)),
    );
  }
}

function step({ kind, summary, at, until, needs_confirmation: asks, entity_ids: ids = [] }) {
  const [iconName, lead] = STEPS[kind] ?? ["circle-small", `${capitalised(kind)}:`];
  const facts = dotted(
    at && moment(at),
    until && `Ends: ${moment(until)}`,
    asks && "Asks for a yes first",
    ids.join(", "),
  );
  return h(".step", icon(iconName), h(".grow", h("div", `${lead} ${summary}`), facts && h(".hint", facts)));
}
