// Builds elements. Text only ever enters a page as text, through here.

/** @import { Words } from "./types.js" */
import { say } from "./words.js";

/** @typedef {Node | Words | string | undefined | false} Child */

/** @param {Element} parent @param {Child[]} children */
export function fill(parent, ...children) {
  parent.replaceChildren();
  for (const child of children) {
    if (child) parent.append(child instanceof Node || typeof child === "string" ? child : say(new Text(), child));
  }
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Record<string, string | Words>} [attributes] @param {Child[]} children
 */
export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "string") element.setAttribute(name, value);
    else say(element, value, name);
  }
  fill(element, ...children);
  return element;
}

/** @param {Record<string, string | Words>} attributes @param {() => void} onClick @param {Child[]} children */
export function button(attributes, onClick, ...children) {
  const element = el("button", { type: "button", ...attributes }, ...children);
  element.addEventListener("click", onClick);
  return element;
}

/** Outlines on a 16 by 16 grid, drawn here since fonts disagree on symbols. */
const icons = {
  first: "M4 3v10M12 3.5v9L6.5 8z",
  back: "M10 3 5 8l5 5",
  play: "M5 3v10l8-5z",
  pause: "M5.5 3v10M10.5 3v10",
  forward: "M6 3l5 5-5 5",
  last: "M12 3v10M4 3.5v9L9.5 8z",
  undo: "M6 3 3 6l3 3M3 6h6.5a3.5 3.5 0 0 1 0 7H7",
  redo: "M10 3l3 3-3 3M13 6H6.5a3.5 3.5 0 0 0 0 7H9",
  theme: "M13.5 9.5A5.8 5.8 0 1 1 6.5 2.5a5 5 0 0 0 7 7z",
  plus: "M8 3v10M3 8h10",
  minus: "M3 8h10",
};

/** @param {keyof typeof icons} name */
export function icon(name) {
  const namespace = "http://www.w3.org/2000/svg";
  const svg = document.createElementNS(namespace, "svg");
  svg.setAttribute("viewBox", "0 0 16 16");
  svg.setAttribute("aria-hidden", "true");
  svg.appendChild(document.createElementNS(namespace, "path")).setAttribute("d", icons[name]);
  return svg;
}

/** @param {keyof typeof icons} name @param {Words} label @param {() => void} onClick */
export function iconButton(name, label, onClick) {
  return button({ class: `icon ${name}`, title: label, "aria-label": label }, onClick, icon(name));
}

/** Reports whether a key press belongs to the field that has the focus. @param {KeyboardEvent} event */
export const isTyping = (event) => event.target instanceof Element && event.target.matches("textarea, select, input:not([type=checkbox], [type=range])");
