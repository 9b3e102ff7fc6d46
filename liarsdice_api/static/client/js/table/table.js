// A game in play: the felt, the dock and the sidebar, redrawn as the playback advances.

import { t } from "../language.js";
import { dropBookmark, lastSeen, setBookmark } from "../navigation.js";
import { ownSummary } from "../play/summary.js";
import { gameTitle } from "../presets.js";
import { tablesOf } from "../tables.js";
import { tips } from "../teaching/tips.js";
import { fill, h } from "../ui/dom.js";
import { announce, keepClearOf, setTitle, toastHere } from "../ui/notices.js";
import { dockPanel, isYourTurn } from "./dock.js";
import { facts, felt } from "./felt.js";
import { narrate } from "./narration.js";
import { mayCallOutOfTurn } from "./out-of-turn.js";
import { Playback } from "./playback.js";
import { canReact, reactButton, showReactions } from "./reactions.js";
import { resultIsShowing } from "./seen.js";
import { pressShortcut, sidebar } from "./sidebar.js";
import { runningClock } from "./timeouts.js";
import { hasHints } from "./turn.js";

/** `seen` is the last event that the player has watched, if that is known. */
export function table(feed, seen = feed.game.you ? lastSeen(feed.game.id) : undefined) {
  const strip = h("div.strip");
  const top = h("div.felt", { "data-seats": feed.game.seats.length });
  const dock = h("section.card.dock", {
    "aria-label": t("table.controls"),
    tabindex: -1,
    "data-start": true,
  });
  const side = sidebar(feed, async () => {
    await feed.send("resign");
    playback.skipTo();
    // On a phone the button is below the felt, and so below the result.
    scrollTo(0, 0);
  });
  // It gives the timeouts that are left, so it lasts only as long as that number does, and matters.
  let timeoutToast = null;
  const playback = new Playback(feed, (event, live) => {
    const left = scene.viewerIsIn && !scene.finished ? scene.timeouts.left[scene.viewer] : 0;
    if (left !== timeoutToast?.left) timeoutToast?.element.remove();
    const text = narrate(event, feed.game, scene);
    if (text) side.record(event, text);
    if (!text || !live) return;
    const isOwnTimeout = event.type === "timeout" && event.seat === scene.viewer;
    if (isOwnTimeout) timeoutToast = { left, element: toastHere(text) };
    else announce(text);
  });
  const { scene } = playback;
  const placeReactions = showReactions(feed, top, (seat, text) => {
    side.record({ type: "reaction", seat }, text);
    announce(text);
  });
  const lesson = tips(feed.game.rules, feed.api.signal, () => dock.focus({ preventScroll: true }));
  let drawn = null;
  let summary = null;

  const drawStrip = () => fill(strip, facts(feed, scene));

  function drawFelt() {
    fill(top, felt(feed, scene, playback.onTurn));
    placeReactions();
  }

  function draw() {
    drawStrip();
    drawTitle();
    // News of later events must not restart an animation, or reset a half-chosen bid.
    if (drawn === scene.seq) return;
    if (drawn === null || scene.latest.type !== "rematch") drawFelt();
    drawn = scene.seq;
    drawDock();
    if (scene.finished && feed.game.you && !summary) {
      summary = ownSummary(feed);
      side.element.prepend(summary);
    }

    const playing = scene.viewerIsIn && !scene.finished;
    if (playing) setBookmark(feed.game, scene.seq);
    else if (scene.viewer !== null) dropBookmark(feed.game.id);
    if (scene.finished && scene.viewer !== null) resultIsShowing(feed);
    if (isYourTurn(playback)) announce(t("narration.your_turn"));
    if (scene.viewer !== null) lesson.reach(teachable(playback));
  }

  function drawTitle() {
    const { mode, turn } = feed.game;
    // People are waiting from the moment that the server says so, however far behind the scene is.
    const isAwaited = mode === "friends" && turn?.seat === scene.viewer;
    setTitle(isAwaited || isYourTurn(playback) ? t("game.your_turn") : gameTitle(feed.game));
  }

  function drawDock() {
    const hadFocus =
      dock.contains(document.activeElement) || document.activeElement === document.body;
    fill(dock, dockPanel(playback));
    // Never a button that plays a move: a second Enter meant for "Next round" would land on it.
    if (hadFocus) (dock.querySelector("[data-focus]") ?? dock).focus({ preventScroll: true });
  }

  // The clock and the names are the server's, and do not wait for the playback.
  const names = () => JSON.stringify(feed.game.seats.map(({ label }) => label));
  let named = names();
  feed.addEventListener("update", () => {
    drawStrip();
    drawTitle();
    dock.querySelector(".running")?.replaceWith(runningClock(feed) ?? "");
    if (named !== names()) drawFelt();
    named = names();
  });
  // They know when a daily attempt closes.
  tablesOf(feed.api).addEventListener("change", drawStrip);

  keepClearOf(strip, feed.api.signal);
  playback.resume(seen);
  playback.run(draw, feed.api.signal);
  return h(
    "div.table",
    { tabindex: -1, onkeydown: pressShortcut },
    h("h1.unseen", gameTitle(feed.game)),
    h(
      "div.table-main",
      strip,
      lesson.element,
      h("div.cloth", top, canReact(feed.game) && reactButton(feed)),
      dock,
    ),
    side.element,
  );
}

function teachable(playback) {
  const { feed, scene } = playback;
  return {
    turn: isYourTurn(playback) ? feed.game.legal : null,
    face: scene.standing?.face,
    isPure: Boolean(scene.standing?.pure),
    mayCallOutOfTurn: mayCallOutOfTurn(playback),
    hasHints: hasHints(feed.game),
    revealed: playback.holding ? scene.call.call : undefined,
    isOpening: !scene.standing,
    isFirstRound: scene.round <= 1 && !scene.reveal && !scene.finished,
    isOneDie: scene.oneDie,
    hasShownDice: !scene.finished && scene.seats.some(({ shown }) => shown.length),
    isOver: scene.finished,
  };
}
