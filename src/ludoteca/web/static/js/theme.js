/** Light or dark. It is no module, so that it runs before the page is first painted. */

{
  const system = matchMedia("(prefers-color-scheme: dark)");
  const paint = () => {
    let chosen = null;
    try {
      chosen = localStorage.getItem("ludoteca.theme");
    } catch {
      // A browser that stores nothing follows its system.
    }
    document.documentElement.classList.toggle("dark", chosen === "dark" || (chosen !== "light" && system.matches));
  };
  paint();
  system.addEventListener("change", paint);
  for (const type of ["storage", "preference"]) addEventListener(type, paint);
}
