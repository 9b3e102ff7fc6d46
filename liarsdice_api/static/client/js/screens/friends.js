import { t } from "../language.js";
import { createGame, go } from "../navigation.js";
import { ensurePlayer, playerName } from "../player.js";
import { loadPresets } from "../presets.js";
import { codeField, field, form, nameField, select, submit } from "../ui/controls.js";
import { card, h } from "../ui/dom.js";
import { setTitle } from "../ui/notices.js";
import { invitePath } from "./game.js";
import { setup } from "./setup.js";

const clocks = () => [
  [30, t("friends.seconds", { count: 30 })],
  [120, t("friends.minutes", { count: 2 })],
  [600, t("friends.minutes", { count: 10 })],
  [86400, t("friends.a_day")],
  [0, t("friends.no_clock")],
];

export async function friends(api) {
  const chosen = { preset: "classic", friends: 1, computers: 0, level: "normal" };
  const options = setup(await loadPresets(api), chosen);
  let seconds = 120;
  const open = async ({ name }) => {
    await ensurePlayer(api, name.trim());
    await createGame(api, { ...options.body(), turn_seconds: seconds });
  };
  const find = async ({ code }) => {
    const { invite } = await api.get(invitePath(code));
    go(`/invite/${invite.code}`);
  };
  setTitle(t("friends.title"));
  return h(
    "div.page",
    h("h1", t("friends.title")),
    card(
      t("friends.open_a_table"),
      form(
        open,
        nameField(playerName()),
        options.fields,
        field(
          t("friends.turn_time"),
          select(clocks(), seconds, (value) => (seconds = value)),
        ),
        submit(t("friends.get_a_link"), "primary"),
      ),
    ),
    card(
      t("friends.given_a_code"),
      form(
        find,
        h("div.inline", codeField(t("friends.invite_code")), submit(t("friends.find_table"))),
      ),
    ),
  );
}
