/** A Bridge's connection to its backend: finding it, and retrying requests through outages. */

import { API_LEVEL } from "../../src/sdk/api-level.js";
import { backoff } from "../../src/sdk/waiting.js";
import type { Version } from "../../src/wire.js";
import { checkOptions } from "./checks.js";
import { isRefusal, Refused, SetupError } from "./errors.js";
import { Http, type Request, Silence, wholeText } from "./http.js";
import { fromJson, toJson } from "./json.js";
import { seconds, sleep } from "./signals.js";

const DEFAULT_URL = "http://127.0.0.1:8700";

export interface BridgeOptions {
  /** A backend's root. Defaults to TOOLBRIDGE_URL, and then to http://127.0.0.1:8700. */
  url?: string | URL | undefined;
  /** Defaults to TOOLBRIDGE_API_KEY. */
  apiKey?: string | undefined;
  /** For how many seconds a request is repeated through an outage. Defaults to 30. */
  retryFor?: number;
}

export interface Question<T> extends Request {
  json?: unknown;
  /** A field that the answer always has, unless it is from some other server. */
  has?: keyof T & string;
  parse?: (text: string) => unknown;
}

export class Connection {
  readonly http: Http;
  readonly retryFor: number;
  #level = 1;

  constructor(options: BridgeOptions) {
    checkOptions("Bridge", options, "url", "apiKey", "retryFor");
    const url = checkedUrl(`${options.url || variable("TOOLBRIDGE_URL") || DEFAULT_URL}`);
    this.http = new Http(url, checkedKey(options.apiKey || variable("TOOLBRIDGE_API_KEY"), url));
    this.retryFor = options.retryFor ?? 30;
    if (typeof this.retryFor !== "number" || !(this.retryFor >= 0)) {
      throw new SetupError("`retryFor` must be a number of seconds, 0 or more.");
    }
  }

  /** Makes a request that is safe to repeat, and retries it through an outage. */
  ask<T>(method: string, path: string, question: Question<T> = {}): Promise<T> {
    const { json, ...rest } = question;
    // Written once, so that each repeat is the same whatever becomes of the caller's objects.
    if (json !== undefined) rest.body = toJson("request", json);
    return this.retrying(() => this.askOnce<T>(method, path, rest), question.signal);
  }

  async askOnce<T>(method: string, path: string, question: Question<T> = {}): Promise<T> {
    const { json, has, parse = fromJson, signal } = question;
    const body = json === undefined ? question.body : toJson("request", json);
    const answer = await this.http
      .open(method, path, { ...question, body })
      .catch(async (error) => {
        if (isRefusal(error, "not_found")) await this.#checkRoot(signal);
        throw error;
      });
    const text = await wholeText(answer);
    if (answer.status === 204) return undefined as T;
    try {
      const value = parse(text) as T & object;
      if (!has || has in value) return value;
    } catch {
      // The error below says more than the parser's.
    }
    throw this.http.notToolbridge(answer.status);
  }

  /** Unless it `mayWait`, an attempt that is slow to fail is part of the outage. */
  async retrying<T>(attempt: () => Promise<T>, signal?: AbortSignal, mayWait = true): Promise<T> {
    let giveUpAt: number | undefined;
    for (let failures = 0; ; failures++) {
      const startedAt = seconds();
      try {
        return await attempt();
      } catch (error) {
        const now = seconds();
        // A long wait that was cut short had reached the other side: the outage is new.
        const isNew = mayWait && now - startedAt > this.retryFor && !(error instanceof Silence);
        if (giveUpAt === undefined || isNew) giveUpAt = now + this.retryFor;
        if (!isRefusal(error, "unavailable") || now >= giveUpAt) throw error;
      }
      await sleep(backoff(failures - 2, 1000), signal);
    }
  }

  /** A backend at level 1 is asked each time, because it may have been upgraded. */
  async hasLevel2(signal?: AbortSignal, { retries = true } = {}): Promise<boolean> {
    if (this.#level < API_LEVEL) {
      const ask = () => this.askOnce<Version>("GET", "/v1/version", { has: "api", signal });
      try {
        this.#level = (await (retries ? this.retrying(ask, signal) : ask())).api;
      } catch (error) {
        if (!isRefusal(error, "not_found")) throw error;
      }
    }
    return this.#level >= 2;
  }

  /** The first release's backend would ignore some of what it does not know. */
  async requireLevel2(feature: string, signal?: AbortSignal): Promise<void> {
    if (!(await this.hasLevel2(signal))) throw this.tooOldFor(feature);
  }

  tooOldFor(feature: string, code: Refused["code"] = "not_found"): Refused {
    const message = `The backend at ${this.http.url} is too old for ${feature}. Upgrade it.`;
    return new Refused(code, message);
  }

  async #checkRoot(signal?: AbortSignal): Promise<void> {
    try {
      await wholeText(await this.http.open("GET", "/healthz", { signal }));
    } catch (error) {
      if (!isRefusal(error, "not_found")) throw error;
      const problem = `${this.http.url} is not the root of its backend.`;
      throw new SetupError(`${problem} Leave out a path such as /v1.`);
    }
  }
}

function variable(name: string): string | undefined {
  return (globalThis as { process?: { env?: Record<string, string> } }).process?.env?.[name];
}

/** No message quotes it, because it may hold a password. */
function checkedUrl(text: string): string {
  const url = /^https?:\/\//i.test(text) && URL.canParse(text) && new URL(text);
  if (!url) {
    const example = `Write it like ${DEFAULT_URL}.`;
    throw new SetupError(`\`url\` must be a backend's http:// or https:// URL. ${example}`);
  }
  if (url.username || url.password || url.search || url.hash) {
    throw new SetupError("`url` cannot have a user, a password, a query or a fragment.");
  }
  return url.origin + url.pathname.replace(/\/+$/, "");
}

function checkedKey(key: unknown, url: string): string {
  if (!key) {
    throw new SetupError(
      `There is no API key for ${url}. Pass \`apiKey\`, or set TOOLBRIDGE_API_KEY. ` +
        "`toolbridge serve` keeps the one that it made in the file api-key of its data folder.",
    );
  }
  if (typeof key === "string" && /^[ -~]+$/.test(key.trim())) return key.trim();
  throw new SetupError("`apiKey` must be a string of ASCII characters on one line.");
}
