// The page for each kind of file. A kind that has none is shown as text.
//
// A page has `draw(view)`, and may have: `buttons(view)` for the bar; `shown(action)`, sent to the core with each message; and
// `received(view)`, called with each new view.

import { eventPage } from "../event/event.js";
import { rulesPage } from "../rules/house.js";
import { scenarioPage } from "../scenario/scenario.js";

export const PAGES = { scenario: scenarioPage, event: eventPage, rules: rulesPage };
