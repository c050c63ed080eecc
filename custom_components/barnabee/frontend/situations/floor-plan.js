// The zones, floor by floor: drawn where floor_plan.json gives their outlines, and otherwise as tiles.

import { h, svg } from "../dom.js";
import { capitalised, count } from "../format.js";
import { empty } from "../widgets.js";
import { grade } from "./kinds.js";

const TALLEST = 320;

export const zoneName = (plan, id) => plan.zones.find((zone) => zone.id === id)?.name ?? id;

/** Draw the plan. It lights the zones of the `shown` situation, and counts the `listed` ones in each zone. */
export function floorPlan(plan, { listed, shown, picked, onPick, widest }) {
  const unplanned = new Set(listed.flatMap(({ zones }) => zones));
  for (const { id } of plan.zones) unplanned.delete(id);
  const zones = [...plan.zones, ...[...unplanned].map((id) => ({ id, name: id, floor: null, polygon: [] }))];
  if (!zones.length) return empty("floor-plan", "Put your sensors in areas, and the areas appear here.");

  const marked = zones.map((zone) => {
    const total = listed.filter((situation) => situation.zones.includes(zone.id)).length;
    const attributes = {
      class: shown?.zones.includes(zone.id) && `lit ${grade(shown).tone}`,
      "data-zone": zone.id,
      "aria-pressed": String(zone.id === picked),
      "aria-label": `${zone.name}, ${count(total, "situation")}`,
      onclick: () => onPick(zone.id),
    };
    return { ...zone, total, attributes };
  });
  const floorName = (id) => plan.floors.find((floor) => floor.id === id)?.name ?? id;
  const names = new Set([...plan.floors.map(({ name }) => name), ...zones.map(({ floor }) => floorName(floor))]);
  names.delete(null);
  return [...names, null].map((name) => {
    const own = marked.filter(({ floor }) => floorName(floor) === name);
    const [drawn, tiled] = [true, false].map((wanted) => own.filter(({ polygon }) => polygon.length > 0 === wanted));
    return (
      own.length > 0 && [
        names.size > 0 && h("h3", capitalised(name ?? "Elsewhere")),
        drawn.length > 0 && drawing(drawn, plan, shown, widest),
        tiled.length > 0 && h(".tiles", tiled.map(tile)),
      ]
    );
  });
}

const tile = ({ name, total, attributes }) =>
  h("button.zone", attributes, h("span", name), total > 0 && h("span.total", total));

function bounds(corners) {
  const [xs, ys] = [0, 1].map((axis) => corners.map((corner) => corner[axis]));
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return { left, top, width: Math.max(...xs) - left, height: Math.max(...ys) - top };
}

function drawing(zones, { sensors, cameras }, shown, widest) {
  const { left, top, width, height } = bounds(zones.flatMap(({ polygon }) => polygon));
  // Scaled to pixels, so that the labels have one size whatever the plan's unit.
  const scale = Math.min(widest / (width || 1), TALLEST / (height || 1));
  const place = ([x, y]) => [(x - left) * scale, (y - top) * scale];
  const isHere = ({ zone, position }) => position && zones.some(({ id }) => id === zone);
  const dot = (selector, { id, position }) => {
    const [cx, cy] = place(position);
    return svg(selector, { cx, cy, r: 5 }, svg("title", id));
  };
  return svg(
    "svg.drawing",
    { viewBox: `-2 -2 ${width * scale + 4} ${height * scale + 4}`, role: "group" },
    zones.map((zone) => room(zone, zone.polygon.map(place))),
    cameras
      .filter(isHere)
      .map((camera) => [
        svg("polygon.sight", { points: camera.view.map(place).join(" ") }),
        dot("circle.camera", camera),
      ]),
    sensors.filter(isHere).map((each) => dot(shown?.sensors.includes(each.id) ? "circle.cause" : "circle", each)),
  );
}

function room({ name, total, attributes }, corners) {
  const { left, top, width, height } = bounds(corners);
  const [x, y] = [left + width / 2, top + height / 2];
  const label = total ? `${name} (${total})` : name;
  const needed = label.length * 7.5;
  const upright = needed > width && height > width;
  const size = 14 * Math.min(1, (upright ? height : width) / needed);
  const onkeydown = (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    attributes.onclick();
  };
  return svg(
    "g.zone",
    { ...attributes, role: "button", tabindex: 0, onkeydown },
    svg("polygon", { points: corners.join(" ") }),
    svg("text", { x, y, "font-size": size, transform: upright && `rotate(-90 ${x} ${y})` }, label),
  );
}
