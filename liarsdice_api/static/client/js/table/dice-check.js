// "Check the dice": what the browser found, in words.

import { firstCommitment, Mismatch, verify } from "../fairness.js";
import { dialog } from "../ui/dialog.js";
import { h, sprite } from "../ui/dom.js";
import * as words from "../words.js";

export async function showDiceCheck(feed) {
  // Read again: other seats' rerolls, and a daily game's seed, are published only afterwards.
  const { game, events } = await feed.api.get(`${feed.path}/events?after=0`);
  // Dice that this page was shown during play are checked as it saw them then.
  const asSeen = events.map((event, index) => {
    const seen = feed.events[index];
    return seen && seen.dice !== null ? seen : event;
  });
  const commitment = firstCommitment(game);
  const hex = (label, value) => h("div", h("dt", label), h("dd", h("code", value)));
  dialog(
    "Check the dice",
    await findings({ game, events: asSeen }, commitment),
    h(
      "dl.hexes",
      hex("Commitment", commitment),
      game.fairness.seed && hex("Seed", game.fairness.seed),
    ),
  );
}

async function findings(update, commitment) {
  if (!update.game.fairness.seed) {
    return finding(
      "clock",
      "The seed is still secret",
      "Everybody plays the same deal, so the seed is published when the day closes. " +
        "Come back to this game then.",
    );
  }
  if (!crypto.subtle) {
    return finding(
      "cross",
      "This page cannot check the dice",
      "Browsers offer cryptography only over HTTPS or on localhost, and this page came over " +
        "plain HTTP. The command “liarsdice verify” makes the same check.",
    );
  }
  try {
    const checked = await verify(update, commitment);
    return finding(
      "check",
      `All ${words.dice(checked)} match the seed`,
      "The server committed to this seed before the first roll. Your browser has just rolled " +
        "every die again from it, so none was changed after the game began.",
    );
  } catch (error) {
    if (!(error instanceof Mismatch)) throw error;
    return finding("cross", "The dice do not check out", error.message);
  }
}

function finding(icon, headline, detail) {
  return h("div.finding", { "data-icon": icon }, sprite(icon), h("h3", headline), h("p", detail));
}
