/** What this browser has switched on: sounds, reading aloud, fast bots and the dark. */

import { all, around } from "./dom.js";

/** @typedef {"sound" | "voice" | "fast" | "dark"} Preference */

/** @type {Map<string, string>} stands in where the browser stores nothing */
const chosen = new Map();

/** @param {Preference} name */
export function isOn(name) {
  if (name === "dark") return document.documentElement.classList.contains("dark");
  return (read(name) ?? (name === "sound" ? "on" : "off")) === "on";
}

export function watchToggles() {
  addEventListener("preference", paintToggles);
  document.addEventListener("click", (event) => {
    const name = /** @type {Preference | undefined} */ (around(event, "[data-toggles]")?.dataset.toggles);
    // theme.js switches the dark, as on every page.
    if (!name || name === "dark") return;
    write(name, isOn(name) ? "off" : "on");
    dispatchEvent(new CustomEvent("preference", { detail: name }));
  });
}

export function paintToggles() {
  for (const toggle of all("[data-toggles]")) {
    toggle.setAttribute("aria-pressed", String(isOn(/** @type {Preference} */ (toggle.dataset.toggles))));
  }
}

/** @param {string} name */
function read(name) {
  try {
    return localStorage.getItem(`ludoteca.${name}`);
  } catch {
    return chosen.get(name);
  }
}

/**
 * @param {string} name
 * @param {string} value
 */
function write(name, value) {
  try {
    localStorage.setItem(`ludoteca.${name}`, value);
  } catch {
    chosen.set(name, value);
  }
}
