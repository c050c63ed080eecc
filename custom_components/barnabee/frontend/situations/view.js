// The Situations view: a timeline to search, and beside it the chosen situation, the floor plan and the mutes.

import { h, show, showEach } from "../dom.js";
import { day, dotted, time } from "../format.js";
import { button, card, empty, icon } from "../widgets.js";
import { detail } from "./detail.js";
import { floorPlan, zoneName } from "./floor-plan.js";
import { grade, kindIcon } from "./kinds.js";
import { askToMute, lessonRow, markNormal, muteRow } from "./mutes.js";

const PAGE = 50;
const NARROWEST_PLAN = 320;
const TYPING_MS = 300;

export class SituationsView {
  #api;
  #plan;
  #zone = null;
  #limit = PAGE;
  #chosen;
  #typing;
  #query = h("input", {
    type: "search",
    maxlength: 500,
    "aria-label": "Search",
    placeholder: "Search: leak upstairs last week",
  });
  #minor = h("input", { type: "checkbox", onchange: () => this.#search() });
  #zoneFilter = h("span");
  #list = h(".timeline");
  #nothing = h("div");
  #more = button("Show older", () => this.#search(this.#limit + PAGE), { hidden: true, class: "more" });
  #detail = h("div");
  #drawing = h(".body.plan");
  #mutes = h("ul.rows");
  #lessons = h("ul.rows");
  #detailCard = card("Situation", this.#detail);
  #mutesCard = card("Muted", this.#mutes);
  #lessonsCard = card("Taken as normal", this.#lessons);

  constructor(api) {
    this.#api = api;
    this.#query.addEventListener("input", () => {
      clearTimeout(this.#typing);
      this.#typing = setTimeout(() => this.#search(), TYPING_MS);
    });
    const filters = h(".filters", this.#query, h("label", this.#minor, "Minor ones too"), this.#zoneFilter);
    const timeline = card("Timeline", filters, this.#list, this.#nothing, this.#more);
    const back = button([icon("arrow-left"), "Timeline"], () => this.#goBack(), { class: "back" });
    window.addEventListener("popstate", () => history.state?.situation || this.#backToList());
    this.#detailCard.classList.add("detail");
    this.#detailCard.hidden = this.#mutesCard.hidden = this.#lessonsCard.hidden = true;
    const beside = [back, this.#detailCard, card("Floor plan", this.#drawing), this.#mutesCard, this.#lessonsCard];
    this.element = h(".view.situations", h(".pane", timeline), h(".pane", beside));
  }

  async load({ opened }) {
    if (opened || !this.#plan) this.#plan = await this.#api.call("floor_plan");
    const filters = { query: this.#query.value.trim(), zone: this.#zone, minor: this.#minor.checked };
    const { situations, more, mutes, lessons } = await this.#api.call("search", { ...filters, limit: this.#limit });
    const id = (situations.find((each) => each.id === this.#chosen) ?? situations[0])?.id;
    const shown = id && (await this.#api.call("get", { situation_id: id }));

    this.#showTimeline(situations, id);
    const why = filters.query || filters.zone ? "Nothing matches." : "Nothing out of the ordinary has happened.";
    show(this.#nothing, !situations.length && empty("shield-check-outline", why));
    this.#more.hidden = !more;
    showEach(this.#detail, shown ? [shown] : [], (situation) =>
      detail(situation, {
        onMute: (finding) => askToMute(this.element, this.#api, finding),
        onNormal: () => markNormal(this.#api, situation),
      }),
    );
    this.#detailCard.hidden = !shown;
    this.#showPlan(situations, shown);
    showEach(this.#mutes, mutes, (mute) => muteRow(this.#api, mute));
    this.#mutesCard.hidden = !mutes.length;
    showEach(this.#lessons, lessons, (lesson) => lessonRow(this.#api, lesson));
    this.#lessonsCard.hidden = !lessons.length;
  }

  #search(limit = PAGE) {
    this.#limit = limit;
    return this.#api.refresh();
  }

  #showTimeline(situations, shownId) {
    const items = situations.flatMap((each, at) => {
      const heading = day(each.raised);
      return at > 0 && heading === day(situations[at - 1].raised) ? [each] : [{ heading }, each];
    });
    showEach(this.#list, items, (item) => (item.heading ? h("h3", item.heading) : this.#entry(item)));
    for (const entry of this.#list.querySelectorAll(".entry")) {
      entry.setAttribute("aria-current", entry.dataset.id === shownId);
    }
  }

  #entry(situation) {
    const { id, raised, kind, summary, zones, closed } = situation;
    const { tone, label } = grade(situation);
    const where = zones.map((zone) => zoneName(this.#plan, zone)).join(", ");
    return h(
      "button.entry",
      { "data-id": id, onclick: () => this.#choose(id) },
      h(`span.badge.${tone}`, icon(kindIcon(kind))),
      h(
        "span.grow",
        h("span.title", summary),
        h("span.hint", dotted(time(raised), where, label, !closed && "Still open")),
      ),
    );
  }

  #showPlan(listed, shown) {
    const focused = this.#drawing.querySelector(":focus")?.dataset.zone;
    const picked = this.#zone;
    const onPick = (zone) => {
      this.#zone = zone === picked ? null : zone;
      this.#goBack();
      this.#search();
    };
    const widest = Math.max(this.#drawing.clientWidth, NARROWEST_PLAN);
    show(this.#drawing, floorPlan(this.#plan, { listed, shown, picked, onPick, widest }));
    [...this.#drawing.querySelectorAll(".zone")].find(({ dataset }) => dataset.zone === focused)?.focus();
    showEach(this.#zoneFilter, picked ? [picked] : [], () =>
      button([`In or next to ${zoneName(this.#plan, picked)}`, icon("close")], () => onPick(picked), {
        class: "tonal",
      }),
    );
  }

  /** Where there is room for only one of them, the situation takes the timeline's place. */
  async #choose(id) {
    this.#chosen = id;
    await this.#api.refresh();
    this.element.classList.add("chosen");
    if (!this.#list.offsetParent) {
      // The phone's own Back then returns to the timeline.
      if (!history.state?.situation) history.pushState({ ...history.state, situation: true }, "");
      this.#detailCard.firstChild.focus();
    }
    this.#detailCard.parentNode.scrollTop = this.element.scrollTop = 0;
  }

  #goBack() {
    if (history.state?.situation) history.back();
    this.#backToList();
  }

  #backToList() {
    this.element.classList.remove("chosen");
    this.#list.querySelector("[aria-current=true]")?.focus();
  }
}
