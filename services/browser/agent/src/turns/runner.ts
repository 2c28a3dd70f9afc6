/** Runs an agent: takes turns as they come, and makes an attempt at each. */

import type { TakenTurns } from "../../../src/wire.js";
import { Bridge } from "../bridge.js";
import { checkOptions, several } from "../checks.js";
import { isRefusal, SetupError } from "../errors.js";
import { follow, sleep, unlessAborted } from "../signals.js";
import type { ToolFilter } from "../tool-names.js";
import { type Agent, attempt } from "./attempt.js";
import type { Turn } from "./turn.js";

const TAKE_WAIT_SECONDS = 20;
const RETRY_MS = 500;

export interface AgentOptions extends ToolFilter {
  /** Answers the conversations of this agent. Defaults to `default`. */
  name?: string;
  /** How many turns this process answers at once. Defaults to 64. */
  concurrency?: number;
  /** Seconds until another process takes up the turns of one that died. Defaults to 10. */
  lease?: number;
  /** Is given what the agent threw. By default only its type and stack are logged. */
  onError?: (error: unknown, turn: Turn) => unknown;
  /** Ends the run, and hands the unfinished turns to other processes. */
  signal?: AbortSignal;
}

/** Answers turns with `agent`, through outages of any length. Resolves after `signal` aborts. */
export async function runAgent(
  agent: Agent,
  bridge: Bridge,
  options: AgentOptions = {},
): Promise<void> {
  const { name, concurrency, lease, filter } = checked(agent, bridge, options);
  const { connection } = bridge;
  const own = follow(options.signal);
  const { signal } = own;
  const filtered = (turn: Turn) => {
    turn.keepTools(filter);
    return agent(turn);
  };
  const attemptOptions = { agent: filtered, lease, onError: options.onError, signal };
  const running = new Set<Promise<void>>();
  let onRoom = () => {};
  let outage = "";
  try {
    for (;;) {
      if (running.size >= concurrency) {
        await unlessAborted(
          new Promise<void>((resolve) => {
            onRoom = resolve;
          }),
          signal,
        );
      }
      try {
        // Each request is tried once, so that an outage or a wrong port is logged at once.
        if (name !== "default" && !(await connection.hasLevel2(signal, { retries: false }))) {
          throw connection.tooOldFor("named agents");
        }
        const limit = concurrency - running.size;
        const json = { agent: name, limit, lease, wait: TAKE_WAIT_SECONDS };
        const question = { json, has: "turns", signal } as const;
        const path = "/v1/turns/take";
        const { turns } = await connection.askOnce<TakenTurns>("POST", path, question);
        outage = "";
        for (const taken of turns) {
          const run = attempt(bridge, taken, attemptOptions).finally(() => {
            running.delete(run);
            onRoom();
          });
          running.add(run);
        }
      } catch (error) {
        if (!isRefusal(error, "unavailable", "internal")) throw error;
        if (error.message !== outage) console.warn(`toolbridge: the agent waits. ${error.message}`);
        outage = error.message;
        await sleep(RETRY_MS, signal);
      }
    }
  } catch (error) {
    if (!signal.aborted) throw error;
  } finally {
    own.release();
    own.abort();
    await Promise.all(running);
  }
}

function checked(agent: Agent, bridge: Bridge, options: AgentOptions) {
  if (typeof agent !== "function" || !(bridge instanceof Bridge)) {
    throw new SetupError("runAgent takes a function and then a Bridge.");
  }
  const known = ["name", "tags", "names", "concurrency", "lease", "onError", "signal"] as const;
  checkOptions("runAgent", options, ...known);
  const { name = "default", concurrency = 64, lease = 10, tags = [], names } = options;
  const areNumbers = Number.isInteger(concurrency) && typeof lease === "number";
  if (!(areNumbers && concurrency >= 1 && concurrency <= 1000 && lease >= 0.1 && lease <= 3600)) {
    throw new SetupError("`concurrency` must be from 1 to 1000, and `lease` from 0.1 to 3600 s.");
  }
  if (!name || typeof name !== "string") throw new SetupError("An agent's `name` must be text.");
  const filter = {
    tags: several("tags", tags),
    names: names == null ? undefined : several("names", names),
  };
  return { name, concurrency, lease, filter };
}
