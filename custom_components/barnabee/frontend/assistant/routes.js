// Who handles a request.

import { capitalised } from "../format.js";
import { chip } from "../widgets.js";

const ROUTES = {
  local: ["good", "Local", "Barnabee handles this itself, with no model."],
  core: ["plain", "Home Assistant", "Home Assistant's own sentences handle this."],
  model: ["info", "Model", "This goes to the model."],
  none: ["warning", "Not understood", "Barnabee doesn't understand this, and has no model to ask."],
};

// Any other route is one of Barnabee's jobs.
const lookUp = (route) => ROUTES[route] ?? ["good", capitalised(route), `This is talk about the ${route}.`];

export const routeChip = (route) => chip(...lookUp(route).slice(0, 2));

export const routeMeaning = (route) => lookUp(route)[2];
