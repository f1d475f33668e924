/** The pages of a room: a player's, the projector's and the results. */

import { watchDialogs } from "../dialogs.js";
import { all, around } from "../dom.js";
import { holdNewButtons, watchStrayTaps } from "../stray-taps.js";
import { zoomOnClick } from "../zoom.js";
import { watchCommands } from "./commands.js";
import { LiveRoom } from "./live.js";
import { setAwaitedRoom } from "./waiting.js";

watchDialogs();
zoomOnClick();
document.addEventListener("click", (event) => {
  if (around(event, "[data-prints]")) print();
  if (around(event, "[data-fills-screen]")) {
    if (document.fullscreenElement) document.exitFullscreen();
    else document.documentElement.requestFullscreen?.();
  }
});

const [element] = all("#room");
if (element) {
  const room = new LiveRoom(element);
  watchCommands(room);
  watchStrayTaps();
  document.addEventListener("room-changed", holdNewButtons);
  document.addEventListener("click", async (event) => {
    const name = around(event, "[data-person]");
    if (!name) return;
    room.person = name.dataset.person ?? "";
    await room.refresh();
    const dialog = document.getElementById("person");
    if (!(dialog instanceof HTMLDialogElement) || dialog.open) return;
    for (const form of dialog.querySelectorAll("form")) form.reset();
    dialog.showModal();
  });
  setAwaitedRoom(null);
} else {
  // Pictures further down have not been fetched yet, and paper needs them.
  for (const picture of all("img[loading]")) picture.removeAttribute("loading");
}
