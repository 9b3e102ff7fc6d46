// "Check the dice": what the browser found, in words.

import { firstCommitments, Mismatch, seedsOf, verify } from "../fairness.js";
import { t } from "../language.js";
import { recall, remember } from "../storage.js";
import { dialog } from "../ui/dialog.js";
import { h, sprite } from "../ui/dom.js";
import { isMove } from "./scene.js";

const SIGHTINGS_KEPT = 100;

const sightings = () => recall("sightings") ?? [];

/** Keeps a game's commitment, and how far the game had gone when this browser first saw it. */
export function witness({ game, events }) {
  firstCommitments(game);
  if (new Map(sightings()).has(game.id)) return;
  // Computers move before the first answer, so a game has begun when a person has moved.
  const hasBegun = events.some((event) => isMove(event) && !game.seats[event.seat].bot);
  const when = game.status === "finished" ? "after" : hasBegun ? "during" : "before";
  remember("sightings", [...sightings(), [game.id, when]].slice(-SIGHTINGS_KEPT));
}

export async function showDiceCheck(feed) {
  // Read again: other seats' rerolls, and a daily game's seed, are published only afterwards.
  const { game, events } = await feed.api.get(`${feed.path}/events?after=0`);
  // Dice that this page was shown during play are checked as it saw them then.
  const asSeen = events.map((event, index) => {
    const seen = feed.events[index];
    return seen && seen.dice !== null ? seen : event;
  });
  const commitments = firstCommitments(game);
  const [seed, attemptSeed] = seedsOf(game);
  const hex = (label, value) => value && h("div", h("dt", label), h("dd", h("code", value)));
  const element = dialog(
    t("check.title"),
    await findings({ game, events: asSeen }, commitments),
    h(
      "dl.hexes",
      hex(t("check.commitment"), commitments[0]),
      hex(t("check.seed"), seed),
      hex(t("check.attempt_commitment"), commitments[1]),
      hex(t("check.attempt_seed"), attemptSeed),
    ),
  );
  if (isPublished(game)) return;
  feed.addEventListener("update", () => {
    if (!element.open || !isPublished(feed.game)) return;
    element.close();
    showDiceCheck(feed);
  });
}

const isPublished = (game) => seedsOf(game).every(Boolean);

async function findings(update, commitments) {
  if (!isPublished(update.game)) {
    return finding("clock", t("check.secret"), t("check.secret_detail"));
  }
  if (!crypto.subtle) {
    return finding("cross", t("check.no_cryptography"), t("check.no_cryptography_detail"));
  }
  try {
    const checked = await verify(update, ...commitments);
    const seen = new Map(sightings()).get(update.game.id) ?? "after";
    const headline = t("check.all_match", { count: checked });
    return finding(seen === "before" ? "check" : "clock", headline, t(`check.seen.${seen}`));
  } catch (error) {
    if (!(error instanceof Mismatch)) throw error;
    return finding("cross", t("check.mismatch"), error.message);
  }
}

function finding(icon, headline, detail) {
  return h("div.finding", { "data-icon": icon }, sprite(icon), h("h3", headline), h("p", detail));
}
