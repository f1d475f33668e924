/** Light or dark. It is no module, so that it runs before the page is first painted. */

{
  const KEY = "ludoteca.theme";
  const SWITCH = "[data-switches-theme]";
  const system = matchMedia("(prefers-color-scheme: dark)");
  const page = document.documentElement;
  /** @type {string | null} */
  let chosen = null;

  const paint = () => {
    try {
      chosen = localStorage.getItem(KEY);
    } catch {
      // A browser that stores nothing keeps the choice until the page is left.
    }
    const dark = page.classList.toggle("dark", chosen === "dark" || (chosen !== "light" && system.matches));
    for (const button of document.querySelectorAll(SWITCH)) button.setAttribute("aria-pressed", String(dark));
    document.querySelector("[name=theme-color]")?.setAttribute("content", dark ? "#1d1828" : "#fff8ec");
  };
  paint();
  system.addEventListener("change", paint);
  for (const type of ["storage", "preference", "pageshow"]) addEventListener(type, paint);
  for (const type of ["DOMContentLoaded", "room-changed"]) document.addEventListener(type, paint);

  document.addEventListener("click", ({ target }) => {
    if (!(target instanceof Element && target.closest(SWITCH))) return;
    const dark = !page.classList.contains("dark");
    chosen = dark ? "dark" : "light";
    try {
      // Switching back to what the system has goes on following the system.
      if (dark === system.matches) localStorage.removeItem(KEY);
      else localStorage.setItem(KEY, chosen);
    } catch {
      // As above.
    }
    dispatchEvent(new Event("preference"));
  });
}
