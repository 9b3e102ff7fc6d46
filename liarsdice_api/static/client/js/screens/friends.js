import { t } from "../language.js";
import { go } from "../navigation.js";
import { loadPresets } from "../presets.js";
import { codeField, form, submit } from "../ui/controls.js";
import { card, h } from "../ui/dom.js";
import { setTitle } from "../ui/notices.js";
import { invitePath } from "./game.js";
import { setup } from "./setup.js";
import { ownNameField, signInOffer } from "./sign-in.js";
import { turnTimeField } from "./turn-time.js";

export async function friends(api) {
  const chosen = { preset: "classic", friends: 1, computers: 0, level: "normal" };
  const options = setup(api, await loadPresets(api), chosen);
  let seconds = 120;
  const open = ({ name }) => options.start(name.trim(), { turn_seconds: seconds });
  const find = async ({ code }) => {
    const { invite } = await api.get(invitePath(code));
    go(`/invite/${invite.code}`);
  };
  setTitle(t("friends.title"));
  return h(
    "div.page",
    h("h1", t("friends.title")),
    signInOffer(api),
    card(
      t("friends.open_a_table"),
      form(
        open,
        ownNameField(),
        options.fields,
        turnTimeField(seconds, (value) => (seconds = value)),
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
