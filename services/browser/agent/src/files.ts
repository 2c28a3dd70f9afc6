/** The methods of a Bridge that are about files. */

import type { FileInfo } from "../../src/wire.js";
import { checkedText, checkOptions } from "./checks.js";
import { type BridgeOptions, Connection } from "./connection.js";
import { Refused } from "./errors.js";
import type { Abortable } from "./signals.js";
import { Transfer, type TransferOptions } from "./transfers.js";

// A Blob that Node reads from disk has no type. These are the ones that a model can be shown.
const TYPES = new Map(
  Object.entries({
    csv: "text/csv",
    gif: "image/gif",
    html: "text/html",
    jpeg: "image/jpeg",
    jpg: "image/jpeg",
    json: "application/json",
    md: "text/markdown",
    pdf: "application/pdf",
    png: "image/png",
    txt: "text/plain",
    webp: "image/webp",
  }),
);

export interface UploadOptions extends TransferOptions {
  userId: string;
  /** Defaults to a `File`'s own. */
  name?: string;
  /** Defaults to the blob's type, and then to a guess from the name. */
  mimeType?: string;
}

export class Files {
  readonly url: string;
  /** @internal */
  readonly connection: Connection;

  constructor(options: BridgeOptions = {}) {
    this.connection = new Connection(options);
    this.url = this.connection.http.url;
  }

  /** Stores a file for a user's calls. It resumes through outages. */
  async upload(blob: Blob, options: UploadOptions): Promise<FileInfo> {
    checkOptions("upload", options, "userId", "name", "mimeType", "onProgress", "signal");
    if (typeof blob?.arrayBuffer !== "function" || typeof blob.size !== "number") {
      const advice = "Use `new Blob([bytes])`, or in Node `await fs.openAsBlob(path)`.";
      throw new Refused("bad_request", `\`upload\` takes a Blob or a File. ${advice}`);
    }
    const filename = checkedText("name", options.name ?? (blob as File).name ?? "");
    const guess = TYPES.get(/\.(\w+)$/.exec(filename.toLowerCase())?.[1] ?? "");
    return new Transfer(this.connection, options).upload(blob, {
      filename,
      filetype: checkedText("mimeType", options.mimeType ?? (blob.type || guess || "")),
      user_id: checkedText("userId", options.userId),
    });
  }

  /** A file's bytes as they come. Keep them only if the stream ends, which checks their digest. */
  async download(
    file: FileInfo | string,
    options: TransferOptions = {},
  ): Promise<ReadableStream<Uint8Array>> {
    checkOptions("download", options, "onProgress", "signal");
    const info = await this.fileInfo(file, { signal: options.signal });
    return new Transfer(this.connection, options).download(info);
  }

  /** Reads a whole file into memory. For files that are known to be small. */
  async readFile(
    file: FileInfo | string,
    options: TransferOptions = {},
  ): Promise<Uint8Array<ArrayBuffer>> {
    const reader = (await this.download(file, options)).getReader();
    const pieces = [];
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      pieces.push(read.value as Uint8Array<ArrayBuffer>);
    }
    return new Uint8Array(await new Blob(pieces).arrayBuffer());
  }

  async fileInfo(file: FileInfo | string, options: Abortable = {}): Promise<FileInfo> {
    checkOptions("fileInfo", options, "signal");
    if (typeof file === "object" && file?.sha256) return file;
    return new Transfer(this.connection, options).info(file as string);
  }

  /** Deletes a file now, even if a call or message refers to it. */
  async deleteFile(file: FileInfo | string, options: Abortable = {}): Promise<void> {
    checkOptions("deleteFile", options, "signal");
    await new Transfer(this.connection, options).delete((file as FileInfo)?.id ?? file);
  }
}
