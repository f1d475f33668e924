/** The form for a table with others: two players on one device cannot have the same nickname. */

import { all, form } from "./dom.js";

const fields = form(".together");
const names = all('[name^="name"]', fields).filter((field) => field instanceof HTMLInputElement);

fields.addEventListener("input", () => {
  const typed = names.filter((field) => field.getClientRects().length && field.value.trim());
  for (const field of names) {
    const earlier = typed.slice(0, Math.max(0, typed.indexOf(field)));
    const isTaken = earlier.some(({ value }) => !value.trim().localeCompare(field.value.trim(), "en", { sensitivity: "base" }));
    field.setCustomValidity(isTaken ? (fields.dataset.nameTaken ?? "") : "");
  }
});
