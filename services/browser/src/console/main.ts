/** Signs in, then shows the console. */

import type { Caller } from "../wire.js";
import { Access } from "./access.js";
import { Api, ApiError, hasCode } from "./api.js";
import { ignoreSecondClicks } from "./clicks.js";
import { fill, h } from "./dom.js";
import { messageOf } from "./format.js";
import { brand, showConsole } from "./shell.js";
import { applySavedTheme } from "./theme.js";
import { field } from "./widgets.js";

// In sessionStorage, so that the key goes when the tab does.
const SAVED_KEY = "toolbridge:api-key";

/** `toolbridge demo` links to `#key=…`. A fragment reaches no server, and here leaves the history. */
function takeKeyFromLink(): boolean {
  if (!location.hash.startsWith("#key=")) return false;
  const key = new URLSearchParams(location.hash.slice(1).replaceAll("+", "%2B")).get("key");
  sessionStorage.setItem(SAVED_KEY, key ?? "");
  history.replaceState(null, "", location.pathname);
  return true;
}

function signOut(): void {
  sessionStorage.removeItem(SAVED_KEY);
  location.reload();
}

async function signIn(key: string): Promise<void> {
  const api = new Api(key);
  let caller: Caller;
  try {
    if (!/^[ -~]+$/.test(key)) throw new ApiError("unauthorized", "");
    caller = await api.get<Caller>("caller");
  } catch (error) {
    const isWrong = hasCode(error, "unauthorized");
    if (isWrong) sessionStorage.removeItem(SAVED_KEY);
    return showSignIn(
      isWrong ? "That is not this backend's API key, or it has ended." : messageOf(error),
    );
  }
  sessionStorage.setItem(SAVED_KEY, key);
  api.onUnauthorized = () => location.reload(); // signing in again then says what is wrong
  showConsole(api, new Access(caller), signOut);
}

function showSignIn(problem?: string): void {
  const key = h("input", { type: "password", required: true, autocomplete: "current-password" });
  const onsubmit = (event: Event) => {
    event.preventDefault();
    void signIn(key.value.trim());
  };
  const form = h(
    "form",
    { class: "card padded", onsubmit },
    brand(),
    h("h1", {}, "Sign in to the console"),
    h(
      "p",
      "muted",
      "Use a key that was made for you or the backend's ",
      h("code", {}, "TOOLBRIDGE_API_KEY"),
      ", or open the link that ",
      h("code", {}, "toolbridge demo"),
      " prints.",
    ),
    field("API key", key),
    problem && h("p", { class: "problem", role: "alert" }, problem),
    h("button", "button primary", "Sign in"),
  );
  fill(document.body, h("main", "sign-in", form));
  key.focus();
}

applySavedTheme();
ignoreSecondClicks();
takeKeyFromLink();
addEventListener("hashchange", () => takeKeyFromLink() && location.reload());
const saved = sessionStorage.getItem(SAVED_KEY);
if (saved) void signIn(saved);
else showSignIn();
