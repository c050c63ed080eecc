// Build elements. A string only ever becomes a text node or an attribute's value, so names and payloads stay text.

/** Make an element, such as `h("p.hint", {title}, "text")`. Attributes are optional; `onclick` and its like listen. */
export function h(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  return fill(document.createElement(tag || "div"), classes, rest);
}

/** The same, for SVG. */
export function svg(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), classes, rest);
}

function fill(element, classes, rest) {
  const attributes = rest[0]?.constructor === Object ? rest.shift() : {};
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name === "style") Object.assign(element.style, value);
    else if (isShown(value)) element.setAttribute(name, value === true ? "" : value);
  }
  if (classes.length) element.classList.add(...classes);
  return show(element, rest);
}

const isShown = (value) => value !== null && value !== undefined && value !== false;

/** Replace an element's children. Arrays are flattened, and null, false and "" are left out. */
export function show(element, ...children) {
  element.replaceChildren();
  for (const child of children.flat(Infinity)) if (isShown(child) && child !== "") element.append(child);
  return element;
}

const built = new WeakMap();

/** Give each item a child. The child of an unchanged item stays in place, and so keeps its focus and state. */
export function showEach(container, items, build) {
  const spare = new Map([...container.children].map((child) => [built.get(child), child]));
  const hadFocus = container.matches(":focus-within");
  const children = items.map((item) => {
    const key = JSON.stringify(item);
    const child = spare.get(key) ?? build(item);
    spare.delete(key);
    built.set(child, key);
    return child;
  });
  const wanted = new Set(children);
  for (const child of [...container.children]) if (!wanted.has(child)) child.remove();
  children.forEach((child, index) => {
    if (container.children[index] !== child) container.insertBefore(child, container.children[index] ?? null);
  });
  // Otherwise a keyboard user would start again from the top of the page.
  if (hadFocus && !container.matches(":focus-within")) {
    container.closest("section")?.querySelector("h2")?.focus({ preventScroll: true });
  }
}

/** A share from 0 to 1, as a CSS length. */
export const percent = (share) => `${(share * 100).toFixed(2)}%`;
