// The reader's choices and drafts, kept where the browser allows it.

/** @typedef {"localStorage" | "sessionStorage"} Store the second lasts as long as the tab */

/** @param {string} name @param {Store} [store] */
export function recall(name, store = "localStorage") {
  try {
    return window[store].getItem(`gridsim.${name}`);
  } catch {
    return null;
  }
}

/** @param {string} name @param {string} value @param {Store} [store] */
export function keep(name, value, store = "localStorage") {
  try {
    window[store].removeItem(`gridsim.${name}`); // an older value must not stand for one that does not fit
    window[store].setItem(`gridsim.${name}`, value);
  } catch {
    // It then lasts as long as the page.
  }
}
