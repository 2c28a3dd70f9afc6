/** A backend's routes for files. A transfer that is cut goes on from where it was. */

import { backoff } from "../../src/sdk/basics.js";
import type { FileInfo } from "../../src/wire.js";
import { inPath } from "./checks.js";
import type { Connection } from "./connection.js";
import { isRefusal, Refused } from "./errors.js";
import { Sha256 } from "./hashes/sha256.js";
import { type Answer, type Request, wholeText } from "./http.js";
import { utf8 } from "./json.js";
import { type Abortable, briefly, follow, seconds, sleep } from "./signals.js";

// `fetch` tells nothing of a body's progress. A request that is given up keeps what had arrived.
const REQUEST_BYTES = 8 * 1024 * 1024;

export interface TransferOptions extends Abortable {
  /** Called with the number of bytes transferred so far. */
  onProgress?: (bytes: number) => unknown;
}

const base64 = (text: string) =>
  btoa(Array.from(utf8(text), (byte) => String.fromCharCode(byte)).join(""));

/** One upload or download. It gives up when nothing has moved for `retryFor` seconds. */
export class Transfer {
  readonly #connection: Connection;
  readonly #options: TransferOptions;
  #furthest = 0;
  #failures = 0;
  #failingSince = 0;

  constructor(connection: Connection, options: TransferOptions) {
    this.#connection = connection;
    this.#options = options;
  }

  async info(id: string): Promise<FileInfo> {
    const [path, { signal }] = [`/v1/files/${inPath("file", id)}/info`, this.#options];
    return this.#persisting(() =>
      this.#connection.askOnce<FileInfo>("GET", path, { has: "sha256", signal }),
    );
  }

  async delete(id: string): Promise<void> {
    const [path, { signal }] = [`/v1/files/${inPath("file", id)}`, this.#options];
    await this.#persisting(() => this.#connection.askOnce("DELETE", path, { signal }));
  }

  async upload(blob: Blob, metadata: Record<string, string>): Promise<FileInfo> {
    const pairs = Object.entries(metadata).filter(([, value]) => value);
    const described = {
      "upload-length": `${blob.size}`,
      "upload-metadata": pairs.map(([name, value]) => `${name} ${base64(value)}`).join(),
    };
    let id = "";
    try {
      await this.#persisting(async () => {
        let offset = id ? await this.#offsetOf(id) : undefined;
        if (offset === undefined) {
          id = (await this.#tus("POST", "", "location", described)).replace(/.*\//, "");
          offset = 0;
        }
        for (this.#reached(offset); offset < blob.size; this.#reached(offset)) {
          // Read first, because `fetch` would report a file that has changed as a network failure.
          const body: ArrayBuffer = await blob.slice(offset, offset + REQUEST_BYTES).arrayBuffer();
          const headers: Request["headers"] = {
            "content-type": "application/offset+octet-stream",
            "upload-offset": `${offset}`,
          };
          offset = Number(await this.#tus("PATCH", `/${id}`, "upload-offset", headers, body));
        }
      });
      return await this.info(id);
    } catch (error) {
      // Nobody else knows its id, and it takes up the user's room.
      const path = `/v1/files/${id}`;
      if (id) await briefly((signal) => this.#connection.askOnce("DELETE", path, { signal }));
      throw error;
    }
  }

  /** The stream fails, in place of ending, if the bytes are not the file's. */
  download(file: FileInfo): ReadableStream<Uint8Array> {
    const path = `/v1/files/${inPath("file", file.id)}`;
    const own = follow(this.#options.signal);
    const { signal } = own;
    const digest = new Sha256();
    let answer: Answer | undefined;
    let received = 0;
    const next = async () => {
      try {
        answer ??= await this.#openAt(path, received, signal);
        const piece = await answer.read();
        if (piece) return piece;
        throw new Refused("unavailable", "The transfer was cut.");
      } catch (error) {
        const isWhole = answer && received >= file.size && !signal.aborted;
        answer = undefined;
        if (isWhole) return undefined;
        throw error;
      }
    };
    const stop = () => {
      own.release();
      own.abort();
    };
    const pull = async (target: ReadableStreamDefaultController<Uint8Array>) => {
      const piece = await this.#persisting(next, signal);
      if (piece) {
        digest.update(piece);
        received += piece.length;
        this.#reached(received);
        return target.enqueue(piece);
      }
      if (digest.hex() !== file.sha256) {
        throw new Refused("internal", "The bytes that came do not match the file's SHA-256.");
      }
      stop();
      target.close();
    };
    const source: UnderlyingDefaultSource<Uint8Array> = {
      cancel: stop,
      pull: (target) =>
        pull(target).catch((error) => {
          stop();
          throw error;
        }),
    };
    // Nothing is asked for until it is read.
    return new ReadableStream(source, { highWaterMark: 0 });
  }

  async #openAt(path: string, offset: number, signal: AbortSignal): Promise<Answer> {
    const { http } = this.#connection;
    const headers: Request["headers"] = offset ? { range: `bytes=${offset}-` } : {};
    const answer = await http.open("GET", path, { headers, signal });
    if (!offset || answer.status === 206) return answer;
    answer.close();
    throw new Refused("unavailable", `A proxy before ${http.url} ignores \`Range\`.`);
  }

  /** Nothing if the upload is no longer kept. An answer to HEAD could not say why it failed. */
  async #offsetOf(id: string): Promise<number | undefined> {
    try {
      const headers = { "x-http-method-override": "HEAD" };
      return Number(await this.#tus("POST", `/${id}`, "upload-offset", headers));
    } catch (error) {
      if (isRefusal(error, "unknown_file")) return undefined;
      throw error;
    }
  }

  /** Gives the answer's header `wanted`. */
  async #tus(method: string, path: string, wanted: string, more: object, body?: ArrayBuffer) {
    const { http } = this.#connection;
    const headers = { "tus-resumable": "1.0.0", ...more };
    const { signal } = this.#options;
    const answer = await http.open(method, `/v1/uploads${path}`, { headers, body, signal });
    await wholeText(answer);
    const value = answer.headers.get(wanted);
    if (value === null) throw http.notToolbridge(answer.status);
    return value;
  }

  #reached(bytes: number): void {
    if (bytes <= this.#furthest) return;
    [this.#furthest, this.#failures] = [bytes, 0];
    this.#options.onProgress?.(bytes);
  }

  async #persisting<T>(attempt: () => Promise<T>, signal = this.#options.signal): Promise<T> {
    for (;;) {
      try {
        return await attempt();
      } catch (error) {
        const connection = this.#connection;
        if (isRefusal(error, "not_found") && !(await connection.hasLevel2(signal))) {
          throw connection.tooOldFor("files", "not_configured");
        }
        if (!this.#failures) this.#failingSince = seconds();
        const isLate = seconds() - this.#failingSince >= connection.retryFor;
        if (isLate || !isRefusal(error, "unavailable", "rate_limited", "wrong_offset")) throw error;
      }
      await sleep(backoff(this.#failures++ - 2, 2000), signal);
    }
  }
}
