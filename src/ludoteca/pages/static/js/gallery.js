/** The gallery of a game's cards. */

import { watchFinder } from "./finder.js";

watchFinder();
