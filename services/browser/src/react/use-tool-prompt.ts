import { useEffect, useMemo } from "react";
import { type Call, type InputFile, ToolError, type ToolResult } from "../sdk/index.js";
import type { Schema } from "../sdk/tools.js";
import type { TypeOf } from "../tool-schemas.js";
import { useDevice } from "./context.js";
import { useEnd } from "./effects.js";
import { UNMOUNTED } from "./mounted-tools.js";
import { Questions, useQuestions } from "./questions.js";
import { type PageToolDefinition, useTool } from "./use-tool.js";

export interface ToolPrompt<Input = Record<string, unknown>, Output = unknown> {
  /** The call's id, to use as a `key`. It is the same after a reload. */
  id: string;
  input: Input;
  call: Call;
  inputFiles: InputFile[];
  answer(output: Output | ToolResult): void;
  /** Ends the call as `denied`. */
  decline(message?: string): void;
}

// Asking again is harmless, and each reload is an attempt. A person needs more than a minute.
const DEFAULTS = { idempotent: true, attempts: 100, timeout: 900, lease: 60 };

/** Offers a page tool that the person answers. Gives its open calls, the oldest first. */
export function useToolPrompt<
  Input = Record<string, unknown>,
  In extends Schema = Schema,
  Out extends Schema = Schema,
>(
  definition: PageToolDefinition<In, Out>,
): readonly ToolPrompt<TypeOf<In, "output", Input>, TypeOf<Out, "input", unknown>>[] {
  type Prompt = ToolPrompt<TypeOf<In, "output", Input>, TypeOf<Out, "input", unknown>>;
  const device = useDevice();
  const { name, enabled = true } = definition;
  // biome-ignore lint/correctness/useExhaustiveDependencies: no prompt passes to another user or tool
  const shown = useMemo(
    () => ({ questions: new Questions<Prompt>(), gone: new AbortController() }),
    [device, name, enabled],
  );

  const defaults = definition.idempotent === false ? { timeout: DEFAULTS.timeout } : DEFAULTS;
  useTool({ ...defaults, ...definition } as PageToolDefinition, (input, context) => {
    const { call, inputFiles, signal } = context;
    return shown.questions.ask([signal, shown.gone.signal], (answer, fail) => ({
      id: call.id,
      input: input as Prompt["input"],
      call,
      inputFiles,
      answer,
      // As an `onClick`, it is given an event.
      decline: (message) =>
        fail(new ToolError(typeof message === "string" ? message : "The user declined.", "denied")),
    }));
  });
  // <Activity> mounts a component again with the state that it had.
  useEffect(() => {
    if (shown.gone.signal.aborted) shown.gone = new AbortController();
  }, [shown]);
  useEnd(shown, ({ gone }) => gone.abort(UNMOUNTED));
  return useQuestions(shown.questions);
}
