/** For every form: a double tap sends it once, and a field that stops it is brought into view. */

// A form may also end in a download, or be stopped, and then the page stays.
const RESEND_AFTER_MS = 8000;

/** @type {WeakMap<HTMLFormElement, number>} */
let sentAt = new WeakMap();

// On the window, so that a script that sends the form itself, or stops it, has had its say.
addEventListener("submit", (event) => {
  const form = event.target;
  if (event.defaultPrevented || !(form instanceof HTMLFormElement) || form.getAttribute("method") !== "post") return;
  if (performance.now() - (sentAt.get(form) ?? -Infinity) < RESEND_AFTER_MS) event.preventDefault();
  else sentAt.set(form, performance.now());
});
// Back can bring the page back as it was left.
addEventListener("pageshow", () => (sentAt = new WeakMap()));

// A browser cannot point at a field in a closed <details>, and then says nothing at all.
document.addEventListener(
  "invalid",
  ({ target }) => {
    for (let parent = target instanceof Element ? target : null; parent; parent = parent.parentElement) {
      if (parent instanceof HTMLDetailsElement) parent.open = true;
    }
  },
  { capture: true },
);

export {};
