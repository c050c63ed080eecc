// The page around the views: the toolbar, the tabs, and the connection that keeps the open view current.

import { AssistantView } from "./assistant/view.js";
import { h, show } from "./dom.js";
import { EverydayView } from "./everyday/view.js";
import { useLocale } from "./format.js";
import { RulebookView } from "./rulebook/view.js";
import { SituationsView } from "./situations/view.js";
import { button, icon, ignoreSecondClicks, notice } from "./widgets.js";

const VIEWS = {
  rulebook: { label: "Rulebook", icon: "book-open-variant", View: RulebookView },
  situations: { label: "Situations", icon: "radar", View: SituationsView },
  everyday: { label: "Everyday", icon: "alarm", View: EverydayView },
  assistant: { label: "Assistant", icon: "message-processing-outline", View: AssistantView },
};
const STYLES = ["page", "widgets", "rulebook/style", "situations/style", "everyday/style", "assistant/style"];
const SETTINGS = "/config/integrations/integration/barnabee";
// Changes come in bursts.
const SETTLE_MS = 250;

class Panel extends HTMLElement {
  #hass;
  #narrow = false;
  #name = "rulebook";
  #views = {};
  #leave;
  #timer;
  #loading = Promise.resolve();
  #problem = h(".problem");
  #main = h("main");
  #menu = h("button.round", { "aria-label": "Sidebar toggle", onclick: () => this.#toggleMenu() }, icon("menu"));
  #tabs = Object.entries(VIEWS).map(([name, view]) =>
    h("a", { href: `/barnabee/${name}`, "data-view": name }, icon(view.icon), view.label),
  );

  constructor() {
    super();
    const settings = h("a.round", { href: SETTINGS, "aria-label": "Barnabee settings" }, icon("cog-outline"));
    const header = h(
      "header",
      this.#menu,
      h("h1", "Barnabee"),
      h("nav", { "aria-label": "Views" }, this.#tabs),
      settings,
    );
    const page = h(".page", { hidden: true }, header, this.#problem, this.#main);
    ignoreSecondClicks(page);
    const links = STYLES.map((name) => h("link", { rel: "stylesheet", href: new URL(`${name}.css`, import.meta.url) }));
    const loaded = links.map((link) => new Promise((resolve) => (link.onload = link.onerror = resolve)));
    Promise.all(loaded).then(() => (page.hidden = false));
    this.attachShadow({ mode: "open" }).append(...links, page);
  }

  // Home Assistant sets this at every state change in the house, so it must stay cheap.
  set hass(hass) {
    if (hass.locale !== this.#hass?.locale || hass.config !== this.#hass?.config) useLocale(hass);
    this.#hass = hass;
    this.#showMenu();
  }

  set narrow(narrow) {
    this.#narrow = narrow;
    this.toggleAttribute("narrow", narrow);
    this.#showMenu();
  }

  set route({ path }) {
    const name = path.split("/")[1];
    this.#name = Object.hasOwn(VIEWS, name) ? name : "rulebook";
    if (this.isConnected) this.#open();
  }

  connectedCallback() {
    const { connection } = this.#hass;
    const onChange = ({ view }) => view === this.#name && this.#refreshSoon();
    const onReconnect = () => this.#refreshSoon();
    const subscription = connection.subscribeMessage(onChange, { type: "barnabee/panel/subscribe" }).catch(() => {});
    connection.addEventListener("ready", onReconnect);
    this.#leave = () => {
      connection.removeEventListener("ready", onReconnect);
      subscription.then((unsubscribe) => unsubscribe?.()).catch(() => {});
    };
    this.#open();
  }

  disconnectedCallback() {
    this.#leave();
    this.#closeDialog();
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  #showMenu() {
    const hass = this.#hass;
    const elsewhere = hass?.kioskMode || hass?.auth.external?.config.hasSidebar;
    this.#menu.hidden = elsewhere || !(this.#narrow || hass?.dockedSidebar === "always_hidden");
  }

  #toggleMenu() {
    this.dispatchEvent(new CustomEvent("hass-toggle-menu", { bubbles: true, composed: true }));
  }

  #open() {
    const name = this.#name;
    const api = { call: (command, fields) => this.#call(`${name}/${command}`, fields), refresh: () => this.#refresh() };
    const view = (this.#views[name] ??= new VIEWS[name].View(api));
    for (const tab of this.#tabs) tab.setAttribute("aria-current", tab.dataset.view === name ? "page" : "false");
    if (this.#main.firstChild !== view.element) {
      this.#closeDialog();
      show(this.#main, view.element);
    }
    this.#refresh({ opened: true });
  }

  #closeDialog() {
    this.#main.querySelector("dialog")?.close();
  }

  async #call(command, fields) {
    try {
      return await this.#hass.callWS({ type: `barnabee/panel/${command}`, ...fields });
    } catch (error) {
      const message = error?.message ?? "The connection to Home Assistant was lost.";
      throw Object.assign(new Error(message), { key: error?.translation_key });
    }
  }

  #refreshSoon() {
    this.#timer ??= setTimeout(() => {
      this.#timer = undefined;
      this.#refresh();
    }, SETTLE_MS);
  }

  /** Load the open view again. One load follows another, so an older answer never replaces a newer. */
  #refresh(options = {}) {
    this.#loading = this.#loading.then(async () => {
      try {
        if (this.isConnected) await this.#views[this.#name].load(options);
        show(this.#problem);
      } catch (error) {
        show(
          this.#problem,
          notice(
            "error",
            h("p", error.message),
            button("Try again", () => this.#refresh(options)),
          ),
        );
      }
    });
    return this.#loading;
  }
}

// The folder in this file's address is the version, which panel/sidebar.py also puts in the element's name.
customElements.define(`barnabee-panel-${import.meta.url.split("/").at(-2)}`, Panel);
