// Teach Barnabee a name, by making it an alias of an entity.

import { h, show } from "../dom.js";
import { dotted } from "../format.js";
import { button, dialog, field, toast } from "../widgets.js";

const MOST_LISTED = 50;

/** Offer the likeliest entities for an unknown name, each one click away, and a search for any other. */
export function aliasOffer(view, api, unknown) {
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
  const entities = (await api.call("entities")).sort((a, b) => a.name.localeCompare(b.name));
  const alias = h("input", { value: name, required: true, pattern: ".*\\S.*", maxlength: 100, autofocus: !name });
  const search = h("input", { type: "search", placeholder: "Search by name or room", autofocus: Boolean(name) });
  const entity = await dialog(view, "Add an alias", (close) => {
    const list = h(".entities");
    const option = (each) =>
      h(
        "button.entry",
        { onclick: () => alias.reportValidity() && close(each) },
        h("span.grow", h("span.title", each.name), h("span.hint", dotted(each.area, each.entity_id))),
      );
    const filter = () => {
      const found = matching(entities, search.value);
      const rest = found.length > MOST_LISTED && `${found.length - MOST_LISTED} more. Type to narrow the list.`;
      const hint = found.length ? rest : "No entity that is exposed to Assist matches.";
      show(list, found.slice(0, MOST_LISTED).map(option), hint && h("p.hint", hint));
    };
    search.addEventListener("input", filter);
    filter();
    return [field("The name", alias), field("What it means", search), list, h(".actions", button("Cancel", close))];
  });
  if (entity) await add(api, alias.value.trim(), entity);
}

function matching(entities, typed) {
  const words = typed.toLowerCase().split(/\s+/);
  return entities.filter((each) => {
    const text = dotted(each.name, each.area, each.entity_id).toLowerCase();
    return words.every((word) => text.includes(word));
  });
}
