// @ts-check
// What can be done about another player: mute, block or report.

import { blockedPlayers, rereadBlocks } from "./blocking.js";
import { t } from "./language.js";
import { isMuted, setMuted } from "./mutes.js";
import { nameOf } from "./names.js";
import { ensurePlayer } from "./player.js";
import { reloadTables } from "./tables.js";
import { button, choices, form, submit } from "./ui/controls.js";
import { closeDialogs, dialog } from "./ui/dialog.js";
import { h, sprite } from "./ui/dom.js";
import { toast } from "./ui/notices.js";

/** @import { Api } from "./api.js" */
/** @import { Game, Person } from "./shapes.js" */

const REASONS = ["name", "cheating", "stalling", "other"];

/**
 * A player's name, or whatever stands for them, as the way to the options about them.
 * @param {Api} api
 * @param {Person} person
 * @param {Game | null} game The table at which they were met, if any.
 * @param {unknown} face
 * @param {() => unknown} [onBlock] For a screen that a block changes.
 */
export function personButton(api, person, game, face, onBlock) {
  const attributes = {
    look: "person",
    "aria-label": t("moderation.options", { name: nameOf(person) }),
  };
  return button([face, sprite("more")], () => showOptions(api, person, game, onBlock), attributes);
}

/**
 * @param {Api} api
 * @param {Person} person
 * @param {Game | null} game
 * @param {() => unknown} [onBlock]
 */
async function showOptions(api, person, game, onBlock) {
  const [id, name] = [/** @type {string} */ (person.player_id), nameOf(person)];
  const isBlocked = (await blockedPlayers(api)).some(({ player_id }) => player_id === id);
  const wasMuted = isMuted(id);

  const mute = () => {
    setMuted(id, !wasMuted);
    done(element, t(wasMuted ? "moderation.unmuted" : "moderation.muted", { name }));
  };
  const block = async () => {
    await ensurePlayer(api.lasting());
    await api.put(`/blocks/${id}`);
    done(element, t("moderation.blocked", { name }));
    await Promise.all([rereadBlocks(api), reloadTables(), onBlock?.()]);
  };
  const unblock = async () => {
    await api.delete(`/blocks/${id}`);
    done(element, t("moderation.unblocked", { name }));
    await Promise.all([rereadBlocks(api), reloadTables()]);
  };

  closeDialogs();
  const element = dialog(
    name,
    h(
      "div.spread",
      h("p.muted", person.rating ? t("moderation.rated", { rating: String(person.rating) }) : null),
      h("a.button.small", { href: `#/players/${id}` }, t("profile.see")),
    ),
    h(
      "ul.rows.options",
      game?.you &&
        option(
          wasMuted ? t("moderation.unmute") : t("moderation.mute"),
          t("moderation.about_muting"),
          mute,
        ),
      option(
        isBlocked ? t("moderation.unblock") : t("moderation.block"),
        t("moderation.about_blocking"),
        isBlocked ? unblock : block,
      ),
      option(t("moderation.report"), t("moderation.about_reporting"), () =>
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

/**
 * @param {HTMLDialogElement} asked After a slow answer, another may be open in its place.
 * @param {string} outcome
 */
function done(asked, outcome) {
  asked.close();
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
    await ensurePlayer(api.lasting());
    // A watcher has no seat, and so cannot name the game.
    const game_id = game?.you ? game.id : null;
    await api.lasting().post("/reports", { player_id: person.player_id, reason, game_id });
    done(element, t("moderation.reported", { name: nameOf(person) }));
  };
  const reasons = REASONS.map((value) => [
    value,
    h("span", t(`moderation.reason.${value}`)),
    { required: true },
  ]);
  /** @param {string} value */
  const choose = (value) => {
    reason = value;
  };
  closeDialogs();
  const element = dialog(
    t("moderation.report_player", { name: nameOf(person) }),
    form(
      send,
      choices(t("moderation.what_is_wrong"), reasons, reason, choose, "segments.listed"),
      submit(t("moderation.send_report"), "danger"),
    ),
  );
}
