// @ts-check
// Taking away your data, and having it erased. A banned player may do both.

import { ignoring, Problem } from "../api.js";
import { t } from "../language.js";
import { playerName, setDeletingSince, wasJustDeleted } from "../player.js";
import { sleep } from "../time.js";
import { button } from "../ui/controls.js";
import { confirmed } from "../ui/dialog.js";
import { card, h } from "../ui/dom.js";
import { SETTLING_MILLISECONDS } from "../ui/taps.js";
import { forgetPlayer } from "./account.js";

/** @import { Api } from "../api.js" */

/** @param {Api} api */
export function ownData(api) {
  const remove = async () => {
    const question = t("settings.ask_to_delete", { name: playerName() });
    if (!(await confirmed(question, t("settings.deleting"), t("settings.delete")))) return;
    const lasting = api.lasting();
    await deletePlayer(lasting);
    forgetPlayer(api, lasting, t("settings.deleted"));
  };
  return [
    card(
      t("settings.your_data"),
      h("p.muted", t("settings.about_export")),
      button(t("settings.export"), () => download(api)),
    ),
    card(
      t("settings.leave_for_good"),
      h("p.muted", t("settings.deleting")),
      button(t("settings.delete_player"), remove, { look: "danger" }),
    ),
  ];
}

/** @param {Api} api */
async function download(api) {
  const text = JSON.stringify(await api.getLarge("/players/me/export"), null, 2);
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  api.signal.addEventListener("abort", () => URL.revokeObjectURL(href));
  h("a", { href, download: t("settings.export_file") }).click();
  // The button stays busy, or a double tap would save two files.
  await sleep(SETTLING_MILLISECONDS, api.signal);
}

/**
 * A refused token stands for a lost answer only if it meets a retry, and was good a moment ago.
 * @param {Api} api
 */
async function deletePlayer(api) {
  await api.get("/players/me").catch(ignoring("banned"));
  const askedAt = Date.now();
  // The next screen, or the page after a reload, may meet the refusal first.
  setDeletingSince(askedAt);
  try {
    await api.delete("/players/me");
  } catch (error) {
    const isEcho = error instanceof Problem && error.code === "not_authenticated" && error.retried;
    if (isEcho && wasJustDeleted(askedAt)) return;
    setDeletingSince(null);
    throw error;
  }
}
