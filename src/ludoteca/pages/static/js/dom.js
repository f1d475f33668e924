/** Finding elements, with the types that the rest of the code needs. */

/**
 * @param {string} selector
 * @param {ParentNode} [within]
 * @returns {HTMLElement[]}
 */
export function all(selector, within = document) {
  return [...within.querySelectorAll(selector)].filter((found) => found instanceof HTMLElement);
}

/** @param {string} selector of an element that the page always has */
export function one(selector) {
  const [found] = all(selector);
  if (!found) throw new Error(`The page has no ${selector}.`);
  return found;
}

/**
 * The nearest element around an event's target that matches.
 * @param {Event} event
 * @param {string} selector
 */
export function around(event, selector) {
  const found = event.target instanceof Element ? event.target.closest(selector) : null;
  return found instanceof HTMLElement ? found : null;
}

/** @param {string} selector of a form that the page always has */
export function form(selector) {
  const found = one(selector);
  if (!(found instanceof HTMLFormElement)) throw new Error(`${selector} is no form.`);
  return found;
}

/** @param {() => void} work that the answer to a tap should not wait for */
export function afterPaint(work) {
  requestAnimationFrame(() => setTimeout(work));
}
