/**
 * Saving a card cell by cell. The page knows no rules: a control holds the cell's new text, and the field around it
 * has the `data-column` and what the cell `data-was`. The server answers with the whole form, drawn again.
 */

import { setOpen } from "../dialogs.js";
import { all, around, one } from "../dom.js";
import { morph } from "../morph.js";
import { ask, tell } from "./requests.js";

const TYPING_MS = 350;
const RETRY_MS = 3000;

/**
 * @typedef {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement | HTMLButtonElement} Control
 * @typedef {object} Edit
 * @property {string} column
 * @property {string} was the cell when the edit began. The server refuses it if another tab has been there since.
 * @property {string | Blob} [chosen] what was chosen. What is typed is read when it is sent.
 * @property {string} [refusal] why it waits until the designer changes it
 * @property {boolean} [bringBack]
 */

/** @type {Map<Control, Edit>} */
const unsaved = new Map();
/** @type {{control: Control, stored: string} | undefined} */
let conflict;
let queue = Promise.resolve();
let timer = 0;

/**
 * @param {Control} control
 * @param {string | Blob} [chosen]
 */
export function save(control, chosen) {
  const { column = "", was = "" } = /** @type {HTMLElement} */ (control.closest("[data-column]")).dataset;
  unsaved.set(control, { column, was: unsaved.get(control)?.was ?? was, chosen });
  one("#editor").dataset.saving = "busy";
  markBusyFields();
  clearTimeout(timer);
  timer = setTimeout(saveAll, chosen === undefined ? TYPING_MS : 0);
}

/** @returns {Promise<boolean>} whether all is saved */
export async function saveAll() {
  await (queue = queue.then(async () => {
    for (const [control, edit] of [...unsaved]) if (!edit.refusal && !conflict) await send(control);
    markBusyFields();
    const isStuck = conflict || [...unsaved.values()].some((edit) => edit.refusal);
    if (isStuck || !unsaved.size) one("#editor").dataset.saving = isStuck ? "unsaved" : "saved";
  }));
  return !unsaved.size;
}

export function hasUnsaved() {
  return unsaved.size > 0;
}

export function pointAtRefusal() {
  const [control, edit] = [...unsaved].find(([, each]) => each.refusal) ?? [];
  control?.focus();
  if (edit) tell(edit.refusal);
}

export function watchFields() {
  document.addEventListener("input", ({ target }) => {
    if (isControl(target)) save(target, target instanceof HTMLSelectElement ? target.value : undefined);
  });
  document.addEventListener("focusout", ({ target }) => isControl(target) && unsaved.has(target) && saveAll());
  document.addEventListener("click", (event) => {
    const button = around(event, "button[data-saves]");
    if (isControl(button)) save(button, button.value);
    const keeps = around(event, "[data-keeps]")?.dataset.keeps;
    if (keeps) settle(keeps === "mine");
  });
  // Closed with no choice made, it is asked again at the next save.
  one("#conflict").addEventListener("close", () => (conflict = undefined));
}

function markBusyFields() {
  const busy = [...unsaved.values()].filter((edit) => !edit.refusal).map((edit) => edit.column);
  for (const field of all("[data-column]")) field.setAttribute("aria-busy", String(busy.includes(field.dataset.column ?? "")));
}

/** @param {Control} control */
async function send(control) {
  const edit = unsaved.get(control);
  if (!edit) return;
  if (!control.validity.valid) return hold(control, edit, control.dataset.refusal);
  const answer = await request(edit, edit.chosen ?? typedIn(control));
  if (!answer || answer.status === 429 || answer.status >= 500) {
    one("#editor").dataset.saving = "unsaved";
    tell(answer?.body.reason);
    clearTimeout(timer);
    timer = setTimeout(saveAll, RETRY_MS);
  } else if (answer.status === 409) {
    conflict = { control, stored: answer.body.stored };
    one("#versions").innerHTML = answer.body.html;
    setOpen(one("#conflict"), true);
  } else if (answer.status !== 200) {
    hold(control, edit, answer.body.reason);
  } else {
    if (unsaved.get(control) === edit) unsaved.delete(control);
    show(answer.body.html, control);
    const stored = one(`[data-column="${edit.column}"]`).dataset.was ?? "";
    for (const later of unsaved.values()) if (later.column === edit.column) later.was = stored;
  }
}

/**
 * @param {Edit} edit
 * @param {string | Blob} now
 */
function request({ column, was, bringBack = false }, now) {
  if (typeof now === "string") return ask("PATCH", location.pathname, { column, was, now, bring_back: bringBack });
  const { editor, game = "", set = "", card = "" } = one("#editor").dataset;
  const form = new FormData();
  for (const [name, value] of Object.entries({ game, set_id: set, card, was, bring_back: String(bringBack), photo: now })) form.set(name, value);
  return ask("POST", `${editor}/photo`, form);
}

/** @param {Control} control */
function typedIn({ value, dataset }) {
  if (!dataset.line) return value;
  return (Number(value) === 0 && dataset.lineForZero) || dataset.line.replace("{}", String(Number(value)));
}

/**
 * What was typed stays in its field. A choice that is refused is taken back.
 * @param {Control} control
 * @param {Edit} edit
 * @param {string | undefined} reason
 */
function hold(control, edit, reason) {
  edit.refusal = reason;
  // A number is often emptied before the next one is typed.
  if (edit.chosen !== undefined || control.value) tell(reason);
  if (edit.chosen === undefined) return control.setAttribute("aria-invalid", "true");
  unsaved.delete(control);
  showStored(control);
}

/** @param {boolean} keepsMine */
function settle(keepsMine) {
  const edit = conflict && unsaved.get(conflict.control);
  if (!conflict || !edit) return;
  if (keepsMine) Object.assign(edit, { was: conflict.stored, bringBack: true });
  else unsaved.delete(conflict.control);
  conflict = undefined;
  saveAll().then((isSaved) => isSaved && !keepsMine && location.reload());
}

/**
 * @param {string} html
 * @param {Control} saved
 */
function show(html, saved) {
  morph(one("#editor"), html);
  one("#toast").textContent = "";
  for (const control of all("#editor [data-saves]").filter(isControl)) {
    // The server trims a space that is about to be followed by a word.
    const isBeingTyped = control === saved && control === document.activeElement && !(control instanceof HTMLSelectElement);
    if (unsaved.get(control)?.refusal) control.setAttribute("aria-invalid", "true");
    else if (!unsaved.has(control) && !isBeingTyped) showStored(control);
  }
}

/** @param {Control} control */
function showStored(control) {
  if (control instanceof HTMLSelectElement) control.selectedIndex = [...control.options].findIndex((option) => option.defaultSelected);
  else if ("defaultValue" in control && control.value !== control.defaultValue) control.value = control.defaultValue;
}

/**
 * @param {unknown} element
 * @returns {element is Control}
 */
function isControl(element) {
  return element instanceof HTMLElement && "saves" in element.dataset;
}
