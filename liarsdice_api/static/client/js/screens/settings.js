// Your name, record, devices and preferences.

import { chooseLanguage, languageChoice, languages, t } from "../language.js";
import { blockedPlayers } from "../manners.js";
import { go, refresh } from "../navigation.js";
import { ensurePlayer, hasPlayer, playerName, setName, signOut } from "../player.js";
import { pace, setPace, setTheme, theme } from "../preferences.js";
import { loadPresets } from "../presets.js";
import { muteSwitch } from "../table/reactions.js";
import { button, choices, codeField, field, form, nameField, select, submit } from "../ui/controls.js";
import { confirmed, dialog } from "../ui/dialog.js";
import { card, h } from "../ui/dom.js";
import { countdown, figures } from "../ui/figures.js";
import { setTitle, toast } from "../ui/notices.js";
import { capital } from "../words.js";
import { deletePlayer, recoveryCard, signInWith, signOutHere, signOutOthers } from "./account.js";
import { blockList } from "./blocks.js";
import { gameList } from "./game-list.js";

export async function settings(api) {
  const paths = ["/players/me/stats", "/games?status=finished&started=true&limit=5"];
  const [stats, finished, blocked] = hasPlayer()
    ? await Promise.all([...paths.map((path) => api.get(path)), blockedPlayers(api), loadPresets(api)])
    : [];
  setTitle("Settings");
  return h(
    "div.page",
    h("h1", "Settings"),
    card("You", stats && record(stats), naming(api)),
    finished?.results.length > 0 && card("Recent games", gameList(finished.results)),
    card(
      "Look and feel",
      languageMenu(),
      preference("Theme", ["auto", "light", "dark"], theme(), setTheme),
      preference("Pace of the computers", ["relaxed", "brisk", "instant"], pace(), setPace),
      muteSwitch(),
    ),
    blocked && blockList(api, blocked),
    devices(api),
    recoveryCard(api),
    hasPlayer() && deletion(api),
  );
}

function record({ games, wins, points }) {
  return figures(Object.entries({ Games: games, Wins: wins, Points: points }));
}

function naming(api) {
  const save = async ({ name }) => {
    const isNew = !hasPlayer();
    if (isNew) await ensurePlayer(api, name);
    else setName((await api.patch("/players/me", { name })).name);
    toast(`You are now ${playerName()}.`);
    if (isNew) refresh();
  };
  const input = nameField(playerName(), { required: true, placeholder: null });
  return form(save, h("div.inline", input, submit("Save")));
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
    values.map((value) => [value, h("span", capital(value))]),
    chosen,
    choose,
  );
}

function devices(api) {
  const link = ({ code }) => signInWith(api, code, "unknown");
  return card(
    "Devices",
    h(
      "p.muted",
      "There is no password. To be the same player on two devices, get a code on the one that you play on and enter it on the other.",
    ),
    hasPlayer() &&
      h(
        "div.actions",
        button("Get a link code", () => showLinkCode(api)),
        button("Sign out others", () => signOutOthers(api)),
        button("Sign out here", () => signOutHere(api)),
      ),
    form(link, h("div.inline", codeField("Code from another device"), submit("Link"))),
  );
}

async function showLinkCode(api) {
  const { code, expires_at } = await api.post("/players/me/link-codes");
  const element = dialog(
    "Link a device",
    h("p", "On the other device, open Settings and enter:"),
    h("code.link-code", code),
    h(
      "p.muted",
      "It works once, and expires in ",
      countdown(expires_at, () => element.close()),
      ".",
    ),
  );
}

function deletion(api) {
  const consequence =
    "Your open games are resigned and your name is erased. This cannot be undone.";
  const remove = async () => {
    if (!(await confirmed(`Delete ${playerName()}?`, consequence, "Delete"))) return;
    await deletePlayer(api);
    signOut();
    toast("Your player has been deleted.");
    go("/");
  };
  return card(
    "Leave for good",
    h("p.muted", consequence),
    button("Delete my player", remove, { look: "danger" }),
  );
}
