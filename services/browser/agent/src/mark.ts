/**
 * The random id for `MARK` in src/sdk/json.ts, substituted by the build. The mark never leaves the
 * process, so this is random enough.
 */
export const randomId = (): string =>
  Array.from({ length: 4 }, () => Math.random().toString(36).slice(2)).join("");
