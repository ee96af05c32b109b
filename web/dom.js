// Building elements, and bringing the page in line with them. Text only ever goes in as text.

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | undefined | ((event: any) => void)>} Attributes */

const HANDLERS = /** @type {const} */ (["onclick", "oninput"]);

/** @param {Child[]} children */
const present = (children) => children.flatMap((child) => (child ? [child] : []));

/**
 * @template {Element} T
 * @param {T} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function furnish(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") Object.assign(element, { [name]: value });
    else if (value !== undefined) element.setAttribute(name, `${value}`);
  }
  element.append(...present(children));
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export const html = (tag, attributes = {}, ...children) =>
  furnish(document.createElement(tag), attributes, children);

/**
 * @param {keyof SVGElementTagNameMap} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export const svg = (tag, attributes = {}, ...children) =>
  furnish(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/**
 * @param {string} name Its class.
 * @param {Child[]} children
 */
export const box = (name, ...children) => html("div", { class: name }, ...children);

/**
 * @param {string} name Its class.
 * @param {Child[]} children
 */
export const span = (name, ...children) => html("span", { class: name }, ...children);

/** @param {Child} text For screen readers alone. */
export const spoken = (text) => span("spoken", text);

/**
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export const button = (attributes, ...children) =>
  html("button", { type: "button", ...attributes }, ...children);

/** @param {Record<string, boolean | undefined>} flags */
export const classes = (flags) =>
  Object.keys(flags)
    .filter((name) => flags[name])
    .join(" ");

/**
 * The page's policy forbids style attributes, but not this.
 * @template {HTMLElement | SVGElement} T
 * @param {T} element
 * @param {Record<string, string | number | undefined>} properties
 */
export function styled(element, properties) {
  for (const [name, value] of Object.entries(properties))
    element.style.setProperty(name, `${value ?? ""}`);
  return element;
}

/** @param {string} selector Of something that the page is known to hold. */
export const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

/**
 * @param {HTMLElement} old
 * @param {HTMLElement} fresh
 */
function updateElement(old, fresh) {
  for (const name of old.getAttributeNames())
    if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) === value) continue;
    if (name === "style") old.style.cssText = value;
    else old.setAttribute(name, value);
  }
  for (const handler of HANDLERS) old[handler] = /** @type {any} */ (fresh[handler]);
  if (old instanceof HTMLInputElement && !old.matches(":active")) old.value = old.defaultValue;
  update(old, ...fresh.childNodes);
}

/**
 * Makes these the parent's children, keeping each node that is of the same kind and `data-key`. So
 * focus, scrolling and a finger on its way down survive a new screen, and bars slide.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function update(parent, ...children) {
  const wanted = present(children).map((it) => (typeof it === "string" ? new Text(it) : it));
  wanted.forEach((fresh, i) => {
    const old = parent.childNodes[i];
    const [was, is] = /** @type {HTMLElement[]} */ ([old, fresh]);
    if (!old) parent.append(fresh);
    else if (was.nodeName !== is.nodeName || was.dataset?.key !== is.dataset?.key)
      old.replaceWith(fresh);
    else if (old instanceof Element) updateElement(was, is);
    else if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
  });
  while (parent.childNodes.length > wanted.length) parent.lastChild?.remove();
}
