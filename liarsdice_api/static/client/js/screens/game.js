// A game by its id or by its invite: first the lobby, if it has one, and then the table.

import { codePath, ignoring } from "../api.js";
import { t } from "../language.js";
import { currentMatch } from "../matches.js";
import { dropBookmark, enter, go, setBookmark, show } from "../navigation.js";
import { hasPlayer, setName } from "../player.js";
import { loadPresets } from "../presets.js";
import { welcomeAt } from "../rivals/invitations.js";
import { witness } from "../table/dice-check.js";
import { untilPlayedElsewhere } from "../table/elsewhere.js";
import { Feed } from "../table/feed.js";
import { follow } from "../table/following.js";
import { enterSearch, isSearching } from "../table/leaving.js";
import { lobby } from "../table/lobby.js";
import { afterClosing } from "../table/onward.js";
import { queue } from "../table/queue.js";
import { table } from "../table/table.js";
import { passing, tablesOf } from "../tables.js";
import { teach } from "../teaching/how-to-play.js";
import { notice } from "./interludes.js";

export async function ownGame(api, id) {
  const feed = new Feed(api, `/games/${id}`);
  try {
    await Promise.all([feed.catchUp(), loadPresets(api)]);
  } catch (error) {
    if (error.code !== "not_found") throw error;
    dropBookmark(id);
    // The server says that there is no such game, also of one that the player has left.
    error.message = t("lobby.no_seat");
    throw error;
  }
  return gameScreen(feed);
}

/** The server finds the code in whatever was typed or pasted, be it a link or a whole message. */
export function invitePath(text) {
  return `/invites/${codePath(text)}`;
}

export async function invite(api, text) {
  const feed = new Feed(api, invitePath(text));
  await Promise.all([feed.catchUp(), loadPresets(api)]);
  // An invite shows everybody the watcher's view. Only the game's own address knows your seat.
  const path = `/games/${feed.game.id}`;
  const ownView = () => hasPlayer() && api.get(path).catch(ignoring("not_found"));
  if (await ownView()) return go(path, { replace: true });

  // Whoever sits down may be this player, on another device.
  let known = feed.events.length;
  feed.addEventListener("change", async () => {
    const hasNewcomer = feed.events.slice(known).some(({ type }) => type === "seat_joined");
    known = feed.events.length;
    const game = hasNewcomer && (await ownView());
    if (game) enter({ game }, { replace: true });
  });
  return gameScreen(feed, await welcomeAt(api, feed.game));
}

function gameScreen(feed, welcome = null) {
  const { game } = feed;
  witness(feed);
  teach(game);
  keepUp(feed);
  // The log says that a rematch was opened, but not whether it waits for this player.
  feed.addEventListener("change", () => feed.game.status === "finished" && tablesOf(feed.api).reload());
  if (game.status !== "waiting") return afterLobby(feed);

  if (game.you) setBookmark(game, 0);
  const room = game.match ? queue(feed, game.match.starts_at) : lobby(feed, welcome);
  // A redraw takes the focus, and most updates to a waiting table change nothing.
  let drawn = JSON.stringify(game);
  feed.addEventListener("update", function onUpdate() {
    const before = drawn;
    drawn = JSON.stringify(feed.game);
    if (feed.game.status === "waiting") return drawn === before || room.update();
    feed.removeEventListener("update", onUpdate);
    show(afterLobby(feed, 0));
  });
  return room.element;
}

async function keepUp(feed) {
  feed.addEventListener("update", () => {
    const { you, seats } = feed.game;
    if (you) setName(seats[you.seat].name);
  });
  if (feed.game.mode !== "friends") await untilPlayedElsewhere(feed);
  await follow(feed).catch(ignoring("not_found"));
  dropBookmark(feed.game.id);
  await afterLosingSeat(feed);
}

async function afterLosingSeat({ api, game: { match } }) {
  const say = (reason) => show(notice(t("lobby.seat_lost"), reason));
  if (!match) return say(t("lobby.removed_or_left"));
  // A block moves the blocker to another match, which starts whether or not they look.
  const game = await currentMatch(api).catch(passing);
  if (game) return (isSearching() ? enterSearch : enter)({ game }, { replace: true });
  // `null` is for a request that failed, which leaves the reason unknown.
  say(game === null ? null : t("lobby.left_elsewhere"));
}

function afterLobby(feed, seen) {
  if (feed.game.started) return table(feed, seen);
  dropBookmark(feed.game.id);
  return notice(t("lobby.closed"), t("lobby.closed_unplayed"), afterClosing(feed));
}
