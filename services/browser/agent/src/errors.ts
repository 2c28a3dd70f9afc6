export { isRefusal, Refused } from "../../src/sdk/errors.js";

/** A mistake in the program or its settings, which trying again would not fix. */
export class SetupError extends Error {
  override name = "SetupError";
}

/** Throw it to fail a turn with a message that every member of the conversation may read. */
export class TurnFailed extends Error {
  override name = "TurnFailed";
}
