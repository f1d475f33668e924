/** Refuses files that are too large before they are sent. */

document.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLInputElement) || !target.files) return;
  const size = [...target.files].reduce((sum, file) => sum + file.size, 0);
  target.setCustomValidity(size > Number(target.dataset.maxBytes) ? (target.dataset.tooLarge ?? "") : "");
  target.reportValidity();
});

export {};
