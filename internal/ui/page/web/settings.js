// The reader's choices, kept where the browser allows it.

/** @param {string} name */
export function recall(name) {
  try {
    return localStorage.getItem(`gridsim.${name}`);
  } catch {
    return null;
  }
}

/** @param {string} name @param {string} value */
export function keep(name, value) {
  try {
    localStorage.setItem(`gridsim.${name}`, value);
  } catch {
    // The choice then lasts as long as the page.
  }
}
