// English and Korean. A node that is given Words follows the language from then on.

/** @import { Words } from "./types.js" */
import { keep, recall } from "./settings.js";

const root = document.documentElement;
root.lang = recall("language") ?? root.lang;

/** @type {WeakMap<Node, Map<string, Words>>} by attribute, or "" for the node's text */
const bound = new WeakMap();

/** @param {string} en @param {string} ko @returns {Words} */
export const t = (en, ko) => ({ en, ko });

export const language = () => (root.lang === "ko" ? "ko" : "en");

/** Builds Words from others. @param {(side: "en" | "ko") => string} make */
export const both = (make) => t(make("en"), make("ko"));

/**
 * @template {Node} N
 * @param {N} node @param {Words} words @param {string} [attribute]
 */
export function say(node, words, attribute = "") {
  bound.set(node, (bound.get(node) ?? new Map()).set(attribute, words));
  if (attribute && node instanceof Element) node.setAttribute(attribute, words[language()]);
  else if (node.textContent !== words[language()]) node.textContent = words[language()];
  return node;
}

export function switchLanguage() {
  root.lang = language() === "ko" ? "en" : "ko";
  keep("language", root.lang);
  const walker = document.createTreeWalker(root);
  const nodes = [];
  while (walker.nextNode()) nodes.push(walker.currentNode);
  for (const node of nodes) bound.get(node)?.forEach((words, attribute) => say(node, words, attribute));
}
