/** The print form. A PDF takes seconds, so the page says that it is coming, and shows a refusal in place. */

import { all, form, one } from "./dom.js";

const order = form("#order");
const button = one("#order .actions button");
const status = one("#order [role=status]");
const refused = one("#order .refused");

function showWhatApplies() {
  const fields = new FormData(order);
  for (const copies of all("#order .of-the-set")) copies.hidden = Boolean(fields.get("deck"));
  one("#order .at-home").hidden = fields.has("bleed");
}

order.addEventListener("change", showWhatApplies);
addEventListener("pageshow", showWhatApplies);
showWhatApplies();

order.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (button.hasAttribute("aria-disabled")) return;
  button.setAttribute("aria-disabled", "true");
  refused.textContent = "";
  status.textContent = order.dataset.working ?? "";
  const failure = { saved: false, remark: order.dataset.failed ?? "" };
  const { saved, remark } = await fetchPdf().catch(() => failure);
  refused.textContent = remark;
  status.textContent = saved ? (order.dataset.done ?? "") : "";
  button.removeAttribute("aria-disabled");
});

/** @returns {Promise<{saved: boolean, remark: string}>} with why there is no PDF, or what to know about it */
async function fetchPdf() {
  const address = new URL(order.action);
  for (const [name, value] of new FormData(order)) address.searchParams.set(name, String(value));
  address.searchParams.set("lang", document.documentElement.lang);
  const response = await fetch(address);
  if (!response.ok) return { saved: false, remark: (await response.json()).reason };
  const link = document.createElement("a");
  link.href = URL.createObjectURL(await response.blob());
  link.download = decodeURIComponent(response.headers.get("Content-Disposition")?.split("UTF-8''")[1] ?? "");
  link.click();
  return { saved: true, remark: decodeURIComponent(response.headers.get("Ludoteca-Notes") ?? "") };
}
