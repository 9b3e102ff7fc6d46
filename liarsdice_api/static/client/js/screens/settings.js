// Your name, record, devices and preferences.

import { ignoring } from "../api.js";
import { chooseLanguage, languageChoice, languages, rich, t } from "../language.js";
import { blockedPlayers } from "../blocking.js";
import { freshPart } from "../fresh.js";
import { go, refresh } from "../navigation.js";
import { ensurePlayer, hasPlayer, playerName, setName } from "../player.js";
import { pace, setPace, setTheme, theme } from "../preferences.js";
import { loadPresets } from "../presets.js";
import { muteSwitch } from "../table/reactions.js";
import { sleep } from "../time.js";
import { button, choices, field, form, nameField, select, submit } from "../ui/controls.js";
import { dialog } from "../ui/dialog.js";
import { card, h } from "../ui/dom.js";
import { countdown, figures, tally } from "../ui/figures.js";
import { setTitle, toast } from "../ui/notices.js";
import { recoveryCard, signOutHere, signOutOthers } from "./account.js";
import { blockList } from "./blocks.js";
import { gameList } from "./game-list.js";
import { ownData } from "./own-data.js";
import { codeNeverCame } from "./recovery.js";
import { signInForm } from "./sign-in.js";

const LINK_CHECK_MILLISECONDS = 3000;

export async function settings(api) {
  const [waysIn, stats, finished, blocked] = hasPlayer() ? await playersParts(api) : [];
  setTitle(t("settings.title"));
  return h(
    "div.page",
    h("h1", t("settings.title")),
    !waysIn && signInCard(api),
    card(t("game.you"), stats && [stats, profileLink()], naming(api)),
    finished,
    card(
      t("settings.look_and_feel"),
      languageMenu(),
      preference(t("settings.theme"), ["auto", "light", "dark"], theme(), setTheme),
      preference(t("settings.pace"), ["relaxed", "brisk", "instant"], pace(), setPace),
      muteSwitch(),
    ),
    blocked,
    waysIn && [waysIn, signInCard(api), ownData(api)],
  );
}

/** Other devices change these. They are redrawn in place, since a code may be on show. */
function playersParts(api) {
  const readWaysIn = async () => {
    const { devices, has_recovery_code } = await api.get("/players/me");
    return { devices, has_recovery_code, neverCame: codeNeverCame() };
  };
  const readGames = async () => {
    const path = "/games?status=finished&started=true&limit=5";
    return (await Promise.all([api.get(path), loadPresets(api)]))[0].results;
  };
  return Promise.all([
    freshPart(api, readWaysIn, (me, reread) => [devices(api, me, reread), recoveryCard(api, me)]),
    freshPart(api, () => api.get("/players/me/stats"), record),
    freshPart(api, readGames, recentGames),
    freshPart(api, () => blockedPlayers(api), (blocked, redraw) => blockList(api, blocked, redraw)),
  ]);
}

const recentGames = (games) => games.length > 0 && card(t("settings.recent_games"), gameList(games));

function record({ games, wins, points }) {
  return figures([
    tally("tally.games", games),
    tally("tally.wins", wins),
    tally("tally.points", points),
  ]);
}

const profileLink = () => h("a.button.plain", { href: "#/players/me" }, t("profile.see_yours"));

function naming(api) {
  const save = async ({ name }) => {
    const isNew = !hasPlayer();
    if (isNew) await ensurePlayer(api, name);
    else setName((await api.patch("/players/me", { name })).name);
    toast(t("settings.renamed", { name: playerName() }));
    if (isNew) refresh();
  };
  const input = nameField(playerName(), { required: true, placeholder: null });
  return form(save, h("div.inline", input, submit(t("settings.save"))));
}

function languageMenu() {
  const options = [[null, t("settings.language_of_browser")], ...languages()];
  const choose = (code) => {
    chooseLanguage(code);
    refresh();
  };
  return field(t("settings.language"), select(options, languageChoice(), choose));
}

function preference(legend, values, chosen, choose) {
  return choices(
    legend,
    values.map((value) => [value, h("span", t(`settings.option.${value}`))]),
    chosen,
    choose,
  );
}

function signInCard(api) {
  return card(
    hasPlayer() ? t("account.be_another") : t("account.played_before"),
    h("p.muted", t("account.which_code")),
    signInForm(api, () => go("/")),
  );
}

function devices(api, me, reread) {
  return card(
    t("settings.devices"),
    h("p", t("settings.signed_in_on", { count: me.devices })),
    h("p.muted", t("settings.about_devices")),
    h(
      "div.actions",
      button(t("settings.get_link_code"), () => showLinkCode(api, reread)),
      button(t("settings.sign_out_others"), () => signOutOthers(api)),
      button(t("settings.sign_out_here"), () => signOutHere(api)),
    ),
  );
}

/** The dialog closes once the code is of no more use: it has expired, or a device has come in. */
async function showLinkCode(api, onClose) {
  const { devices } = await api.get("/players/me");
  const { code, expires_at } = await api.postOnward("/players/me/link-codes");
  const element = dialog(
    t("settings.link_a_device"),
    h("p", t("settings.how_to_link")),
    h("code.link-code", code),
    h(
      "p.muted",
      rich("settings.code_expires", { time: countdown(expires_at, () => element.close()) }),
    ),
  );
  element.addEventListener("close", onClose);
  closeWhenLinked(api, element, devices);
}

async function closeWhenLinked(api, element, devices) {
  await sleep(LINK_CHECK_MILLISECONDS, api.signal);
  if (!element.open) return;
  const me = await api.get("/players/me").catch(ignoring("server_error", "throttled"));
  if (!me || me.devices <= devices) return closeWhenLinked(api, element, devices);
  element.close();
  toast(t("settings.linked"));
}
