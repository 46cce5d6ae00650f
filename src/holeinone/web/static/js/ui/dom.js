/** Building elements, and bringing those on the page up to date without replacing them. */

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes */

/** The names of each element's handlers. @type {WeakMap<Node, string[]>} */
const handlers = new WeakMap();

/**
 * Builds an element. Strings become text, never markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Attributes} [attributes] @param {Child[]} children
 */
export const h = (tag, attributes = {}, ...children) =>
  fill(document.createElement(tag), attributes, children);

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag @param {Attributes} [attributes] @param {Child[]} children
 */
export const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/**
 * @template {Element} Kind
 * @param {Kind} element @param {Attributes} attributes @param {Child[]} children
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") {
      Reflect.set(element, name, value);
      handlers.set(element, [...(handlers.get(element) ?? []), name]);
    } else if (value !== false && value != null)
      element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...children.map(nodeOf));
  return element;
}

/** A child that is left out holds its place, so that its neighbours keep theirs. @param {Child} child */
function nodeOf(child) {
  if (!child) return new Comment();
  return typeof child === "string" ? new Text(child) : child;
}

/**
 * Makes an element's children like these. An element stays, with its focus and any press on it,
 * unless its tag or its `data-key` differs.
 * @param {Element} parent @param {Child[]} children
 */
export function patch(parent, children) {
  const present = [...parent.childNodes];
  children.map(nodeOf).forEach((wanted, at) => {
    if (present[at]) patchNode(present[at], wanted);
    else parent.append(wanted);
  });
  for (const extra of present.slice(children.length)) extra.remove();
}

/** @param {ChildNode} node @param {Node} wanted */
function patchNode(node, wanted) {
  if (node.nodeName !== wanted.nodeName || keyOf(node) !== keyOf(wanted)) {
    const hadFocus = node === document.activeElement;
    node.replaceWith(wanted);
    if (hadFocus && wanted instanceof HTMLElement) wanted.focus({ preventScroll: true });
  } else if (node instanceof Element && wanted instanceof Element) patchElement(node, wanted);
  else if (node.nodeValue !== wanted.nodeValue) node.nodeValue = wanted.nodeValue;
}

/** @param {Node} node */
const keyOf = (node) => (node instanceof Element ? node.getAttribute("data-key") : null);

/** @param {Element} element @param {Element} wanted */
function patchElement(element, wanted) {
  // Whether details are open is the player's choice.
  for (const name of element.getAttributeNames())
    if (!wanted.hasAttribute(name) && name !== "open") element.removeAttribute(name);
  for (const { name, value } of wanted.attributes)
    if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  for (const name of handlers.get(element) ?? []) Reflect.set(element, name, null);
  for (const name of handlers.get(wanted) ?? [])
    Reflect.set(element, name, Reflect.get(wanted, name));
  handlers.set(element, handlers.get(wanted) ?? []);
  patch(element, [...wanted.childNodes]);
  // What was typed stays. A tick and a slider follow the state that they show.
  if (element instanceof HTMLInputElement) {
    element.checked = element.defaultChecked;
    if (element.type === "range") element.value = element.defaultValue;
  }
}

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
