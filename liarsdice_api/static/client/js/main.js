// The router, and the one place where failures become words.

import { Api, ignoring, Problem } from "./api.js";
import { showAwaiting } from "./awaiting.js";
import { keepPlayerFresh, watchOtherTabs } from "./identity.js";
import { adoptLanguage, t } from "./language.js";
import { leagueInvite } from "./leagues/invite.js";
import { league } from "./leagues/league.js";
import { onReturn, watchReturns } from "./reconnecting.js";
import { bookmark, go, refresh, setAddress, show } from "./navigation.js";
import { hasPlayer, showName, signOut, wasJustDeleted } from "./player.js";
import { applyTheme } from "./preferences.js";
import { replay } from "./replay/replay.js";
import { rivals } from "./rivals/rivals.js";
import { daily } from "./screens/daily.js";
import { friends } from "./screens/friends.js";
import { invite, ownGame } from "./screens/game.js";
import { home } from "./screens/home.js";
import { failure, loading } from "./screens/interludes.js";
import { ownData } from "./screens/own-data.js";
import { profile } from "./screens/profile.js";
import { ratings } from "./screens/ratings.js";
import { showUnsavedCode } from "./screens/recovery.js";
import { settings } from "./screens/settings.js";
import { recall } from "./storage.js";
import { watchUse } from "./table/seen.js";
import { showHowToPlay, teach } from "./teaching/how-to-play.js";
import { closeDialogs } from "./ui/dialog.js";
import { setTitle, toast, toastHere, watchConnection } from "./ui/notices.js";
import { guardDoubleTaps } from "./ui/taps.js";

// A screen takes an `Api` and what its route captured, and resolves to an element.
const ROUTES = [
  [/^\/?$/, home],
  [/^\/games\/([\w-]+)$/, ownGame],
  [/^\/invite\/(.+)$/, invite],
  [/^\/friends$/, friends],
  [/^\/rivals$/, rivals],
  [/^\/daily(?:\/([\d-]*\d))?$/, daily],
  [/^\/leagues\/([\w-]+)$/, league],
  [/^\/league-invite\/(.+)$/, leagueInvite],
  [/^\/replay\/(.+)$/, replay],
  [/^\/players\/([\w-]+)$/, profile],
  [/^\/ratings$/, ratings],
  [/^\/settings$/, settings],
];

let visit = new AbortController();

async function route() {
  leaveScreen();
  const { signal } = visit;
  document.querySelector("main").replaceChildren(loading());
  await adoptLanguage();
  if (signal.aborted) return;
  const api = new Api(signal);
  // The first screen is opened most often, and can be drawn without the player.
  keepPlayerFresh(api, location.hash.length <= "#/".length);
  showAwaiting(api);
  try {
    const screen = await open(location.hash.slice(1), api);
    // A screen that sends the player elsewhere resolves to nothing.
    if (screen && !signal.aborted) show(screen);
  } catch (error) {
    if (!signal.aborted) report(error, () => show(failure(error)));
  }
}

function open(path, api) {
  // Chat apps add punctuation and tracking parameters to the end of a link.
  const bare = /^[\w/-]*[a-z\d]|^/i.exec(path)[0];
  for (const [pattern, screen] of ROUTES) {
    const match = pattern.exec(path) ?? pattern.exec(bare);
    if (match) return screen(api, match[1]);
  }
  throw new Problem({ code: "not_found", detail: t("trouble.no_such_address") });
}

function leaveScreen() {
  visit.abort();
  visit = new AbortController();
  closeDialogs();
  teach();
  setTitle(null);
}

/** Deals with failures that mean the same on every screen, and hands the rest to `otherwise`. */
function report(error, otherwise) {
  const isAboutPlayer = ["not_authenticated", "banned"].includes(error.code);
  if (isAboutPlayer && error.token !== recall("token")) {
    // The refusal is of a token that another tab has since replaced.
    refresh();
  } else if (error.code === "not_authenticated") {
    if (hasPlayer()) toast(wasJustDeleted() ? t("settings.deleted") : t("account.was_signed_out"));
    signOut();
    startOver();
  } else if (error.code === "banned") {
    leaveScreen();
    const screen = failure(error);
    const api = new Api(visit.signal);
    screen.append(...ownData(api));
    // A moderator may lift the ban, and another device may delete the player.
    onReturn(() => api.get("/players/me").then(refresh, ignoring("banned")), api.signal);
    show(screen);
  } else {
    if (!(error instanceof Problem)) console.error(error);
    otherwise();
  }
}

function startOver() {
  leaveScreen();
  if (!hasPlayer() && location.hash.startsWith("#/games/")) go("/", { replace: true });
  else refresh();
}

// Buttons and background loops let their failures rise to here.
addEventListener("unhandledrejection", (event) => {
  const error = event.reason;
  event.preventDefault();
  if (error.name === "AbortError") return;
  report(error, () => toastHere(error instanceof Problem ? error.message : t("trouble.unknown")));
});
addEventListener("hashchange", route);
// Hidden until now, since it could do nothing in a browser that never gets this far.
Object.assign(document.querySelector(".how-to-play"), { hidden: false, onclick: showHowToPlay });

applyTheme();
showName();
watchConnection();
watchReturns();
watchUse();
watchOtherTabs(startOver);
guardDoubleTaps();
// A reload or Back asks for the screen that was there before.
const [arrival] = performance.getEntriesByType("navigation");
const isNewVisit = !["reload", "back_forward"].includes(arrival?.type);
if (isNewVisit && !location.hash && bookmark()) setAddress(`/games/${bookmark().id}`);
route();
adoptLanguage().then(showUnsavedCode);
