// @ts-check
// A finished game for anyone who has its link, step by step and with every cup lifted.

import { codePath, ignoring } from "../api.js";
import { keptFresh } from "../fresh.js";
import { paragraph, t } from "../language.js";
import { setAddress } from "../navigation.js";
import { legend } from "../play/counts.js";
import { summaryOf, summarySection } from "../play/summary.js";
import { gameTitle, loadPresets } from "../presets.js";
import { notice } from "../screens/interludes.js";
import { scores } from "../table/dock.js";
import { felt, roundFacts } from "../table/felt.js";
import { linkToShare } from "../table/invitation.js";
import { isMove } from "../table/scene.js";
import { keysButton, pressShortcut } from "../table/sidebar.js";
import { teach } from "../teaching/how-to-play.js";
import { button, clamp, sheetLink } from "../ui/controls.js";
import { dialog } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { announce, setTitle } from "../ui/notices.js";
import { Recording } from "./recording.js";
import { fateOf, KEYS, transport } from "./transport.js";

/** @import { Api } from "../api.js" */
/** @import { Step } from "./recording.js" */

// A code, perhaps a step, and then whatever a chat app has added.
const ADDRESS = /^([\w-]+)(?:\/(\d+))?/;
// Browsers refuse a page that rewrites its address as fast as a held key steps.
const REST_MILLISECONDS = 300;

/**
 * @param {Api} api
 * @param {string} text
 */
export async function replay(api, text) {
  const [, code = text, step = "1"] = ADDRESS.exec(text) ?? [];
  const path = `/replays/${codePath(code)}`;
  const [answer] = await Promise.all([
    keptFresh(api, () => api.as(null).get(path).catch(ignoring("not_found"))),
    loadPresets(api),
  ]);
  if (!answer) return notice(t("replay.gone"), t("replay.why_gone"));
  const recording = new Recording(answer);
  return screen(api, recording, code, clamp(Number(step), 1, recording.steps.length) - 1);
}

/**
 * @param {Api} api
 * @param {Recording} recording
 * @param {string} code
 * @param {number} at
 */
function screen(api, recording, code, at) {
  const { game, steps } = recording;
  const title = t("replay.of", { title: gameTitle(game) });
  const facts = h("p");
  const top = h("div.felt", { "data-seats": game.seats.length });
  const caption = h("div.verdict");
  const controls = transport(recording, goTo);
  const path = () => `/replay/${code}/${at + 1}`;
  const address = () => new URL(`#${path()}`, location.href).href;
  const shareMove = () => dialog(t("replay.share_move"), linkToShare({ url: address() }));
  let resting = 0;

  function draw() {
    const scene = recording.sceneAt(at);
    const next = steps[at + 1]?.event;
    const onTurn = next && (isMove(next) || next.type === "timeout") ? next.seat : null;
    fill(facts, roundFacts(scene).join(" · "));
    fill(top, felt({ api, game }, scene, onTurn));
    fill(caption, words(steps[at]), scene.finished && scores(game, scene));
    controls.moveTo(at);
  }

  /** @param {number} step */
  function goTo(step) {
    if (step === at) return;
    at = step;
    draw();
    announce(paragraph(...words(steps[at]).map((line) => line?.textContent)));
    clearTimeout(resting);
    resting = setTimeout(() => setAddress(path()), REST_MILLISECONDS);
  }

  api.signal.addEventListener("abort", () => clearTimeout(resting));
  setTitle(title);
  teach(game);
  draw();
  return h(
    "div.table.replay",
    { tabindex: -1, onkeydown: pressShortcut },
    h("h1.unseen", title),
    h(
      "div.table-main",
      h("div.strip", facts, h("p.eyebrow", t("replay.title"))),
      h("div.cloth", top),
      h(
        "section.card.dock",
        { "aria-label": t("table.controls"), tabindex: -1, "data-start": true },
        caption,
        controls.elements,
      ),
    ),
    h(
      "section.card.sidebar",
      summarySection(summaryOf(recording, { seats: recording.plays, complete: true })),
      h(
        "div.actions",
        button(t("replay.share_move"), shareMove, { look: "small" }),
        sheetLink(game.sheet_url, "a.button.small"),
        keysButton(KEYS),
      ),
      h("a.button.primary", { href: "#/" }, t("table.start_your_own")),
    ),
  );
}

/** @param {Step} step */
function words({ event, headline, detail }) {
  const fate = fateOf(event.truth);
  const mark = fate && [h("b.fate", { "data-part": fate }, t(`replay.fate.${fate}`)), " "];
  const isFirst = event.type === "round_started" && event.round === 1;
  const key = { away: t("play.part.away"), caught: t("play.part.caught") };
  return [h("h2", headline), isFirst ? legend(key) : detail ? h("p", mark, detail) : null];
}
