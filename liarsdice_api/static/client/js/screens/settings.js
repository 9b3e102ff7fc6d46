// Your name, record, devices and preferences.

import { chooseLanguage, languageChoice, languages, rich, t } from "../language.js";
import { blockedPlayers } from "../manners.js";
import { go, refresh } from "../navigation.js";
import { ensurePlayer, hasPlayer, playerName, setName, signOut } from "../player.js";
import { pace, setPace, setTheme, theme } from "../preferences.js";
import { loadPresets } from "../presets.js";
import { muteSwitch } from "../table/reactions.js";
import { button, choices, codeField, field, form, nameField, select, submit } from "../ui/controls.js";
import { confirmed, dialog } from "../ui/dialog.js";
import { card, h } from "../ui/dom.js";
import { countdown, figures, tally } from "../ui/figures.js";
import { setTitle, toast } from "../ui/notices.js";
import { deletePlayer, recoveryCard, signInWith, signOutHere, signOutOthers } from "./account.js";
import { blockList } from "./blocks.js";
import { gameList } from "./game-list.js";

export async function settings(api) {
  const paths = ["/players/me/stats", "/games?status=finished&started=true&limit=5"];
  const [stats, finished, blocked] = hasPlayer()
    ? await Promise.all([...paths.map((path) => api.get(path)), blockedPlayers(api), loadPresets(api)])
    : [];
  setTitle(t("settings.title"));
  return h(
    "div.page",
    h("h1", t("settings.title")),
    card(t("game.you"), stats && record(stats), naming(api)),
    finished?.results.length > 0 && card(t("settings.recent_games"), gameList(finished.results)),
    card(
      t("settings.look_and_feel"),
      languageMenu(),
      preference(t("settings.theme"), ["auto", "light", "dark"], theme(), setTheme),
      preference(t("settings.pace"), ["relaxed", "brisk", "instant"], pace(), setPace),
      muteSwitch(),
    ),
    blocked && blockList(api, blocked),
    devices(api),
    recoveryCard(api),
    hasPlayer() && deletion(api),
  );
}

function record({ games, wins, points }) {
  return figures([
    tally("tally.games", games),
    tally("tally.wins", wins),
    tally("tally.points", points),
  ]);
}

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

function devices(api) {
  const link = ({ code }) => signInWith(api, code, "unknown");
  return card(
    t("settings.devices"),
    h("p.muted", t("settings.about_devices")),
    hasPlayer() &&
      h(
        "div.actions",
        button(t("settings.get_link_code"), () => showLinkCode(api)),
        button(t("settings.sign_out_others"), () => signOutOthers(api)),
        button(t("settings.sign_out_here"), () => signOutHere(api)),
      ),
    form(link, h("div.inline", codeField(t("settings.link_code")), submit(t("settings.link")))),
  );
}

async function showLinkCode(api) {
  const { code, expires_at } = await api.post("/players/me/link-codes");
  const element = dialog(
    t("settings.link_a_device"),
    h("p", t("settings.how_to_link")),
    h("code.link-code", code),
    h(
      "p.muted",
      rich("settings.code_expires", { time: countdown(expires_at, () => element.close()) }),
    ),
  );
}

function deletion(api) {
  const consequence = t("settings.deleting");
  const remove = async () => {
    const question = t("settings.ask_to_delete", { name: playerName() });
    if (!(await confirmed(question, consequence, t("settings.delete")))) return;
    await deletePlayer(api);
    signOut();
    toast(t("settings.deleted"));
    go("/");
  };
  return card(
    t("settings.leave_for_good"),
    h("p.muted", consequence),
    button(t("settings.delete_player"), remove, { look: "danger" }),
  );
}
