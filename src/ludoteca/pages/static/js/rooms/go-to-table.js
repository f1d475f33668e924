/** Taking a player to their table. */

const KEY = "ludoteca-room-table";

/**
 * Only once for each table, so that a player can look elsewhere in the middle of a game, and only in a tab that
 * is in sight.
 * @param {string} room the room's address
 * @param {string | null} table
 */
export function goToTable(room, table) {
  const lastVisited = localStorage.getItem(KEY);
  // Someone who is removed and let back in is taken to the same table again.
  if (table === null && lastVisited?.startsWith(room)) localStorage.removeItem(KEY);
  if (!table || document.hidden || lastVisited === `${room} ${table}`) return;
  localStorage.setItem(KEY, `${room} ${table}`);
  const address = new URL(`../tables/${table}`, new URL(room, location.href));
  if (address.pathname !== location.pathname) location.assign(address);
}
