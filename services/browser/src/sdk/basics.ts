/** 128 random bits. `crypto.randomUUID` is missing from pages served over plain HTTP. */
export const randomId = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");

/** A wait that `wake` can cut short. */
export class Nap {
  wake: () => void = () => {};

  for(ms: number): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, ms);
      this.wake = () => {
        clearTimeout(timer);
        resolve();
      };
    });
  }
}

export const sleep = (ms: number): Promise<void> => new Nap().for(ms);

/** Milliseconds before another try, spread so that many devices do not return at once. */
export const backoff = (failures: number): number =>
  Math.min(10_000, 200 * 2 ** failures) * (0.5 + Math.random() / 2);
