import { useEffect, useState } from "react";

/** `useState` that outlives a reload. */
export function useStored<T>(storage: Storage, key: string, initial: T) {
  const [value, setValue] = useState<T>(
    () => JSON.parse(storage.getItem(key) ?? "null") ?? initial,
  );
  useEffect(() => storage.setItem(key, JSON.stringify(value)), [storage, key, value]);
  useEffect(() => {
    const follow = (event: StorageEvent) => {
      if (event.key === key && event.newValue) setValue(JSON.parse(event.newValue));
    };
    addEventListener("storage", follow); // another tab has changed it
    return () => removeEventListener("storage", follow);
  }, [key]);
  return [value, setValue] as const;
}

/** `crypto.randomUUID` is missing over plain HTTP, which is how a phone opens this app. */
export const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");
