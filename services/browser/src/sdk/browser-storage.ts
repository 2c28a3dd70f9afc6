/** IndexedDB, because a result can be larger than all of localStorage. */

import type { DeviceStorage } from "./storage.js";
import { sleep } from "./waiting.js";

const NAME = "toolbridge";
// A larger file is not read into memory. If it cannot be stored as a Blob, a reload loses it.
const LARGEST_COPY_BYTES = 2 ** 26;

export function browserStorage(): DeviceStorage {
  let database: Promise<IDBDatabase> | undefined;

  const open = () =>
    new Promise<IDBDatabase>((resolve, reject) => {
      const opening = indexedDB.open(NAME);
      opening.onupgradeneeded = () => opening.result.createObjectStore(NAME);
      opening.onerror = () => {
        database = undefined; // the disk may recover
        reject(opening.error);
      };
      opening.onsuccess = () => {
        // The person cleared the site's data, or the app deletes the database.
        opening.result.onclose = opening.result.onversionchange = () => {
          opening.result.close();
          database = undefined;
        };
        resolve(opening.result);
      };
    });

  async function transact<T>(ask: (store: IDBObjectStore) => IDBRequest, mode?: "readwrite") {
    database ??= open();
    const transaction = (await database).transaction(NAME, mode, { durability: "strict" });
    const request = ask(transaction.objectStore(NAME));
    // Or it would wait for this page's events. Safari freezes a page that is left, and the open
    // transaction would then block those of every other tab.
    transaction.commit();
    return new Promise<T>((resolve, reject) => {
      transaction.oncomplete = () => resolve(request.result);
      // Once it is committed, Safari completes a transaction whose request has failed.
      transaction.onabort = transaction.onerror = () => reject(transaction.error ?? request.error);
    });
  }

  const get = <T>(key: string) => transact<T>((store) => store.get(key));
  const set = (key: string, value: string | Blob | ArrayBuffer) =>
    transact<void>((store) => store.put(value, key), "readwrite");
  return {
    keys: () => transact((store) => store.getAllKeys()),
    get,
    set,
    getBlob: (key) =>
      get<Blob | ArrayBuffer | undefined>(key).then((saved) => saved && new Blob([saved])),
    // In a private window, WebKit refuses a Blob but takes its bytes.
    setBlob: (key, blob) =>
      set(key, blob).catch(async (error) => {
        if (blob.size > LARGEST_COPY_BYTES) throw error;
        return set(key, await blob.arrayBuffer());
      }),
    delete: (key) => transact((store) => store.delete(key), "readwrite"),
    hold: (key, work) =>
      navigator.locks ? navigator.locks.request(NAME + key, work) : holdByFlag(NAME + key, work),
  };
}

/**
 * Pages on plain HTTP have no Web Locks. A flag comes down when its tab reloads or closes, but not
 * when it crashes, so there it also lapses if it is not renewed for a few minutes.
 */
async function holdByFlag<T>(flag: string, work: () => Promise<T>): Promise<T> {
  const renew = () => localStorage.setItem(flag, String(Date.now() + 180_000));
  const release = () => localStorage.removeItem(flag);
  while (Number(localStorage.getItem(flag)) > Date.now()) await sleep(250);
  renew();
  const renewal = setInterval(renew, 30_000);
  addEventListener("pagehide", release);
  try {
    return await work();
  } finally {
    clearInterval(renewal);
    removeEventListener("pagehide", release);
    release();
  }
}
