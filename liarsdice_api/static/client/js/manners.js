// @ts-check
// What can be done about another player: mute, block or report.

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

const REASONS = {
  name: "An offensive name",
  cheating: "Cheating",
  stalling: "Stalling the game",
  other: "Something else",
};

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
  const attributes = { look: "person", "aria-label": `Options for ${nameOf(person)}` };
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
    done(wasMuted ? `You will see reactions from ${name}.` : `${name} is muted.`);
  };
  const block = async () => {
    await ensurePlayer(api);
    await api.put(`/blocks/${id}`);
    done(`${name} is blocked. You can undo that in Settings.`);
    // The server has moved the player to another table.
    if (game?.match && !game.started) await findMatch(api);
  };
  const unblock = async () => {
    await api.delete(`/blocks/${id}`);
    done(`${name} is unblocked.`);
  };

  closeDialogs();
  dialog(
    name,
    person.rating ? h("p.muted", `Rated ${person.rating}`) : null,
    h(
      "ul.rows.options",
      game?.you && option(wasMuted ? "Unmute" : "Mute", "Muting hides their reactions.", mute),
      option(
        isBlocked ? "Unblock" : "Block",
        "Blocking keeps them out of your matches and your tables. They are not told.",
        isBlocked ? unblock : block,
      ),
      option("Report", "A report asks a moderator to take a look.", () =>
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
    done("Thank you. A moderator will look at your report.");
  };
  const reasons = Object.entries(REASONS).map(([value, text]) => [
    value,
    h("span", text),
    { required: true },
  ]);
  /** @param {string} value */
  const choose = (value) => {
    reason = value;
  };
  closeDialogs();
  dialog(
    `Report ${nameOf(person)}`,
    form(
      send,
      choices("What is wrong?", reasons, reason, choose, "segments.listed"),
      submit("Send report", "danger"),
    ),
  );
}
