/**
 * Cards travel from where they were to where they are. One that comes or goes does so by the pile that its
 * zone names in `data-from` or `data-to`. The page is already as it should be: this only shows the way there.
 */

import { all } from "./dom.js";

const TRIP = { duration: 450, easing: "cubic-bezier(0.3, 0.6, 0.3, 1)" };
const STAGGER_MS = 70;
// Those in a spotlight or turning up have an entrance of their own.
const ON_THE_TABLE = ":is(.club, .centre, .team, .hand) .card:not([hidden] *)";

/** @typedef {{card: HTMLElement, box: DOMRect, zone: Element | null}} Spot */

/** @param {() => void} change alters the page */
export function withCardMotion(change) {
  if (document.hidden || matchMedia("(prefers-reduced-motion: reduce)").matches) return change();
  const [before, view] = [spots(), viewpoint()];
  change();
  // When a device changes hands, no card may linger.
  if (view !== viewpoint()) return all(".ghost").forEach((ghost) => ghost.remove());
  const after = spots();
  const gone = [...before.values()].filter(({ card }) => !card.isConnected);
  let dealt = 0;
  for (const spot of after.values()) {
    const was = before.get(spot.card);
    const twin = gone.findIndex(({ card }) => card.dataset.key && card.dataset.key === spot.card.dataset.key);
    if (was) slide(spot, was.box);
    else if (spot.card.matches("[class^=beat-] > *")) gone.splice(twin, Number(twin >= 0));
    else if (twin >= 0) fly(copyOf(spot), gone.splice(twin, 1)[0]?.box, spot.box, 0, spot.card);
    else fly(copyOf(spot), pile(spot.zone, "from"), spot.box, STAGGER_MS * dealt++, spot.card);
  }
  // A round's end sweeps the table, and cards that are about to turn up must not be seen leaving.
  const isTurningUp = all(".beat-1").length > 0;
  for (const { card, box, zone } of gone.filter((spot) => !isTurningUp || !spot.card.matches(".back"))) {
    const stack = card.matches(".materiale") && all(`.mine .magazzino [data-key="${CSS.escape(card.dataset.key ?? "")}"]`)[0];
    fly(float(card, box), box, stack ? stack.getBoundingClientRect() : pile(zone, "to"), 0);
  }
}

/**
 * Lays a card over the page, where nothing can touch it or read it out.
 * @param {HTMLElement} card
 * @param {DOMRect} box
 */
export function float(card, box) {
  card.classList.add("ghost");
  card.setAttribute("aria-hidden", "true");
  Object.assign(card.style, { left: `${box.x}px`, top: `${box.y}px`, width: `${box.width}px` });
  document.body.append(card);
  return card;
}

/** @returns {Map<HTMLElement, Spot>} */
function spots() {
  const spot = (/** @type {HTMLElement} */ card) => ({ card, box: card.getBoundingClientRect(), zone: card.closest("[data-from]") });
  return new Map(all(ON_THE_TABLE).map((card) => [card, spot(card)]));
}

function viewpoint() {
  return [".covered", ".uncovered", ".watching"].findIndex((state) => all(state).length);
}

/**
 * @param {Element | null} zone
 * @param {"from" | "to"} way
 */
function pile(zone, way) {
  return all(`[data-pile="${zone?.getAttribute(`data-${way}`)}"] .icon`)[0]?.getBoundingClientRect();
}

/** @param {Spot} spot */
function copyOf({ card, box }) {
  return float(/** @type {HTMLElement} */ (card.cloneNode(true)), box);
}

/**
 * A card that stays in its zone, as when the hand closes up.
 * @param {Spot} spot
 * @param {DOMRect} from
 */
function slide({ card, box }, from) {
  const [x, y] = [from.x - box.x, from.y - box.y];
  if (Math.hypot(x, y) > 12) card.animate({ transform: [`translate(${x}px, ${y}px)`, "none"] }, TRIP);
}

/**
 * @param {HTMLElement} ghost
 * @param {DOMRect | undefined} from
 * @param {DOMRect | undefined} to
 * @param {number} delay
 * @param {HTMLElement} [card] the real one, which shows when its ghost has landed
 */
function fly(ghost, from, to, delay, card) {
  if (!from || !to) return ghost.remove();
  const home = card ? to : from;
  const at = (/** @type {DOMRect} */ box) =>
    `translate(${box.x + box.width / 2 - home.x - home.width / 2}px, ${box.y + box.height / 2 - home.y - home.height / 2}px) scale(${box.width / home.width})`;
  const trip = ghost.animate({ transform: [at(from), at(to)] }, { ...TRIP, delay, fill: "both" });
  card?.animate({ opacity: [0, 0] }, TRIP.duration + delay);
  trip.onfinish = trip.oncancel = () => ghost.remove();
}
