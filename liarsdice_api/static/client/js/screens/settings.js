// Your name, record, devices and preferences.

import { ignoring } from "../api.js";
import { go, refresh } from "../navigation.js";
import { ensurePlayer, hasPlayer, playerName, setName, signIn, signOut } from "../player.js";
import { pace, setPace, setTheme, theme } from "../preferences.js";
import { button, choices, codeField, form, nameField, submit } from "../ui/controls.js";
import { confirmed, dialog } from "../ui/dialog.js";
import { card, h } from "../ui/dom.js";
import { countdown, figures } from "../ui/figures.js";
import { setTitle, toast } from "../ui/notices.js";
import { capital } from "../words.js";
import { gameList } from "./game-list.js";

export async function settings(api) {
  const paths = ["/players/me", "/players/me/stats", "/games?status=finished&limit=5"];
  const [me, stats, finished] = hasPlayer()
    ? await Promise.all(paths.map((path) => api.get(path)))
    : [];
  // Another device, or a moderator, may have changed it.
  if (me) setName(me.name);
  setTitle("Settings");
  return h(
    "div.page",
    h("h1", "Settings"),
    card("You", stats && record(stats), naming(api)),
    finished?.results.length > 0 && card("Recent games", gameList(finished.results)),
    card(
      "Look and feel",
      preference("Theme", ["auto", "light", "dark"], theme(), setTheme),
      preference("Pace of the computers", ["relaxed", "brisk", "instant"], pace(), setPace),
    ),
    devices(api),
    me && deletion(api),
  );
}

function record({ games, wins, points }) {
  return figures(Object.entries({ Games: games, Wins: wins, Points: points }));
}

function naming(api) {
  const save = async ({ name }) => {
    const isNew = !hasPlayer();
    await ensurePlayer(api, name);
    toast(`You are now ${playerName()}.`);
    if (isNew) refresh();
  };
  const input = nameField(playerName(), { required: true, placeholder: null });
  return form(save, h("div.inline", input, submit("Save")));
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
  const link = async ({ code }) => {
    const loss = `This browser will forget ${playerName()}, who is lost unless linked elsewhere.`;
    if (hasPlayer() && !(await confirmed("Switch player?", loss, "Switch"))) return;
    signIn(await api.post("/tokens", { code }));
    toast(`Welcome back, ${playerName()}.`);
    go("/");
  };
  const signOutOthers = async () => {
    await api.delete("/tokens/others");
    toast("Your other devices are signed out.");
  };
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
        button("Sign out others", signOutOthers),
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
    // A retry finds the token already revoked.
    await api.delete("/players/me").catch(ignoring("not_authenticated"));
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
