// The parts that every view is made of. Of Home Assistant's own elements only ha-icon is used: its sidebar loads that.

import { h } from "./dom.js";

export const icon = (name) => h("ha-icon", { icon: `mdi:${name}`, "aria-hidden": "true" });

/** A short label. Its tone is good, info, warning, error or plain. */
export const chip = (tone, ...content) => h(`span.chip.${tone}`, content);

export const card = (title, ...content) =>
  h("section.card", { "aria-label": title }, h("h2", { tabindex: -1 }, title), content);

export const empty = (iconName, ...content) => h(".empty", icon(iconName), h("p", content));

export const field = (label, control) => h("label.field", h("span", label), control);

export const fold = (label, ...content) => h("details.fold", h("summary", label), content);

const NOTICE_ICONS = { info: "information-outline", warning: "alert-outline", error: "alert-circle-outline" };

export const notice = (tone, ...content) =>
  h(`.notice.${tone}`, { role: tone === "error" && "alert" }, icon(NOTICE_ICONS[tone]), h("div", content));

/** A button for a task that may be slow or fail. It runs once at a time, and a failure is shown. */
export function button(label, task, attributes = {}) {
  const element = h("button.button", { type: "button", ...attributes }, label);
  element.addEventListener("click", async (event) => {
    event.preventDefault();
    // A disabled button would lose the keyboard's focus.
    if (element.hasAttribute("aria-busy")) return;
    element.setAttribute("aria-busy", "true");
    await attempt(task);
    element.removeAttribute("aria-busy");
  });
  return element;
}

const [DOUBLE_TAP_MS, DOUBLE_TAP_PX] = [400, 24];

/** Make a double click one action. Otherwise its second half hits whatever has slid under the pointer. */
export function ignoreSecondClicks(root) {
  let last;
  const onClick = (event) => {
    // Not every phone counts its taps.
    const tapsAgain =
      event.pointerType === "touch" &&
      event.timeStamp - last?.timeStamp < DOUBLE_TAP_MS &&
      Math.hypot(event.x - last.x, event.y - last.y) < DOUBLE_TAP_PX;
    last = event;
    if ((event.detail > 1 || tapsAgain) && event.target.closest("button, summary, [role=button]")) {
      event.preventDefault();
      event.stopPropagation();
    }
  };
  root.addEventListener("click", onClick, { capture: true });
}

async function attempt(task) {
  try {
    await task();
  } catch (error) {
    tellApp("hass-notification", { message: error.message, duration: 15000, dismissable: true });
  }
}

/** Say that something is done, and offer to take it back. */
export function toast(message, undo) {
  const action = undo && { text: "Undo", action: () => attempt(undo) };
  tellApp("hass-notification", { message, action, duration: undo ? 8000 : 4000 });
}

function tellApp(type, detail) {
  document.querySelector("home-assistant").dispatchEvent(new CustomEvent(type, { detail }));
}

/** Open a dialog over a view. `build` is given the function that closes it; the result is what that was given. */
export function dialog(view, title, build) {
  return new Promise((resolve) => {
    let result;
    const close = (value) => {
      result = value;
      element.close();
    };
    const element = h("dialog", { "aria-label": title }, h("h2", title), build(close));
    element.addEventListener("close", () => {
      element.remove();
      resolve(result);
    });
    view.append(element);
    element.showModal();
  });
}

/** Ask before going on. Cancel has the focus. */
export const confirmed = (view, title, content, label) =>
  dialog(view, title, (close) => [
    content,
    h(
      ".actions",
      button("Cancel", close, { autofocus: true }),
      button(label, () => close(true), { class: "filled" }),
    ),
  ]);
