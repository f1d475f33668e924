/** Asking the server for JSON, at an address below this page's. */

const PATIENCE_MS = 15000;

/** @param {string} path */
export function address(path) {
  return new URL(`${location.pathname}/${path}?lang=${document.documentElement.lang}`, location.href);
}

/**
 * @param {string} method
 * @param {string} path
 * @param {object} [body]
 * @returns {Promise<{status: number, body: any} | null>} null if no answer came. A refusal's body has a `reason`.
 */
export async function request(method, path, body) {
  try {
    const response = await fetch(address(path), {
      method,
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    return { status: response.status, body: await response.json() };
  } catch {
    return null;
  }
}
