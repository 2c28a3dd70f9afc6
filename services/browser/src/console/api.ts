/** The agent API. Paths are relative, so the console also works under a proxy's prefix. */

import { API_LEVEL } from "../sdk/api-level.js";
import { Emitter } from "../sdk/events.js";
import { parse, stringify } from "../sdk/json.js";
import type { ErrorBody } from "../wire.js";

type Query = Record<string, string | number | null | undefined>;

// The feed and a wait for chunks each send something at least every five seconds.
const SILENCE_SECONDS = 10;

export class ApiError extends Error {
  constructor(
    readonly code: ErrorBody["error"]["code"],
    message: string,
  ) {
    super(message);
  }
}

export const hasCode = (error: unknown, ...codes: ApiError["code"][]): error is ApiError =>
  error instanceof ApiError && codes.includes(error.code);

/** Trying again may help. */
export const isTransient = (error: unknown): boolean => hasCode(error, "unavailable", "internal");

export function withQuery(path: string, query: Query = {}): string {
  const given = Object.entries(query).flatMap(([name, value]) =>
    value ? [[name, String(value)]] : [],
  );
  return given.length ? `${path}?${new URLSearchParams(given)}` : path;
}

interface ApiEvents {
  /** The backend did not answer, or, with no error, it does again. */
  silence: ApiError | undefined;
}

export class Api extends Emitter<ApiEvents> {
  /** The backend stopped taking the key. */
  onUnauthorized = () => {};
  readonly #key: string;
  #clockSkew = 0;
  #isSilent = false;

  constructor(key: string) {
    super();
    this.#key = key;
  }

  /** The time by the backend's clock, which stamps the calls. */
  now(): number {
    return Date.now() + this.#clockSkew;
  }

  async get<T>(path: string, query?: Query, signal?: AbortSignal): Promise<T> {
    return jsonIn(await this.text(path, query, signal));
  }

  async text(path: string, query?: Query, signal?: AbortSignal): Promise<string> {
    return textIn(await this.fetch(withQuery(path, query), { signal }));
  }

  /** Up to `most` pages of a listing, from its start. */
  async pages<T extends { cursor?: string | null }>(
    path: string,
    query: Query,
    most: number,
    signal: AbortSignal,
    decode = parse,
  ): Promise<T[]> {
    const pages: T[] = [];
    do {
      const text = await this.text(path, { ...query, cursor: pages.at(-1)?.cursor }, signal);
      pages.push(decode(text) as T);
    } while (pages.length < most && pages.at(-1)?.cursor);
    return pages;
  }

  async post<T>(path: string, body: object = {}): Promise<T> {
    return jsonIn(await textIn(await this.fetch(path, { method: "POST", body: stringify(body) })));
  }

  /** Fails once the backend has sent nothing for too long, also in the middle of the body. */
  async fetch(path: string, init: RequestInit = {}): Promise<Response> {
    const headers = {
      ...init.headers,
      authorization: `Bearer ${this.#key}`,
      "toolbridge-api": String(API_LEVEL),
    };
    const limit = new AbortController();
    const signal = AbortSignal.any([limit.signal, ...(init.signal ? [init.signal] : [])]);
    const inTime = async <T>(step: Promise<T>): Promise<T> => {
      const timer = setTimeout(() => limit.abort(), SILENCE_SECONDS * 1000);
      try {
        return await step;
      } catch (error) {
        if (init.signal?.aborted) throw error;
        const what = signal.aborted ? `was silent for ${SILENCE_SECONDS} s` : "cannot be reached";
        const silence = this.#silence(`The backend ${what}.`);
        // Only whoever asked for the change is told this, and not the pages that hear of the silence.
        const doubt = " It may still carry this out.";
        throw init.method ? new ApiError(silence.code, silence.message + doubt) : silence;
      } finally {
        clearTimeout(timer);
      }
    };
    const response = await inTime(
      fetch(`v1/${path}`, { ...init, headers, signal, cache: "no-store" }),
    );
    // The header counts whole seconds, so a small difference means nothing.
    const skew = Date.parse(response.headers.get("date") ?? "") - Date.now();
    this.#clockSkew = Math.abs(skew) > 5000 ? skew : 0;
    if (response.ok) return this.#watched(response, inTime);

    if (response.status === 401) this.onUnauthorized();
    const { error }: Partial<ErrorBody> = await inTime(response.json().catch(() => ({})));
    if (!error && response.status >= 500) {
      throw this.#silence(`A proxy answered for the backend, with status ${response.status}.`);
    }
    this.#markReachable();
    const message = error?.message ?? `The backend answered with status ${response.status}.`;
    throw new ApiError(error?.code ?? "bad_request", message);
  }

  #watched(response: Response, inTime: <T>(step: Promise<T>) => Promise<T>): Response {
    this.#markReachable();
    const reader = response.status === 204 ? undefined : response.body?.getReader();
    if (!reader) return response;
    const body = new ReadableStream<Uint8Array>({
      pull: async (stream) => {
        const { value } = await inTime(reader.read());
        this.#markReachable();
        if (value) stream.enqueue(value);
        else stream.close();
      },
    });
    return new Response(body, response);
  }

  #markReachable(): void {
    if (this.#isSilent) this.emit("silence", undefined);
    this.#isSilent = false;
  }

  #silence(message: string): ApiError {
    const error = new ApiError("unavailable", message);
    this.#isSilent = true;
    this.emit("silence", error);
    return error;
  }
}

/** A body that breaks off fails with the browser's own error, which would not be tried again. */
const textIn = (response: Response) =>
  response.text().catch(() => {
    throw new ApiError("unavailable", "The backend's answer broke off.");
  });

const jsonIn = <T>(text: string) => parse(text || "null") as T;

export const callPath = (id: string) => `calls/${encodeURIComponent(id)}`;
