/** Asking the editor's routes, and saying why something was refused. */

import { one } from "../dom.js";
import { timeoutSignal } from "../timeout.js";

const PATIENCE_MS = 60000;
const SHOWN_MS = 8000;

let hiding = 0;

/**
 * @param {string} method
 * @param {string} path
 * @param {object} [body] a form, or else JSON
 * @returns {Promise<{status: number, body: any} | null>} null if no answer came. A refusal's body has a `reason`.
 */
export async function ask(method, path, body) {
  const url = new URL(path, location.href);
  url.searchParams.set("lang", document.documentElement.lang);
  const content = body instanceof FormData ? { body } : { body: JSON.stringify(body), headers: { "Content-Type": "application/json" } };
  try {
    const response = await fetch(url, { method, signal: timeoutSignal(PATIENCE_MS), ...content });
    return { status: response.status, body: await response.json() };
  } catch {
    return null;
  }
}

/** @param {string | undefined} reason or none, if no answer came */
export function tell(reason) {
  const toast = one("#toast");
  toast.textContent = reason ?? toast.dataset.noAnswer ?? "";
  clearTimeout(hiding);
  hiding = setTimeout(() => (toast.textContent = ""), SHOWN_MS);
}
