/** Calling a player back to a hidden tab when it is their turn: its title, its icon and a chime. */

import { all, one } from "./dom.js";
import { callBack } from "./sounds.js";

const title = document.title;
const icon = one("link[rel=icon]");
const picture = icon.getAttribute("href") ?? "";
let wasMyTurn = false;

export function watchAttention() {
  document.addEventListener("visibilitychange", () => callIfMyTurn());
}

export function callIfMyTurn() {
  const myTurn = all(".my-move").length > 0;
  const notice = one("#your-turn");
  const calling = myTurn && document.hidden;
  document.title = calling ? `🔔 ${notice.textContent} ${title}` : title;
  const wanted = calling ? (notice.dataset.icon ?? "") : picture;
  if (icon.getAttribute("href") !== wanted) icon.setAttribute("href", wanted);
  if (calling && !wasMyTurn) callBack();
  wasMyTurn = myTurn;
}
