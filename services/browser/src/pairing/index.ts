/** Pairing by a code, for a device with nobody signed in to it: a Node process, or Electron. */

import { isWithin, type Moment, now } from "../sdk/clocks.js";
import { type DeviceStorage, Refused } from "../sdk/index.js";
import type { OAuthErrorBody, PairedTokens, PairingCode } from "../wire.js";

export type { PairingCode } from "../wire.js";

export interface PairOptions {
  /** The root of a backend that has `--pairing`. */
  url: string;
  /** Where the credentials are kept, such as `fileStorage(folder)`. Processes may share it. */
  storage: DeviceStorage;
  /** Shows the person `user_code` and `verification_uri`. Not called if already paired. */
  onCode(code: PairingCode): unknown;
  /** What the person is shown as the name of this device. */
  name?: string;
  /** Gives up waiting for the approval. */
  signal?: AbortSignal;
}

/** `new Device({ url, storage, ...credentials })` takes these. */
export interface Credentials {
  userId: string;
  installId: string;
  /** A current device token. Once the install is revoked it throws `unauthorized`. */
  token(): Promise<string>;
}

type Stored = Pick<PairedTokens, "refresh_token" | "user_id" | "install_id">;

const DEVICE_CODE_GRANT = "urn:ietf:params:oauth:grant-type:device_code";
const TIMEOUT_MS = 30_000;
// A token that is always this new needs no right clock, and follows a change of the backend's secret.
const REUSE_MS = 60_000;
const SLOW_DOWN_SECONDS = 5; // RFC 8628, section 3.5

const isRefusal = (error: unknown, ...codes: Refused["code"][]) =>
  error instanceof Refused && codes.includes(error.code);

/**
 * The stored credentials. If there are none, or they were revoked, it has `onCode` show a code and
 * waits for its approval. Throws `unauthorized` if the code is denied or expires.
 */
export async function pair(options: PairOptions): Promise<Credentials> {
  const { storage, onCode } = options;
  if (!/^https?:\/\//i.test(options.url)) {
    throw TypeError("The option url must start with http:// or https://.");
  }
  if (!storage || typeof onCode !== "function") {
    throw TypeError("Pairing needs the options storage and onCode.");
  }
  const url = new URL(options.url).href.replace(/\/+$/, "");
  const key = `pairing:${url}`;
  let latest: { tokens: PairedTokens; at: Moment } | undefined;

  const read = async (): Promise<Stored | null> => JSON.parse((await storage.get(key)) ?? "null");

  function keep(tokens: PairedTokens): Promise<void> {
    latest = { tokens, at: now() };
    const { refresh_token, user_id, install_id } = tokens;
    return storage.set(key, JSON.stringify({ refresh_token, user_id, install_id }));
  }

  async function renew(): Promise<string> {
    if (latest && isWithin(Math.min(REUSE_MS, latest.tokens.expires_in * 250), latest.at)) {
      return latest.tokens.access_token;
    }
    const stored = await read();
    if (!stored) throw new Refused("unauthorized", "This device is not paired.");
    const form = { grant_type: "refresh_token", refresh_token: stored.refresh_token };
    const answer = await post<PairedTokens>(`${url}/oauth/token`, form);
    if ("error" in answer) {
      if (answer.error !== "invalid_grant") throw refusalOf(answer, "unavailable");
      await storage.delete(key);
      throw refusalOf(answer, "unauthorized");
    }
    // If this fails, the stored token stays good while its successor is unused.
    await keep(answer).catch(() => {});
    return answer.access_token;
  }

  // Always under the lock, because two renewals at once would look like a theft.
  const stored = await storage.hold(key, async () => {
    await renew().catch((error) => {
      if (!isRefusal(error, "unauthorized", "unavailable")) throw error;
    });
    const paired = await read();
    if (paired) return paired;
    const tokens = await approval(url, options);
    await keep(tokens);
    return tokens;
  });
  const token = () => storage.hold(key, renew);
  return { userId: stored.user_id, installId: stored.install_id, token };
}

async function approval(url: string, { name = "", onCode, signal }: PairOptions) {
  const code = await post<PairingCode>(`${url}/oauth/device_authorization`, { name }, signal);
  if ("error" in code) {
    throw refusalOf(code, code.error === "slow_down" ? "rate_limited" : "bad_request");
  }
  await onCode(code);
  const form = { grant_type: DEVICE_CODE_GRANT, device_code: code.device_code };
  for (let { interval } = code; ; ) {
    await pause(interval * 1000, signal);
    const answer = await post<PairedTokens>(`${url}/oauth/token`, form, signal).catch((error) => {
      if (!isRefusal(error, "unavailable")) throw error;
    });
    if (!answer) continue;
    if (!("error" in answer)) return answer;
    if (answer.error === "slow_down") interval += SLOW_DOWN_SECONDS;
    else if (answer.error !== "authorization_pending") throw refusalOf(answer, "unauthorized");
  }
}

const refusalOf = (body: OAuthErrorBody, code: Refused["code"]) =>
  new Refused(code, body.error_description || body.error);

/** The answer, or the backend's OAuth error. Anything else, such as a proxy's page, is an outage. */
async function post<T extends PairingCode | PairedTokens>(
  url: string,
  form: Record<string, string>,
  signal?: AbortSignal,
): Promise<T | OAuthErrorBody> {
  let cause: string;
  try {
    const response = await fetch(url, {
      method: "POST",
      body: new URLSearchParams({ client_id: "toolbridge-typescript", ...form }),
      redirect: "error",
      signal: AbortSignal.any([AbortSignal.timeout(TIMEOUT_MS), ...(signal ? [signal] : [])]),
    });
    const body = await response.json().catch(() => null);
    const isError = typeof body?.error === "string" && !/^(server|temporarily)_/.test(body.error);
    if (isError || (response.ok && body?.expires_in)) return body;
    cause = body?.error_description ?? `HTTP ${response.status}`;
  } catch (error) {
    signal?.throwIfAborted();
    cause = `${(error as Error).cause ?? error}`;
  }
  throw new Refused("unavailable", `No backend that pairs answers at ${url}: ${cause}`);
}

function pause(ms: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const end = () => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", end);
      resolve();
    };
    const timer = setTimeout(end, signal?.aborted ? 0 : ms);
    signal?.addEventListener("abort", end);
  });
}
