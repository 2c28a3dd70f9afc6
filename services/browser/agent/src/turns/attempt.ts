/** One process's attempt at one turn: it holds the lease, runs the agent and ends the turn. */

import type { EndTurn, TakenTurn } from "../../../src/wire.js";
import type { Bridge } from "../bridge.js";
import { isRefusal, Refused, SetupError, TurnFailed } from "../errors.js";
import { briefly, follow, unlessAborted } from "../signals.js";
import { TurnLink } from "./link.js";
import { ReplyWriter } from "./reply.js";
import { Turn } from "./turn.js";

const MAX_HOLD_SECONDS = 20;
const MAX_ERROR_CHARS = 4096;

/** Answers a turn. If it returns text, that is appended to the reply. */
export type Agent = (turn: Turn) => unknown;

interface AttemptOptions {
  agent: Agent;
  lease: number;
  onError?: (error: unknown, turn: Turn) => unknown;
  signal: AbortSignal;
}

/** Never rejects. A turn that it gives up is taken up again when its lease runs out. */
export async function attempt(
  bridge: Bridge,
  taken: TakenTurn,
  options: AttemptOptions,
): Promise<void> {
  const own = follow(options.signal);
  const link = new TurnLink(bridge, taken.claim, own.signal);
  const reply = new ReplyWriter(link, (error) => own.abort(error));
  const turn = new Turn(link, taken, reply);
  let isEnding = false;
  // Our own ending voids the claim, and its answer is then on the way.
  keepLease(link, options.lease).catch((error) => isEnding || own.abort(error));
  try {
    await turn.prepare();
    // An agent that does not watch the signal is left behind, and can do no more in the turn.
    const ending = await unlessAborted(answer(turn, options), own.signal);
    await reply.flush();
    isEnding = true;
    await link.ask("end", ending);
  } catch (error) {
    own.abort(error);
    if (options.signal.aborted) {
      await briefly((signal) => link.ask("end", { status: "released" }, { signal }));
    } else if (!isRefusal(error, "not_claimed")) {
      console.warn(`toolbridge: gave up the turn ${turn.replyId}: ${error}`);
    }
  } finally {
    own.release();
    own.abort(new Refused("not_claimed", "The turn has ended."));
  }
}

async function keepLease(link: TurnLink, lease: number): Promise<never> {
  const wait = Math.min(lease / 3, MAX_HOLD_SECONDS);
  // A dead socket is found while there is still time to renew on another.
  for (;;) await link.ask("hold", { wait }, { silence: wait + Math.max(wait, 1) });
}

async function answer(
  turn: Turn,
  { agent, onError }: AttemptOptions,
): Promise<Omit<EndTurn, "claim">> {
  try {
    const text = await agent(turn);
    if (typeof text === "string") turn.say(text);
    else if (text != null) console.warn(`toolbridge: ignored an answer of type ${typeof text}.`);
    return { status: "finished" };
  } catch (error) {
    if (turn.signal.aborted || isRefusal(error, "not_claimed", "unavailable")) throw error;
    if (error instanceof TurnFailed) return { status: "failed", error: clip(error.message) };
    // Every member reads this, and an error's text can quote a tool's output.
    const type = error instanceof Error ? error.name : typeof error;
    const cause = error instanceof Refused ? error.code : type;
    const more =
      error instanceof SetupError
        ? error.message
        : "Give runAgent an `onError` to see the message.";
    const log = () =>
      console.error(
        `toolbridge: the turn ${turn.replyId} failed (${cause}). ${more}${framesOf(error)}`,
      );
    if (onError) (async () => onError(error, turn))().catch(log);
    else log();
    return { status: "failed", error: clip(`The agent failed (${cause}).`) };
  }
}

function framesOf(error: unknown): string {
  const stack = error instanceof Error ? error.stack?.replace(error.message, "") : "";
  return stack?.match(/\n +at .*/g)?.join("") ?? "";
}

function clip(message: string): string {
  const chars = Array.from(message.replace(/\p{Cs}/gu, "?"));
  if (chars.length > MAX_ERROR_CHARS) chars.splice(MAX_ERROR_CHARS - 1, Infinity, "…");
  return chars.join("");
}
