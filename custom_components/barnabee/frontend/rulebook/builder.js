// The rule builder: a form for a rule's tree, and below it the sentence that would go into the rulebook.

import { h, show } from "../dom.js";
import { button, dialog, notice } from "../widgets.js";
import { TreeForm } from "./tree-form.js";

const SETTLE_MS = 200;

/** Open the builder, filled in with what was understood of a question's passage if there is one. */
export async function openBuilder(view, api, decisions, question) {
  const { tree, ...described } = await api.call("builder", { finding_id: question?.id });
  await dialog(view, "Build a rule", (close) => {
    const result = h(".result", { role: "status" });
    const problem = h("div");
    let latest, timer;
    let changes = 0;

    const write = async () => {
      try {
        await decisions.writeRule(latest.rule, question, close);
      } catch (error) {
        // A toast would be hidden behind the dialog.
        show(problem, notice("error", error.message));
      }
    };
    const submit = button(question ? "Replace the passage" : "Add to the rulebook", write, { class: "filled" });

    const refresh = async () => {
      const asked = changes;
      const failed = (error) => ({ ready: false, message: error.message, warnings: [] });
      const preview = await api.call("preview", { tree }).catch(failed);
      if (asked !== changes) return;
      latest = preview;
      submit.disabled = !preview.ready;
      show(
        result,
        preview.rule && h("p.sentence", preview.rule),
        preview.rule && !preview.ready ? notice("warning", preview.message) : h("p.hint", preview.message),
        preview.warnings.map((text) => notice("warning", text)),
      );
    };
    const changed = () => {
      changes += 1;
      submit.disabled = true;
      clearTimeout(timer);
      timer = setTimeout(refresh, SETTLE_MS);
    };
    changed();

    return [
      h(".builder", question && h("blockquote", question.passage), new TreeForm(described, tree, changed).element),
      h(".outcome", result, problem),
      h(".actions", button("Cancel", close), submit),
    ];
  });
}
