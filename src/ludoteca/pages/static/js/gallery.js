/** The gallery of a game's cards. */

import { watchFinder } from "./card-search.js";

watchFinder();
