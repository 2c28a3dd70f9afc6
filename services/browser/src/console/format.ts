import type { Call } from "../wire.js";

export type State = Call["state"];

export const STATE_LABELS: Record<State, string> = {
  awaiting_consent: "Awaiting consent",
  queued: "Queued",
  running: "Running",
  completed: "Completed",
  failed: "Failed",
  denied: "Denied",
  cancelled: "Cancelled",
  expired: "Expired",
};

export function duration(ms: number): string {
  if (ms < 1000) return `${Math.round(ms)} ms`;
  if (ms < 60_000) return `${+(ms / 1000).toFixed(1)} s`;
  if (ms < 3_600_000) return `${+(ms / 60_000).toFixed(1)} min`;
  return `${+(ms / 3_600_000).toFixed(1)} h`;
}

/** The time from a call's creation to its end. It is empty while the call is open. */
export const took = ({ created_at, finished_at }: Call): string =>
  finished_at ? duration(Date.parse(finished_at) - Date.parse(created_at)) : "";

/** The time of day, with the date if it is not today's. */
export function moment(at: string | number): string {
  const date = new Date(at);
  const isToday = date.toDateString() === new Date().toDateString();
  return date.toLocaleString([], {
    dateStyle: isToday ? undefined : "medium",
    timeStyle: "medium",
  });
}

export function bytes(size: number): string {
  const step = Math.min(3, Math.floor(Math.log10(size || 1) / 3));
  return `${+(size / 1000 ** step).toFixed(1)} ${["bytes", "kB", "MB", "GB"][step]}`;
}

/** Spells out what would be unseen, or would reorder the text around it, as the commands do. */
export const visible = (text: string): string =>
  text.replace(
    /(?![\n\t]|\r\n)[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu,
    (found) => `\\u${found.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );

export const count = (n: number, noun: string): string => `${n} ${noun}${n === 1 ? "" : "s"}`;

export const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);
