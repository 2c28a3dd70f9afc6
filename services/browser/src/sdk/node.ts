/** Storage in a folder, for Node. Processes that share the folder serve one install together. */

import { createHash, randomBytes } from "node:crypto";
import { openAsBlob, readFileSync, rmSync } from "node:fs";
import * as fs from "node:fs/promises";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { BLOB_SUFFIX, type DeviceStorage } from "./storage.js";

const MAX_SOCKET_PATH_BYTES = 100;
const LOCK_POLL_MS = 100;

export function fileStorage(directory: string): DeviceStorage {
  const root = resolve(directory);
  const me = randomBytes(6).toString("hex");
  let ready: Promise<void> | undefined;
  let drafts = 0;

  // Hashed, because a key can be longer than a file name. The file's first line is the key.
  const pathOf = (key: string) => join(root, createHash("sha256").update(key).digest("hex"));
  const draftPath = () => join(root, `${me}-${drafts++}.draft`);
  const prepare = () =>
    (ready ??= announce(root, me).catch((error) => {
      ready = undefined; // the disk may recover
      throw error;
    }));
  let known = new Map<string, string | undefined>(); // the key in each file, which never changes

  /** A lock is a folder with one file, named for its holder. Renaming onto a full one fails. */
  async function acquire(lock: string): Promise<void> {
    for (;;) {
      const [holder] = (await fs.readdir(lock).catch(unless("ENOENT"))) ?? [];
      if (holder && (await isAlive(socketOf(root, holder)))) {
        await sleep(LOCK_POLL_MS, undefined, { ref: false });
        continue;
      }
      await release(lock, holder);
      const draft = draftPath();
      await fs.mkdir(draft);
      await fs.writeFile(join(draft, me), "");
      const taken = await fs.rename(draft, lock).then(() => true, unless("ENOTEMPTY", "EEXIST"));
      if (taken) return;
      await fs.rm(draft, { recursive: true });
    }
  }

  async function write(path: string, content: string | AsyncIterable<Uint8Array>): Promise<void> {
    await prepare();
    const draft = draftPath();
    try {
      await fs.writeFile(draft, content, { mode: 0o600, flush: true });
      await fs.rename(draft, path);
    } catch (error) {
      await fs.rm(draft, { force: true }); // or it would keep a full disk full
      throw error;
    }
  }

  const set = (key: string, value: string) =>
    write(pathOf(key), `${JSON.stringify(key)}\n${value}`);
  // A blob's bytes are beside a value that lists its key.
  const blobPathOf = (key: string) => `${pathOf(key)}.blob`;

  return {
    async keys() {
      await prepare();
      const names = (await fs.readdir(root)).filter((name) => /^[0-9a-f]{64}$/.test(name));
      const keys = names.map((name) => known.get(name) ?? keyIn(join(root, name)));
      known = new Map(names.map((name, at) => [name, keys[at]]));
      return keys.flatMap((key) => key ?? []);
    },
    async get(key) {
      const text = await fs.readFile(pathOf(key), "utf8").catch(unless("ENOENT"));
      return text?.slice(text.indexOf("\n") + 1);
    },
    set,
    async setBlob(key, value) {
      await set(key, "");
      await write(blobPathOf(key), value.stream());
    },
    async getBlob(key) {
      const isThere = await fs.stat(blobPathOf(key)).catch(unless("ENOENT"));
      return isThere && openAsBlob(blobPathOf(key));
    },
    async delete(key) {
      if (key.endsWith(BLOB_SUFFIX)) await fs.rm(blobPathOf(key), { force: true });
      await fs.rm(pathOf(key), { force: true });
    },
    async hold(key, work) {
      await prepare();
      const lock = `${pathOf(key)}.lock`;
      await acquire(lock);
      try {
        return await work();
      } finally {
        await release(lock, me);
      }
    },
  };
}

/** It blocks, so one file is open at a time, however many entries and listings there are. */
function keyIn(path: string): string | undefined {
  try {
    const bytes = readFileSync(path);
    return JSON.parse(bytes.toString("utf8", 0, bytes.indexOf("\n")));
  } catch (error) {
    return unless("ENOENT")(error as NodeJS.ErrnoException);
  }
}

async function release(lock: string, holder: string | undefined): Promise<void> {
  if (holder) await fs.rm(join(lock, holder), { force: true });
  await fs.rmdir(lock).catch(unless("ENOENT", "ENOTEMPTY", "EEXIST"));
}

/** A process shows that it lives by listening. A pid would not do: containers reuse them. */
async function announce(root: string, name: string): Promise<void> {
  await fs.mkdir(root, { recursive: true, mode: 0o700 });
  const path = socketOf(root, name);
  await new Promise<void>((listening, failed) => {
    createServer((socket) => socket.destroy())
      .on("error", failed)
      .listen(path, listening)
      .unref();
  });
  process.once("exit", () => rmSync(path, { force: true }));
}

function socketOf(root: string, name: string): string {
  const path = join(root, `${name}.sock`);
  const fits = Buffer.byteLength(path) <= MAX_SOCKET_PATH_BYTES;
  return fits ? path : join(tmpdir(), `toolbridge-${name}.sock`);
}

function isAlive(path: string): Promise<boolean> {
  return new Promise((answer) => {
    const socket = connect(path, () => {
      socket.destroy();
      answer(true);
    });
    // Any other error, such as a full backlog, comes from a process that is busy but alive.
    socket.on("error", ({ code }: NodeJS.ErrnoException) =>
      answer(code !== "ECONNREFUSED" && code !== "ENOENT"),
    );
  });
}

/** For `catch`: these codes mean "nothing there", and any other is thrown again. */
const unless =
  (...codes: string[]) =>
  (error: NodeJS.ErrnoException): undefined => {
    if (!codes.includes(error.code ?? "")) throw error;
  };
