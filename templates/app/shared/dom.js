// Describing the page with `h`, and bringing the document in line with `render`. Users' text only ever goes in as text.

import { callUnlessBusy } from "./double-press.js";

export const $ = (selector, within = document) => within.querySelector(selector);

const listed = (children) => children.flat(Infinity).filter((child) => child || child === 0);

// Props are attributes, but for: `key`, the identity of the element among its siblings; `on…`, listeners; `value` and
// `checked`; `css`, style properties; `drawing`, an SVG made by the core; `mounted`, called once it is in the document.
export const h = (tag, props = {}, ...children) => ({ tag, props, children: listed(children) });

// Messages put what was typed between backticks.
export const worded = (text) => text.split("`").map((part, index) => (index % 2 ? h("code", {}, part) : part));

const SVG = "http://www.w3.org/2000/svg";
const NOT_ATTRIBUTES = new Set(["key", "value", "checked", "css", "drawing", "mounted"]);

function identity({ tag = "#text", props = {} }) {
  return `${tag} ${props.key ?? props.id ?? props["data-field"] ?? ""}`;
}

function setProp(node, name, value) {
  if (name.startsWith("on")) {
    if (!(name in node.listeners)) node.addEventListener(name.slice(2), (event) => node.listeners[name] && callUnlessBusy(node, node.listeners[name], event), { passive: false });
    node.listeners[name] = value;
  } else if (name === "css") {
    for (const [property, setting] of Object.entries(value ?? {})) node.style.setProperty(property, setting);
  } else if (name === "drawing") {
    node.innerHTML = value ?? "";
    for (const side of ["width", "height"]) node.firstElementChild?.removeAttribute(side);
  } else if (!NOT_ATTRIBUTES.has(name)) {
    const isAria = name.startsWith("aria-");
    if (value === undefined || value === null || (value === false && !isAria)) node.removeAttribute(name);
    else node.setAttribute(name, value === true && !isAria ? "" : value);
  }
}

function update(node, { props, children }) {
  const old = node.props;
  for (const name of Object.keys({ ...old, ...props })) if (old[name] !== props[name]) setProp(node, name, props[name]);
  node.props = props;
  if (!("drawing" in props)) place(node, children);
  if (node.edited) return; // what the user has entered, and the core has not yet answered
  if ("checked" in props) node.checked = Boolean(props.checked);
  const value = String(props.value ?? "");
  const current = node.localName === "option" ? node.getAttribute("value") : node.value; // a bare option's value is its text
  if ("value" in props && current !== value) node.value = value;
}

let created = [];

function create(parent, child) {
  if (!child.tag) return document.createTextNode("");
  const inSvg = child.tag === "svg" || parent.namespaceURI === SVG;
  const node = inSvg ? document.createElementNS(SVG, child.tag) : document.createElement(child.tag);
  created.push(node);
  return Object.assign(node, { props: {}, listeners: {} });
}

// Elements that stay are never moved by their neighbours' coming and going, so they keep their focus.
function place(parent, children) {
  const spare = new Map();
  for (const node of parent.childNodes) (spare.get(node.identity) ?? spare.set(node.identity, []).get(node.identity)).push(node);
  const nodes = children.map(
    (child) => spare.get(identity(child))?.shift() ?? Object.assign(create(parent, child), { identity: identity(child) }),
  );
  for (const node of [...spare.values()].flat()) node.remove();
  let next = parent.firstChild;
  nodes.forEach((node, index) => {
    if (node === next) next = node.nextSibling;
    else parent.insertBefore(node, next);
    if (children[index].tag) update(node, children[index]);
    else if (node.data !== String(children[index])) node.data = children[index];
  });
}

export function render(parent, ...children) {
  created = [];
  place(parent, listed(children));
  for (const node of created) node.props.mounted?.(node);
}
