/**
 * The requests of a resumable upload (tus 1.0), for both SDKs. Each SDK has its own retry loop: a
 * device tries until its call ends, and a Bridge until nothing has moved for `retryFor` seconds.
 */

import { base64, utf8 } from "./sdk/bytes.js";
import type { Refused } from "./sdk/errors.js";

// `fetch` tells nothing of a body's progress. A request that is given up keeps what had arrived.
const REQUEST_BYTES = 8 * 1024 * 1024;

export interface TusRequest {
  method: string;
  /** What follows `/v1/uploads`. */
  path: string;
  headers: Record<string, string>;
  body?: ArrayBuffer;
}

/** Makes a request once, and returns the answer's header `wanted`. It throws a refusal. */
type Send = (request: TusRequest, wanted: string) => Promise<string>;

export class TusUpload {
  readonly #blob: Blob;
  readonly #metadata: [name: string, value: string][];
  readonly #send: Send;

  /** With an `id`, this goes on with an upload that was begun earlier. */
  constructor(
    blob: Blob,
    metadata: [name: string, value: string][],
    send: Send,
    public id?: string,
  ) {
    this.#blob = blob;
    this.#metadata = metadata;
    this.#send = send;
  }

  /** How many bytes the backend has. Nothing if the upload is not begun, or no longer kept. */
  async storedBytes(): Promise<number | undefined> {
    if (!this.id) return undefined;
    try {
      // An answer to HEAD itself could not say why it failed.
      return await this.#offsetAfter("POST", { "x-http-method-override": "HEAD" });
    } catch (error) {
      // Importing `Refused` would give toolbridge-extras.js a class of its own.
      if ((error as Refused | undefined)?.code !== "unknown_file") throw error;
      return undefined;
    }
  }

  /** Begins the upload, under a new `id`. */
  async create(): Promise<void> {
    const pairs = this.#metadata.map(([name, value]) => `${name} ${base64(utf8(value))}`);
    const headers = { "upload-length": `${this.#blob.size}`, "upload-metadata": pairs.join() };
    const location = await this.#request({ method: "POST", path: "", headers }, "location");
    this.id = location.split("/").pop();
  }

  /** Sends the next part, and returns how many bytes the backend has after it. */
  async sendFrom(offset: number): Promise<number> {
    // Read first, because `fetch` would report a file that has changed as a network failure.
    const body = await this.#blob.slice(offset, offset + REQUEST_BYTES).arrayBuffer();
    const type = "application/offset+octet-stream";
    return this.#offsetAfter("PATCH", { "content-type": type, "upload-offset": `${offset}` }, body);
  }

  async #offsetAfter(method: string, headers: TusRequest["headers"], body?: ArrayBuffer) {
    const request = { method, path: `/${this.id}`, headers, body };
    return Number(await this.#request(request, "upload-offset"));
  }

  #request(request: TusRequest, wanted: string): Promise<string> {
    const headers = { "tus-resumable": "1.0.0", ...request.headers };
    return this.#send({ ...request, headers }, wanted);
  }
}
