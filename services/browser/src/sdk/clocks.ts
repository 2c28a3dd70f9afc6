/** Measures time on a device, whose clock may be wrong and which may sleep. */

import type { Call } from "../wire.js";

/** A time by both clocks. The steady one may stand still while the machine sleeps. */
export interface Moment {
  steady: number;
  wall: number;
}

export const now = (): Moment => ({ steady: performance.now(), wall: Date.now() });

/** False also if the clocks disagree on how long it has been, since neither is then sure. */
export function isWithin(ms: number, since: Moment): boolean {
  const [steady, wall] = [performance.now() - since.steady, Date.now() - since.wall];
  return Math.max(steady, wall) <= ms && Math.abs(wall - steady) < 1000;
}

/** When a call that is seen now has surely expired, however wrong this device's clock is. */
export const surelyOverBy = (call: Call): number =>
  Date.now() + Date.parse(call.deadline) - Date.parse(call.created_at);

/** Whether its deadline has passed, by this device's clock. */
export const isPast = (call: Call): boolean => Date.parse(call.deadline) < Date.now();
