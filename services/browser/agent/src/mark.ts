/** The build gives this to src/sdk/json.ts. Its mark never leaves the process, so this will do. */
export const randomId = (): string =>
  Array.from({ length: 4 }, () => Math.random().toString(36).slice(2)).join("");
