// Choose one of the exposed entities, in a dialog.

import { h, show } from "../dom.js";
import { dotted } from "../format.js";
import { button, dialog, field } from "../widgets.js";

const MOST_LISTED = 50;

/** Ask for an entity, under a field of the caller's that must be valid first. Cancelling gives undefined. */
export async function pickEntity(view, api, { title, label, above: [aboveLabel, control] }) {
  const entities = (await api.call("entities")).sort((a, b) => a.name.localeCompare(b.name));
  const search = h("input", { type: "search", placeholder: "Search by name or room", autofocus: !control.autofocus });
  return dialog(view, title, (close) => {
    const list = h(".entities");
    const option = (each) =>
      h(
        "button.entry",
        { onclick: () => control.reportValidity() && close(each) },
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
    return [field(aboveLabel, control), field(label, search), list, h(".actions", button("Cancel", close))];
  });
}

function matching(entities, typed) {
  const words = typed.toLowerCase().split(/\s+/);
  return entities.filter((each) => {
    const text = dotted(each.name, each.area, each.entity_id).toLowerCase();
    return words.every((word) => text.includes(word));
  });
}
