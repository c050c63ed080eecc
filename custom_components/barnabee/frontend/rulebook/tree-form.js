// A form that edits a rule's tree in place. Barnabee describes the tree's types, so this knows only a few by name.

import { h, show } from "../dom.js";
import { button, fold, icon } from "../widgets.js";
import { INPUTS, clock, select } from "./inputs.js";

const VERBS_WITH_SETTING = ["set", "raise", "lower", "scale"];
const VERBS_WITH_VALUE = ["arm", "add_item", "remove_item", "complete_item", "play", ...VERBS_WITH_SETTING];

/** Return what tells a value from the other options of its field. A fact goes by its claim. */
const kindOf = (value) => (value?.type === "Fact" ? kindOf(value.claim) : (value?.type ?? value));

const isSame = (first, second) => JSON.stringify(first) === JSON.stringify(second);

const nounKey = ({ name, place, quantity }) => [name?.toLowerCase(), place.toLowerCase(), quantity].join();

function isNeeded(record, { name }) {
  if (record.type === "Fact") return name !== "claim";
  if (record.type !== "Action" || name === "verb") return true;
  return (name === "value" ? VERBS_WITH_VALUE : VERBS_WITH_SETTING).includes(record.verb);
}

/** After a change to an action's verb or setting, start again with what depends on it. */
function tidy(action, changed, fits) {
  if (changed === "verb") action.setting = (VERBS_WITH_SETTING.includes(action.verb) && fits?.setting?.[0]) || null;
  if (changed !== "verb" && changed !== "setting") return action;
  return Object.assign(action, { value: null, unit: fits?.percentages?.includes(action.setting) ? "percent" : null });
}

export class TreeForm {
  #types;
  #things;
  #tree;
  #onChange;
  #unfolded = new Map();
  element = h(".tree");

  constructor({ types, things }, tree, onChange) {
    [this.#types, this.#things, this.#tree, this.#onChange] = [types, things, tree, onChange];
    this.#draw();
  }

  /** Draw it all again, since a choice changes which fields there are. The focus stays where it was. */
  #draw() {
    const focused = this.element.getRootNode().activeElement?.dataset.path;
    show(this.element, this.#list(this.#tree, this.#types.Tree[0], { path: "" }));
    if (focused) this.element.querySelector(`[data-path="${focused}"]`)?.focus();
  }

  #chosen(change) {
    return (value) => {
      change(value);
      this.#draw();
      this.#onChange();
    };
  }

  #list(record, field, place) {
    const [items, path] = [record[field.name], `${place.path}.${field.name}`];
    const adding = { class: "add", "data-path": path, "aria-label": `Add to: ${field.label}` };
    const entries = items.map((_, at) => {
      const remove = this.#chosen(() => items.splice(at, 1));
      const removing = { class: "remove", "aria-label": `Remove from: ${field.label}` };
      const parts = { main: [], more: [] };
      this.#slot(items, at, field, { ...place, path: `${path}.${at}`, parts, bare: true });
      const entry = h(".fields", parts.main, this.#more(parts, `${path}.${at}`));
      return h(".item", entry, button(icon("close"), remove, removing));
    });
    return h(
      `fieldset.list-${field.name}`,
      h("legend", field.label),
      entries,
      this.#adder(
        items,
        field,
        place,
        this.#chosen((value) => items.push(value)),
        adding,
      ),
    );
  }

  #adder(items, { name, options }, place, add, attributes) {
    if (options.length > 1)
      return select(options, null, add, attributes, name === "statements" ? "Add a sentence…" : "Add…");
    if (name !== "actions") return button("Add", () => add(structuredClone(options[0].value)), attributes);
    // The only action that can follow another is a setting for what was just turned on.
    const canSet = items.length === 1 && items[0].verb === "turn_on" && place.fits?.setting?.length > 0;
    const setting = () => tidy({ ...options[0].value, verb: "set" }, "verb", place.fits);
    return canSet && button("Add a setting", () => add(setting()), attributes);
  }

  #more({ more, isSet }, path) {
    if (!more.length) return null;
    const element = fold("More", h(".fields", more));
    element.open = this.#unfolded.get(path) ?? Boolean(isSet);
    element.addEventListener("toggle", () => this.#unfolded.set(path, element.open));
    return element;
  }

  /** Add the inputs for `holder[key]` to the parts of the item that it is in. */
  #slot(holder, key, field, place) {
    const value = holder[key];
    const attributes = { "aria-label": field.label, "data-path": place.path };
    const add = (input) =>
      place.parts.main.push(place.bare ? h(".kind", input) : h(".field", h("span", field.label), input));
    const options = this.#optionsFor(field, value, place.fits);
    const typed = (next) => {
      holder[key] = next ?? field.default;
      this.#onChange();
    };
    if (options.length > 1 || (options.length === 1 && !options[0].value?.type)) {
      const chosen = options.find((option) => kindOf(option.value) === kindOf(value));
      const set = (next) => {
        holder[key] = next;
        if (holder.type === "Action") tidy(holder, key, place.fits);
      };
      add(select(options, chosen, this.#chosen(set), attributes));
    } else if (field.control === "flag") {
      const box = h("input", { type: "checkbox", checked: value, onchange: () => typed(box.checked) });
      place.parts.main.push(h("label.flag", box, field.label));
    } else if (field.control) {
      add(INPUTS[field.control](value, typed, attributes));
    }
    const named = options.length > 1 || place.bare;
    const inner = { "aria-label": named ? "Device" : field.label, "data-path": `${place.path}.value` };
    if (value?.type === "Noun") this.#noun(holder, key, field, place, inner);
    else if (value?.type === "Clock") this.#clock(value, field, place);
    else if (value?.type) this.#record(value, { ...place, bare: false, label: !named && field.label });
  }

  /** Return a field's options, with those that suit the chosen device first. */
  #optionsFor(field, value, fits) {
    const fitting = fits?.[field.name] ?? [];
    const own = field.options.length ? field.options : fitting.map((each) => ({ label: each, value: each }));
    const isMissing = own.length > 0 && typeof value === "string" && !own.some((each) => each.value === value);
    const options = isMissing ? [{ label: value, value }, ...own] : own;
    if (!fitting.length) return options;
    const usual = options.filter((each) => fitting.includes(each.value));
    return [...usual, ...options.filter((each) => !usual.includes(each)).map((each) => ({ ...each, group: "Other" }))];
  }

  #record(record, place) {
    const fits = { ...(record.noun ? this.#thing(record.noun)?.fits : place.fits) };
    if (record.type === "Action") fits.value = fits.values?.[record.setting ?? record.verb];
    if (record.claim?.type) this.#record(record.claim, { ...place, path: `${place.path}.claim` });
    this.#types[record.type].forEach((field, at) => {
      if (!isNeeded(record, field)) return;
      // A record with no list of its own goes by the name of the field that holds it.
      const label = at === 0 && record.type === "Time" && place.label ? place.label : field.label;
      this.#field(record, { ...field, label }, { ...place, fits, label: false });
    });
  }

  #field(record, field, place) {
    const parts = field.more ? { main: place.parts.more, more: place.parts.more } : place.parts;
    const isImplied =
      field.name === "happens" || (record.type === "Noun" && this.#thing(record) && field.name !== "besides");
    if (field.more && !isImplied && !isSame(record[field.name] ?? field.default, field.default))
      place.parts.isSet = true;
    if (field.many && field.options.length) parts.main.push(this.#list(record, field, place));
    else this.#slot(record, field.name, field, { ...place, path: `${place.path}.${field.name}`, parts });
  }

  #clock(value, field, place) {
    const set = (next) => {
      Object.assign(value, next);
      this.#onChange();
    };
    place.parts.main.push(h(".field", h("span", "At"), clock(value, set, { "aria-label": `${field.label}: at` })));
  }

  #noun(holder, key, field, place, attributes) {
    const noun = holder[key];
    const listed = this.#things.filter(({ roles }) => !field.role || roles.includes(field.role));
    const words = [noun.quantity !== "the" && noun.quantity, noun.name, noun.place && `in ${noun.place}`].filter(
      Boolean,
    );
    const known = listed.find(({ value }) => nounKey(value) === nounKey(noun));
    const asSaid = !known && words.length > 0 && { label: `“${words.join(" ")}”`, value: noun };
    const set = this.#chosen((next) => {
      holder[key] = next;
      if (key === "noun") this.#suit(holder, this.#thing(next)?.fits ?? {});
    });
    const input = select([asSaid, ...listed].filter(Boolean), known ?? asSaid, set, attributes);
    place.parts.main.push(h(".field", h("span", attributes["aria-label"]), input));
    const details = place.parts.more.length;
    for (const each of this.#types.Noun) this.#field(noun, each, { ...place, bare: false });
    const own = place.parts.more.splice(details);
    place.parts.more.push(h("fieldset.noun", h("legend", attributes["aria-label"]), h(".fields", own)));
  }

  #thing(noun) {
    return this.#things.find(({ value }) => nounKey(value) === nounKey(noun));
  }

  /** After a change of device, replace each state, action or setting that doesn't suit the new one. */
  #suit(record, fits) {
    for (const each of [record, ...(record.actions ?? [])]) {
      for (const [name, fitting] of Object.entries(fits)) {
        if (!each[name] || !fitting.length || fitting.includes(each[name])) continue;
        each[name] = fitting[0];
        if (each.type === "Action") tidy(each, name, fits);
      }
    }
  }
}
