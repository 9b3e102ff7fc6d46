// @ts-check
// What can be done about another player: mute, block or report.

import { t } from "./language.js";
import { findMatch } from "./matches.js";
import { isMuted, setMuted } from "./mutes.js";
import { nameOf } from "./names.js";
import { ensurePlayer, hasPlayer } from "./player.js";
import { button, choices, form, submit } from "./ui/controls.js";
import { closeDialogs, dialog } from "./ui/dialog.js";
import { h, sprite } from "./ui/dom.js";
import { toast } from "./ui/notices.js";

/** @import { Api } from "./api.js" */
/** @import { Game, Person } from "./shapes.js" */

const REASONS = ["name", "cheating", "stalling", "other"];

/**
 * @param {Api} api
 * @returns {Promise<Person[]>}
 */
export async function blockedPlayers(api) {
  return hasPlayer() ? (await api.get("/blocks")).results : [];
}

/**
 * A player's name, or whatever stands for them, as the way to the options about them.
 * @param {Api} api
 * @param {Person} person
 * @param {Game | null} game The table at which they were met, if any.
 * @param {unknown} face
 */
export function personButton(api, person, game, face) {
  const attributes = {
    look: "person",
    "aria-label": t("manners.options", { name: nameOf(person) }),
  };
  return button([face, sprite("more")], () => showOptions(api, person, game), attributes);
}

/**
 * @param {Api} api
 * @param {Person} person
 * @param {Game | null} game
 */
async function showOptions(api, person, game) {
  const [id, name] = [/** @type {string} */ (person.player_id), nameOf(person)];
  const isBlocked = (await blockedPlayers(api)).some(({ player_id }) => player_id === id);
  const wasMuted = isMuted(id);

  const mute = () => {
    setMuted(id, !wasMuted);
    done(t(wasMuted ? "manners.unmuted" : "manners.muted", { name }));
  };
  const block = async () => {
    await ensurePlayer(api);
    await api.put(`/blocks/${id}`);
    done(t("manners.blocked", { name }));
    // The server has moved the player to another table.
    if (game?.match && !game.started) await findMatch(api);
  };
  const unblock = async () => {
    await api.delete(`/blocks/${id}`);
    done(t("manners.unblocked", { name }));
  };

  closeDialogs();
  dialog(
    name,
    person.rating ? h("p.muted", t("manners.rated", { rating: String(person.rating) })) : null,
    h(
      "ul.rows.options",
      game?.you &&
        option(wasMuted ? t("manners.unmute") : t("manners.mute"), t("manners.about_muting"), mute),
      option(
        isBlocked ? t("manners.unblock") : t("manners.block"),
        t("manners.about_blocking"),
        isBlocked ? unblock : block,
      ),
      option(t("manners.report"), t("manners.about_reporting"), () =>
        showReport(api, person, game),
      ),
    ),
  );
}

/**
 * @param {string} verb
 * @param {string} meaning
 * @param {() => unknown} action
 */
const option = (verb, meaning, action) =>
  h("li", h("div", h("small", meaning)), button(verb, action));

/** @param {string} outcome */
function done(outcome) {
  closeDialogs();
  toast(outcome);
}

/**
 * @param {Api} api
 * @param {Person} person
 * @param {Game | null} game
 */
function showReport(api, person, game) {
  /** @type {string | null} */
  let reason = null;
  const send = async () => {
    await ensurePlayer(api);
    // A watcher has no seat, and so cannot name the game.
    const game_id = game?.you ? game.id : null;
    await api.post("/reports", { player_id: person.player_id, reason, game_id });
    done(t("manners.reported"));
  };
  const reasons = REASONS.map((value) => [
    value,
    h("span", t(`manners.reason.${value}`)),
    { required: true },
  ]);
  /** @param {string} value */
  const choose = (value) => {
    reason = value;
  };
  closeDialogs();
  dialog(
    t("manners.report_player", { name: nameOf(person) }),
    form(
      send,
      choices(t("manners.what_is_wrong"), reasons, reason, choose, "segments.listed"),
      submit(t("manners.send_report"), "danger"),
    ),
  );
}
