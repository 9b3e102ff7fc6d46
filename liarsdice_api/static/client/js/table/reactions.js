// @ts-check
// Reactions: choosing one, and showing each at its sender's seat for a moment.

import { t } from "../language.js";
import { allAreMuted, isMuted, muteAll } from "../mutes.js";
import { nextReturn, pause } from "../reconnecting.js";
import { serverClock } from "../time.js";
import { button, choices } from "../ui/controls.js";
import { closeOn, dialog } from "../ui/dialog.js";
import { h, sprite } from "../ui/dom.js";
import { about } from "./narration.js";

/** @import { Game, Reaction } from "../shapes.js" */
/** @import { Feed } from "./feed.js" */

const REACTIONS = ["hello", "nice", "bluffing", "thinking", "oops", "laugh", "hurry", "good_game"];
const SHOWN_MILLISECONDS = 4000;
// One that arrives later than this, after a lost connection, is about something else.
const FRESH_MILLISECONDS = 15_000;
// The server refuses one that comes later after the finish.
const OPEN_MILLISECONDS = 600_000;

/** @param {Game} game */
export const canReact = ({ you, seats }) =>
  you !== null && seats.filter(({ bot }) => !bot).length > 1;

export function muteSwitch() {
  const options = [
    ["shown", h("span", t("reactions.shown"))],
    ["muted", h("span", t("reactions.muted"))],
  ];
  /** @param {string} value */
  const choose = (value) => muteAll(value === "muted");
  return choices(t("reactions.of_others"), options, allAreMuted() ? "muted" : "shown", choose);
}

/** @param {Feed} feed */
export function reactButton(feed) {
  const { api, path } = feed;
  const open = new AbortController();
  function pick() {
    const options = REACTIONS.map((reaction) =>
      button(t(`reactions.name.${reaction}`), () => {
        element.close();
        return api.postOnce(`${path}/reactions`, { reaction });
      }),
    );
    const element = dialog(t("reactions.react"), h("div.reactions", options), muteSwitch());
    closeOn(open.signal, element);
  }
  async function expire() {
    const { finished_at } = feed.game;
    if (!finished_at) return;
    feed.removeEventListener("update", expire);
    const left = () => Date.parse(finished_at) + OPEN_MILLISECONDS - serverClock.time();
    // A timer stands still while its device sleeps.
    while (left() > 0) await pause(left() / 1000, api.signal, nextReturn());
    control.hidden = control.disabled = true;
    open.abort();
  }
  const attributes = { look: "round.react", key: "T", "aria-label": t("reactions.react") };
  const control = button(sprite("smile"), pick, attributes);
  feed.addEventListener("update", expire);
  expire();
  return control;
}

/**
 * Returns what puts the reactions back on the felt after it has been redrawn.
 * @param {Feed} feed
 * @param {HTMLElement} felt
 * @param {(seat: number, sentence: string) => void} tell
 */
export function showReactions(feed, felt, tell) {
  /** @type {Map<number, HTMLElement>} */
  const showing = new Map();

  function place() {
    for (const [seat, bubble] of showing) {
      felt.querySelector(`.seat[data-seat="${seat}"]`)?.append(bubble);
    }
  }

  /** @param {Reaction} sent */
  function show({ seat, reaction, at }) {
    const { you, seats } = feed.game;
    const isYours = seat === you?.seat;
    const isUnwanted = !isYours && (allAreMuted() || isMuted(seats[seat].player_id ?? ""));
    const isStale = serverClock.time() - Date.parse(at) > FRESH_MILLISECONDS;
    if (isUnwanted || isStale || !REACTIONS.includes(reaction)) return;

    const words = t(`reactions.name.${reaction}`);
    const bubble = h("span.reaction.fresh", { "aria-hidden": "true" }, words);
    bubble.addEventListener("animationend", () => bubble.classList.remove("fresh"));
    showing.get(seat)?.remove();
    showing.set(seat, bubble);
    place();
    tell(seat, about(feed.game, seat, "narration.say", { words }));
    setTimeout(() => {
      bubble.remove();
      if (showing.get(seat) === bubble) showing.delete(seat);
    }, SHOWN_MILLISECONDS);
  }

  feed.addEventListener("reaction", (event) => show(/** @type {CustomEvent} */ (event).detail));
  return place;
}
