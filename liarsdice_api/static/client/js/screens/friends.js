import { createGame, go } from "../navigation.js";
import { ensurePlayer, playerName } from "../player.js";
import { loadPresets } from "../presets.js";
import { codeField, field, form, nameField, select, submit } from "../ui/controls.js";
import { card, h } from "../ui/dom.js";
import { setTitle } from "../ui/notices.js";
import { invitePath } from "./game.js";
import { setup } from "./setup.js";

const CLOCKS = [
  [30, "30 seconds"],
  [120, "2 minutes"],
  [600, "10 minutes"],
  [86400, "A day"],
  [0, "No clock"],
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
  setTitle("With friends");
  return h(
    "div.page",
    h("h1", "With friends"),
    card(
      "Open a table",
      form(
        open,
        nameField(playerName()),
        options.fields,
        field(
          "Time for a turn",
          select(CLOCKS, seconds, (value) => (seconds = value)),
        ),
        submit("Get a link", "primary"),
      ),
    ),
    card(
      "Been given a code?",
      form(find, h("div.inline", codeField("Invite code"), submit("Find table"))),
    ),
  );
}
