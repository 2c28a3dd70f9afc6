/** A backend's routes for files. A transfer that is cut goes on from where it was. */

import { backoff } from "../../src/sdk/waiting.js";
import { type TusRequest, TusUpload } from "../../src/tus.js";
import type { FileInfo } from "../../src/wire.js";
import { inPath } from "./checks.js";
import type { Connection } from "./connection.js";
import { isRefusal, Refused } from "./errors.js";
import { Sha256 } from "./hashes/sha256.js";
import { type Answer, type Request, wholeText } from "./http.js";
import { type Abortable, briefly, follow, seconds, sleep } from "./signals.js";

export interface TransferOptions extends Abortable {
  /** Called with the number of bytes transferred so far. */
  onProgress?: (bytes: number) => unknown;
}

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
    return this.#retrying(() =>
      this.#connection.askOnce<FileInfo>("GET", path, { has: "sha256", signal }),
    );
  }

  async delete(id: string): Promise<void> {
    const [path, { signal }] = [`/v1/files/${inPath("file", id)}`, this.#options];
    await this.#retrying(() => this.#connection.askOnce("DELETE", path, { signal }));
  }

  async upload(blob: Blob, metadata: Record<string, string>): Promise<FileInfo> {
    const given = Object.entries(metadata).filter(([, value]) => value);
    const tus = new TusUpload(blob, given, (request, wanted) => this.#sendTus(request, wanted));
    try {
      await this.#retrying(async () => {
        const stored = await tus.storedBytes();
        if (stored === undefined) await tus.create();
        let offset = stored ?? 0;
        for (this.#reached(offset); offset < blob.size; this.#reached(offset)) {
          offset = await tus.sendFrom(offset);
        }
      });
      return await this.info(tus.id as string);
    } catch (error) {
      // Nobody else knows its id, and it takes up the user's room.
      const path = `/v1/files/${tus.id}`;
      if (tus.id) await briefly((signal) => this.#connection.askOnce("DELETE", path, { signal }));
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
      const piece = await this.#retrying(next, signal);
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

  async #sendTus({ method, path, headers, body }: TusRequest, wanted: string): Promise<string> {
    const { http } = this.#connection;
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

  async #retrying<T>(attempt: () => Promise<T>, signal = this.#options.signal): Promise<T> {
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
