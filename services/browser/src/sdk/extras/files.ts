/** The backend's routes for files. A transfer that is cut goes on from where it was. */

import { type TusRequest, TusUpload } from "../../tus.js";
import type { ErrorBody, FileInfo } from "../../wire.js";
import { type InputFile, type Upload, uploadOf } from "../files.js";
import type { JournalEntry } from "../journal.js";
import type { Link } from "../link.js";
import type { Outcome } from "../results.js";
import { backoff, sleep } from "../waiting.js";
import { isRefusal, Refused } from "./core.js";

const SILENCE_MS = 60_000;
// So few in a row are not worth telling anyone.
const QUIET_FAILURES = 2;
// After `unauthorized` the socket brings a new token, or the device closes.
const TRANSIENT = [
  "unavailable",
  "rate_limited",
  "wrong_offset",
  "internal",
  "unauthorized",
] as const;

/** Is told why a transfer keeps failing, while it goes on trying. */
type HeldUp = (message: string) => void;

/** Each method tries until its `signal` aborts, or until a refusal that would only come again. */
export class Files {
  constructor(readonly link: Link) {}

  async store(blob: Blob): Promise<FileInfo> {
    const { signal } = this.link;
    return this.info(await this.#upload(blob, uploadOf(blob), signal), signal);
  }

  async download(file: FileInfo | string): Promise<Blob> {
    const { signal } = this.link;
    return this.open(
      typeof file === "string" ? await this.info(file, signal) : file,
      signal,
    ).blob();
  }

  /** The outcome with its files. Nothing if a blob was lost in a reload. */
  async uploadResult(
    { outcome, uploads }: NonNullable<JournalEntry["unsent"]>,
    blobs: (Blob | undefined)[],
    signal: AbortSignal,
    begun: () => unknown,
    heldUp: HeldUp,
  ): Promise<Outcome | undefined> {
    if (!blobs.every(Boolean)) return undefined;
    const files = [];
    for (const [number, upload] of uploads.entries()) {
      files.push(await this.#upload(blobs[number] as Blob, upload, signal, begun, heldUp));
    }
    return { ...outcome, files };
  }

  /** The ids of a message's files, once each is stored. */
  async attach(files: (Blob | FileInfo)[]): Promise<string[]> {
    const ids = [];
    for (const file of files) {
      const { id } = file instanceof Blob ? await this.store(file) : file;
      if (!id)
        throw new Refused("unknown_file", "The message's file was not kept over the reload.");
      ids.push(id);
    }
    return ids;
  }

  /** Goes on with `upload.id`, or else begins and sets it. Gives it once the file is stored. */
  async #upload(
    blob: Blob,
    upload: Upload,
    signal: AbortSignal,
    begun?: () => unknown,
    heldUp?: HeldUp,
  ) {
    const metadata = Object.entries({ filename: upload.name ?? "", filetype: upload.type });
    const send = async ({ path, ...init }: TusRequest, wanted: string) =>
      (await this.#fetch(`uploads${path}`, signal, init)).headers.get(wanted) ?? "";
    const tus = new TusUpload(blob, metadata, send, upload.id);
    await retrying(
      signal,
      async (moved) => {
        const stored = await tus.storedBytes();
        if (stored === undefined) {
          await tus.create();
          upload.id = tus.id;
          await begun?.();
        }
        for (let offset = stored ?? 0; offset < blob.size; moved()) {
          offset = await tus.sendFrom(offset);
        }
      },
      heldUp,
    );
    return upload.id as string;
  }

  info(id: string, signal: AbortSignal): Promise<FileInfo> {
    const path = `files/${encodeURIComponent(id)}/info`;
    return retrying(signal, async () => (await this.#fetch(path, signal)).json().catch(cut));
  }

  /** Tried once: the backend deletes an idle upload in the end. */
  async abandon({ id }: Upload): Promise<void> {
    const init = { method: "DELETE" };
    if (id) await this.#fetch(`files/${id}`, AbortSignal.timeout(2000), init).catch(() => {});
  }

  open(file: FileInfo, signal: AbortSignal, heldUp?: HeldUp): InputFile {
    let failure: unknown;
    const stream = () => {
      let offset = 0;
      let reader: ReadableStreamDefaultReader<Uint8Array> | undefined;
      const stop = () => reader?.cancel().catch(() => {});
      return new ReadableStream<Uint8Array>({
        cancel: stop,
        pull: (target) =>
          retrying(
            signal,
            async () => {
              if (offset >= file.size) return target.close();
              const init = { headers: { range: `bytes=${offset}-` } };
              if (!reader) {
                const answer = await this.#fetch(`files/${file.id}`, signal, init);
                if (offset && answer.status !== 206) throw Error("A proxy ignores Range.");
                reader = answer.body?.getReader();
              }
              const watchdog = setTimeout(stop, SILENCE_MS);
              const read = await reader?.read().catch(() => {});
              clearTimeout(watchdog);
              if (!read?.value) {
                reader = undefined;
                return cut();
              }
              offset += read.value.length;
              target.enqueue(read.value);
            },
            heldUp,
          ).catch((error) => {
            failure = error;
            throw error;
          }),
      });
    };
    const headers = { "content-type": file.mime_type };
    // Chromium reports whatever fails a response's stream as a network failure.
    const blob = () =>
      new Response(stream(), { headers }).blob().catch((error) => Promise.reject(failure ?? error));
    return { ...file, stream, blob };
  }

  async #fetch(path: string, signal: AbortSignal, init: RequestInit = {}): Promise<Response> {
    const { url, token, install } = this.link.http;
    const request = new AbortController();
    const abort = () => request.abort();
    const watchdog = setTimeout(abort, SILENCE_MS);
    signal.addEventListener("abort", abort);
    const headers = {
      authorization: `Bearer ${token}`.trim(),
      ...(install && { "toolbridge-install-id": encodeURIComponent(install) }),
      ...init.headers,
    };
    const answer = await fetch(url + path, { ...init, headers, signal: request.signal })
      .catch(cut)
      .finally(() => {
        clearTimeout(watchdog);
        signal.removeEventListener("abort", abort);
      });
    if (answer.ok) return answer;
    const { error }: Partial<ErrorBody> = await answer.json().catch(() => ({}));
    const code = error?.code ?? (answer.status === 413 ? "too_large" : "unavailable");
    throw new Refused(code, error?.message ?? `The answer had status ${answer.status}.`);
  }
}

function cut(): never {
  throw new Refused("unavailable", "The transfer was cut.");
}

async function retrying<T>(
  signal: AbortSignal,
  attempt: (moved: () => void) => Promise<T>,
  heldUp?: HeldUp,
) {
  for (let failures = 0; ; await sleep(backoff(failures++, 2000))) {
    signal.throwIfAborted();
    try {
      return await attempt(() => {
        failures = 0;
        signal.throwIfAborted();
      });
    } catch (error) {
      if (!isRefusal(error, ...TRANSIENT)) throw error;
      if (failures >= QUIET_FAILURES) heldUp?.(`A file transfer was held up: ${error.message}`);
    }
  }
}
