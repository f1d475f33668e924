/** When someone signs in or out, the browser's other tabs must stop showing the last person's cards. */

const tabs = new BroadcastChannel("ludoteca.identity");
tabs.addEventListener("message", () => location.reload());
if (document.querySelector("[data-new-identity]")) tabs.postMessage("changed");

export {};
