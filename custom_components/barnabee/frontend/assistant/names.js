// Help with a name that nothing answers to: expose what it means, or make it an alias of an entity.

import { h } from "../dom.js";
import { dotted } from "../format.js";
import { button, toast } from "../widgets.js";
import { pickEntity } from "./picker.js";

/** Offer what is hidden under that name. Failing that, the likeliest entities, and a search for any other. */
export function nameOffer(view, api, { unknown, hidden }) {
  if (hidden.length) return exposureOffer(api, hidden);
  const other = (label) => button(label, () => choose(view, api, unknown?.name ?? ""));
  if (!unknown) return h(".choices", other("Add an alias…"));
  const likely = unknown.likely.map((entity) =>
    button(entity.name, () => add(api, unknown.name, entity), {
      class: "tonal",
      title: dotted(entity.area, entity.entity_id),
      "aria-label": `Make “${unknown.name}” an alias of ${entity.name}`,
    }),
  );
  return [
    h(".hint", `Make “${unknown.name}” an alias of:`),
    h(".choices", likely, other(likely.length ? "Something else…" : "Choose an entity…")),
  ];
}

async function add(api, alias, entity) {
  const fields = { entity_id: entity.entity_id, alias };
  const { added } = await api.call("add_alias", fields);
  await api.refresh();
  const undo = () => api.call("remove_alias", fields).then(api.refresh);
  toast(`${entity.name} ${added ? "now" : "already"} answers to “${alias}”`, added ? undo : undefined);
}

async function choose(view, api, name) {
  const alias = h("input", { value: name, required: true, pattern: ".*\\S.*", maxlength: 100, autofocus: !name });
  const wording = { title: "Add an alias", label: "What it means", above: ["The name", alias] };
  const entity = await pickEntity(view, api, wording);
  if (entity) await add(api, alias.value.trim(), entity);
}

function exposureOffer(api, hidden) {
  const expose = async ({ entity_id: id, name }) => {
    const set = (exposed) => api.call("expose", { entity_id: id, exposed }).then(api.refresh);
    await set(true);
    toast(`${name} is now exposed to Assist`, () => set(false));
  };
  const offer = (entity) =>
    button(`Expose ${entity.name}`, () => expose(entity), {
      class: "tonal",
      title: dotted(entity.area, entity.entity_id),
    });
  const why = "This is hidden from Assist. Once it is exposed, anyone who can talk to Assist can use it.";
  return [h(".hint", why), h(".choices", hidden.map(offer))];
}
