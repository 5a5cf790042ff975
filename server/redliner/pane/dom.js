/** Building elements. Strings only ever become text nodes, so a contract's words stay words. */

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, unknown>} properties `class`, `role`, `aria-*` and `data-*` are attributes.
 * @param {(Child | Child[])[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function h(tag, properties = {}, ...children) {
  const element = document.createElement(tag);
  fill(element, ...children);
  for (const [name, value] of Object.entries(properties)) {
    if (value === undefined) continue;
    if (/^(class|role|aria-.*|data-.*)$/.test(name)) element.setAttribute(name, String(value));
    else Object.assign(element, { [name]: value });
  }
  return element;
}

/**
 * @param {Element} element
 * @param {(Child | Child[])[]} children
 */
export function fill(element, ...children) {
  const fragment = document.createDocumentFragment();
  for (const child of children.flat()) if (child) fragment.append(child);
  element.replaceChildren(fragment);
}

/** @param {string} selector Of something that index.html always has. */
export function fixture(selector) {
  return /** @type {HTMLElement} */ (document.querySelector(selector));
}

const ICONS = {
  add: "M10 4v12M4 10h12",
  back: "M12.5 4.5 7 10l5.5 5.5",
  check: "m4.5 10.5 3.5 3.5 7.5-8",
  close: "m5 5 10 10M15 5 5 15",
  cloud: "M6 15a3.5 3.5 0 0 1-.4-7A4.5 4.5 0 0 1 14.4 8 3.5 3.5 0 0 1 14 15z",
  comment: "M3.5 4.5h13v9H9l-3.5 3v-3h-2z",
  document: "M5 2.5h6.5l4 4v11H5zM11.5 2.5v4h4M7.5 10.5h5.5M7.5 13.5h5.5",
  download: "M10 3v10M6 9l4 4 4-4M4 16.5h12",
  error: "M10 2.5a7.5 7.5 0 1 0 0 15 7.5 7.5 0 0 0 0-15zM10 6v5M10 13.5v.1",
  info: "M10 2.5a7.5 7.5 0 1 0 0 15 7.5 7.5 0 0 0 0-15zM10 9v5M10 6.4v.1",
  lock: "M4.5 8.5h11v8h-11zM7 8.5V6a3 3 0 0 1 6 0v2.5M10 12v1",
  trash: "M3.5 5.5h13M8 5.5v-2h4v2M5 5.5l1 11h8l1-11M8.5 8.5v5M11.5 8.5v5",
  upload: "M10 14V4M6 8l4-4 4 4M4 16.5h12",
  warning: "M10 3 2.5 16.5h15zM10 8v4M10 14.2v.1",
};

/** @typedef {keyof typeof ICONS} IconName */

/** @param {IconName} name */
export function icon(name) {
  const [svg, path] = ["svg", "path"].map((tag) =>
    document.createElementNS("http://www.w3.org/2000/svg", tag),
  );
  svg.setAttribute("viewBox", "0 0 20 20");
  svg.setAttribute("class", "icon");
  svg.setAttribute("aria-hidden", "true");
  path.setAttribute("d", ICONS[name]);
  svg.append(path);
  return svg;
}
