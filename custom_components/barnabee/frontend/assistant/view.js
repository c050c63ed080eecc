// The Assistant view: a sentence to try, recent requests, misses, scheduled commands, and what is kept apart.

import { h, show, showEach } from "../dom.js";
import { capitalised, count, dotted, moment, number } from "../format.js";
import { button, card, empty, toast } from "../widgets.js";
import { ApartCard } from "./apart.js";
import { nameOffer } from "./names.js";
import { routeChip } from "./routes.js";
import { Trial } from "./trial.js";

const HISTORY_OFF = "Recent requests aren't kept. To keep them, open Barnabee's settings, then Configure and Talking.";
const NOT_SAVED = "Cancelled, but that couldn't be saved, so a restart may bring it back. See Repairs.";
// Nothing tells the panel when a scheduled command has run, so it looks again after each is due.
const [SOONEST_LOOK_MS, LATEST_LOOK_MS] = [3000, 3600e3];

/** A card with a list, and something to say while the list is empty. */
function listCard(title, iconName, build) {
  const [list, nothing] = [h("ul.rows"), h("div")];
  const fill = (items, whyEmpty) => {
    showEach(list, items, build);
    show(nothing, !items.length && empty(iconName, whyEmpty));
  };
  return { element: card(title, list, nothing), fill };
}

export class AssistantView {
  #api;
  #trial;
  #apart;
  #timer;
  #requests = listCard("Recent requests", "history", request);
  #misses = listCard("Not understood", "check-circle-outline", (miss) => this.#miss(miss));
  #scheduled = listCard("Scheduled commands", "clock-outline", (command) => this.#command(command));

  constructor(api) {
    this.#api = api;
    this.#trial = new Trial(api);
    this.#apart = new ApartCard(api);
    const first = h(".pane", this.#trial.element, this.#misses.element, this.#scheduled.element, this.#apart.element);
    this.element = h(".view.assistant", first, h(".pane", this.#requests.element));
  }

  async load() {
    const { keeps_history: keeps, requests, misses, scheduled, satellites } = await this.#api.call("activity");
    this.#trial.satellites = satellites;
    this.#requests.fill(requests, keeps ? "Nobody has asked Barnabee anything since it started." : HISTORY_OFF);
    this.#misses.fill(misses, "No recent request was missed.");
    this.#misses.element.hidden = !keeps;
    this.#scheduled.fill(scheduled, "Nothing is scheduled. Say “turn off the fan in ten minutes”, and it waits here.");
    clearTimeout(this.#timer);
    if (scheduled.length) {
      const wait = Math.max(Date.parse(scheduled[0].due) - Date.now(), 0) + SOONEST_LOOK_MS;
      this.#timer = setTimeout(this.#api.refresh, Math.min(wait, LATEST_LOOK_MS));
    }
    await Promise.all([this.#trial.load(), this.#apart.load()]);
  }

  #miss({ text, at, count: times, ...names }) {
    return h(
      "li.row.miss",
      h(".grow", h(".title", text), h(".hint", dotted(moment(at), times > 1 && count(times, "time")))),
      nameOffer(this.element, this.#api, names),
    );
  }

  #command({ id, due, summary }) {
    const cancel = async () => {
      const { saved } = await this.#api.call("cancel", { command_id: id }).finally(this.#api.refresh);
      toast(saved ? "Cancelled" : NOT_SAVED);
    };
    return h(
      "li.row",
      h(".grow", h(".title", capitalised(summary)), h(".hint", moment(due))),
      button("Cancel", cancel, { "aria-label": `Cancel: ${summary}` }),
    );
  }
}

function request({ text, reply, route, at, area, milliseconds, tokens }) {
  const took =
    milliseconds < 1000 ? `${number(milliseconds, milliseconds < 10 ? 1 : 0)} ms` : `${number(milliseconds / 1000)} s`;
  const facts = dotted(moment(at), area, took, tokens > 0 && count(tokens, "token"));
  return h("li.row.request", h(".grow", h(".title", text), h(".reply", reply), h(".hint", facts)), routeChip(route));
}
