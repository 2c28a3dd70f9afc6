/** The agent API. Paths are relative, so the console also works under a proxy's prefix. */

import { API_LEVEL } from "../sdk/basics.js";
import { parse, stringify } from "../sdk/json.js";
import type { ErrorBody } from "../wire.js";

type Query = Record<string, string | number | null | undefined>;

export class ApiError extends Error {
  constructor(
    readonly code: ErrorBody["error"]["code"],
    message: string,
  ) {
    super(message);
  }
}

/** The key is valid, but lacks the scope. */
export const isForbidden = (error: unknown): boolean =>
  error instanceof ApiError && error.code === "forbidden";

export function withQuery(path: string, query: Query = {}): string {
  const given = Object.entries(query).flatMap(([name, value]) =>
    value ? [[name, String(value)]] : [],
  );
  return given.length ? `${path}?${new URLSearchParams(given)}` : path;
}

export class Api {
  /** The backend stopped taking the key. */
  onUnauthorized = () => {};
  readonly #key: string;
  #clockSkew = 0;

  constructor(key: string) {
    this.#key = key;
  }

  /** The time by the backend's clock, which stamps the calls. */
  now(): number {
    return Date.now() + this.#clockSkew;
  }

  async get<T>(path: string, query?: Query): Promise<T> {
    return parse(await (await this.fetch(withQuery(path, query))).text()) as T;
  }

  async post<T>(path: string, body: object = {}): Promise<T> {
    const response = await this.fetch(path, { method: "POST", body: stringify(body) });
    return parse((await response.text()) || "null") as T;
  }

  async fetch(path: string, init: RequestInit = {}): Promise<Response> {
    const headers = {
      ...init.headers,
      authorization: `Bearer ${this.#key}`,
      "toolbridge-api": String(API_LEVEL),
    };
    const response = await fetch(`v1/${path}`, { ...init, headers, cache: "no-store" }).catch(
      () => {
        throw new ApiError("unavailable", "The backend cannot be reached.");
      },
    );
    // The header counts whole seconds, so a small difference means nothing.
    const skew = Date.parse(response.headers.get("date") ?? "") - Date.now();
    this.#clockSkew = Math.abs(skew) > 5000 ? skew : 0;
    if (response.ok) return response;

    if (response.status === 401) this.onUnauthorized();
    const { error }: Partial<ErrorBody> = await response.json().catch(() => ({}));
    const message = error?.message ?? `The backend answered with status ${response.status}.`;
    throw new ApiError(error?.code ?? "unavailable", message);
  }
}

export const callPath = (id: string) => `calls/${encodeURIComponent(id)}`;
