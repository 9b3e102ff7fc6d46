// @ts-check
// On the first screen: the player's unfinished tables, and all else that waits for them.

import { t } from "../language.js";
import { isOfKnownPreset, loadPresets, onPresetsChange } from "../presets.js";
import { deadlineOf, isYourMove, passing, tablesOf } from "../tables.js";
import { button } from "../ui/controls.js";
import { card, fill, h } from "../ui/dom.js";
import { setTitle } from "../ui/notices.js";
import { gameList } from "./game-list.js";
import { dismissAll, invitationList, rematchList, resultList } from "./inbox.js";

/** @import { Api } from "../api.js" */
/** @import { Game } from "../shapes.js" */

const ROWS_AT_FIRST = 3;

/** @param {Api} api */
export function openGames(api) {
  const element = h("div.tables");
  const tables = tablesOf(api);
  tables.isListed = true;
  /** @type {Set<string>} The titles of the cards that show all their rows. */
  const opened = new Set();

  /**
   * @param {string} title
   * @param {HTMLElement} list
   * @param {unknown} [action] On all the rows, and so offered only once they all show.
   */
  function section(title, list, action) {
    const rows = [...list.children];
    if (!rows.length) return null;
    if (rows.length <= ROWS_AT_FIRST || opened.has(title)) return card(title, list, action);
    const showAll = () => {
      opened.add(title);
      draw();
    };
    const first = fill(list, rows.slice(0, ROWS_AT_FIRST));
    return card(title, first, button(t("games.show_all"), showAll));
  }

  function draw() {
    const { invitations, rematches, open, results } = tables;
    setTitle(open.some(keepsPeopleWaiting) ? t("game.your_turn") : null);
    fill(
      element,
      section(t("inbox.invitations"), invitationList(api, invitations)),
      section(t("games.rematches"), rematchList(api, rematches)),
      section(t("games.open"), gameList(open.toSorted(byUrgency))),
      section(t("inbox.results"), resultList(results), dismissAll(api, results)),
    );
  }
  draw();
  tables.addEventListener("change", async () => {
    draw();
    // What looks like house rules may be a preset that has been added or edited since.
    const games = [...tables.invitations, ...tables.open];
    if (!games.every(isOfKnownPreset)) await loadPresets(api).catch(passing);
  });
  onPresetsChange(draw, api.signal);
  return element;
}

/** @param {Game} game */
const keepsPeopleWaiting = (game) => game.mode === "friends" && isYourMove(game);

/** @type {(a: Game, b: Game) => number} */
function byUrgency(a, b) {
  /** @param {Game} game */
  const due = (game) => Date.parse(deadlineOf(game) ?? "9999-01-01");
  return due(a) - due(b) || Number(keepsPeopleWaiting(b)) - Number(keepsPeopleWaiting(a));
}
