/** One HTTP request to a backend. Every way in which it can fail becomes a clear error. */

import { API_LEVEL } from "../../src/sdk/api-level.js";
import type { ErrorBody } from "../../src/wire.js";
import { checkedText } from "./checks.js";
import { Refused, SetupError } from "./errors.js";
import { type Abortable, follow } from "./signals.js";

// A backend answers within its `wait`, and the feed sends a comment, well inside this.
const SILENCE_SECONDS = 45;
// The HTTP server answers a longer one itself, and not as toolbridge does.
const MAX_URL_CHARS = 65_535;

export interface Request extends Abortable {
  query?: Record<string, string | number | null | undefined>;
  headers?: Record<string, string>;
  body?: string | ArrayBuffer;
  /** Seconds without a byte, after which the socket counts as dead. */
  silence?: number;
}

/** Read it to its end, or close it. */
export interface Answer {
  status: number;
  headers: Headers;
  /** The next bytes, or nothing at the end. */
  read(): Promise<Uint8Array | undefined>;
  close(): void;
}

/** Unlike a connection that was cut, this does not show that the other side was ever there. */
export class Silence extends Refused {}

export class Http {
  readonly #apiKey: string;

  constructor(
    readonly url: string,
    apiKey: string,
  ) {
    this.#apiKey = apiKey;
  }

  /** Throws unless the status is a success. */
  async open(method: string, path: string, request: Request = {}): Promise<Answer> {
    const address = this.#address(path, request.query);
    const { body, signal, silence = SILENCE_SECONDS } = request;
    const own = follow(signal);
    const close = () => {
      own.release();
      own.abort();
    };
    // The timer runs only while the network is awaited, so a slow reader is not a dead socket.
    const inTime = async <T>(step: Promise<T> | undefined) => {
      const timer = setTimeout(close, silence * 1000);
      try {
        return await step;
      } catch (error) {
        const failure = this.#unreachable(error as Error, own.signal.aborted);
        close();
        throw signal?.aborted ? signal.reason : failure;
      } finally {
        clearTimeout(timer);
      }
    };
    const headers = {
      authorization: `Bearer ${this.#apiKey}`,
      "toolbridge-api": `${API_LEVEL}`,
      ...(body && { "content-type": "application/json" }),
      ...request.headers,
    };
    // Following a redirect would turn a POST into a GET.
    const init = { method, headers, body, redirect: "manual", signal: own.signal } as const;
    const response = (await inTime(fetch(address, init))) as Response;
    const reader = response.body?.getReader();
    const read = async () => {
      const piece = (await inTime(reader?.read()))?.value;
      if (!piece) own.release();
      return piece;
    };
    const answer = { status: response.status, headers: response.headers, read, close };
    if (response.ok) return answer;
    throw this.#refusal(response.status, await wholeText(answer));
  }

  notToolbridge(status: number): SetupError {
    const problem = `${this.url} answered ${status}, but not as toolbridge does.`;
    return new SetupError(`${problem} Check the URL.`);
  }

  #address(path: string, query: Request["query"] = {}): string {
    const pairs = Object.entries(query)
      .filter(([, value]) => value !== undefined && value !== null)
      .map(([name, value]) => {
        const text = typeof value === "number" ? value : checkedText(name, value);
        return `${name}=${encodeURIComponent(text)}`;
      });
    const address = this.url + path + (pairs.length ? `?${pairs.join("&")}` : "");
    if (address.length <= MAX_URL_CHARS) return address;
    throw new Refused("bad_request", "An id, a cursor or a filter is too long for a URL.");
  }

  #unreachable(error: Error, isSilent: boolean): Refused {
    const { code, message } = (error.cause ?? error) as { code?: string; message?: string };
    const cause = isSilent ? "no answer in time" : message || code;
    const text = `No backend answers at ${this.url} (${cause}). Is \`toolbridge serve\` there?`;
    const neverConnected = code === "UND_ERR_CONNECT_TIMEOUT";
    return new (isSilent || neverConnected ? Silence : Refused)("unavailable", text);
  }

  #refusal(status: number, text: string): Error {
    try {
      const { code, message } = (JSON.parse(text) as ErrorBody).error;
      if (typeof code === "string" && typeof message === "string") {
        return new Refused(code, message);
      }
    } catch {
      // It is from a proxy, or from another server altogether.
    }
    if (status >= 500) return new Refused("unavailable", `${this.url} answered ${status}`);
    if (status === 413) return new Refused("too_large", `${this.url} refused the request's size`);
    return this.notToolbridge(status);
  }
}

async function* texts(answer: Answer): AsyncGenerator<string> {
  const decoder = new TextDecoder();
  for (let piece = await answer.read(); piece; piece = await answer.read()) {
    yield decoder.decode(piece, { stream: true });
  }
}

export async function wholeText(answer: Answer): Promise<string> {
  let whole = "";
  for await (const text of texts(answer)) whole += text;
  return whole;
}

/** The data of each server-sent event. A backend writes it on one line. */
export async function* serverSent(answer: Answer): AsyncGenerator<string> {
  let unfinished = "";
  try {
    for await (const text of texts(answer)) {
      const lines = (unfinished + text).split("\n");
      unfinished = lines.pop() ?? "";
      for (const line of lines) if (line.startsWith("data: ")) yield line.slice(6);
    }
  } finally {
    answer.close();
  }
}
