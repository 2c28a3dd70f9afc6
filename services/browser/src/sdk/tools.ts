import { parsing, schemaAmong, type TypeOf } from "../tool-schemas.js";
import type { Call, Consent, Tool } from "../wire.js";
import { isPast } from "./clocks.js";
import type { InputFile } from "./files.js";
import { stringify } from "./json.js";
import type { ToolResult } from "./results.js";

/**
 * A tool as the wire declares it, or as MCP or Anthropic do. For one in the catalog, a name will do.
 * A schema is a JSON Schema, or implements Standard JSON Schema, as zod 4 and ArkType do.
 */
export type ToolDefinition<In extends Schema = Schema, Out extends Schema = Schema> = Omit<
  Tool,
  "consent" | "parameters" | "output_schema"
> & {
  consent?: string | Consent;
  parameters?: In;
  inputSchema?: In;
  input_schema?: In;
  output_schema?: Out | null;
  outputSchema?: Out | null;
};

export type Schema = NonNullable<Tool["parameters"]>;

export interface ToolContext {
  /** The call, as it stood before this attempt. Its `id` is the same in every attempt. */
  call: Call;
  /** The files that came with the call. */
  inputFiles: InputFile[];
  /** Aborts when the call is cancelled or expires, its claim is lost, or the device closes. */
  signal: AbortSignal;
  /** Tells the agent how far the tool is. `fraction` is from 0 to 1. */
  progress(message?: string, fraction?: number): void;
}

/**
 * Returns any JSON value, a `Blob`, a list of them or a `ToolResult`, or a promise of one.
 * Throwing fails the call.
 * A generator, sync or async, also yields the call's chunks.
 */
export type Handler<Input = Record<string, unknown>> = (
  input: Input,
  context: ToolContext,
) => unknown;

/** A handler whose types come from its tool's schemas. Without one for the input, it is `Input`. */
export type HandlerFor<In, Out, Input = Record<string, unknown>> = (
  input: TypeOf<In, "output", Input>,
  context: ToolContext,
) => Returned<TypeOf<Out, "input", unknown> | ToolResult>;

type Returned<T> = T | Promise<T> | Generator<unknown, T> | AsyncGenerator<unknown, T>;

/** A copy that nobody can change, so that what was declared is what stays declared. */
function frozenCopy<T>(value: T): T {
  return JSON.parse(JSON.stringify(value), (_, part) => Object.freeze(part));
}

/** What a tool uses that a backend at level 1 would ignore. */
export const newFeatureOf = ({ scope, attempts, consent }: Tool): string | undefined =>
  scope === "page"
    ? "page tools"
    : attempts
      ? "attempts"
      : consent?.remember_for || (consent?.remember ?? "tool") !== "tool"
        ? "consent.remember"
        : undefined;

export class ToolSet {
  readonly #definitions = new Map<string, Tool>();
  readonly #handlers = new Map<string, Handler>();
  /** While set, handlers can change but the declarations cannot. */
  fixed = false;

  constructor(readonly pageId: string) {}

  get definitions(): Tool[] {
    return [...this.#definitions.values()];
  }

  /**
   * Every tab hears of the install's calls, also one whose tool of that name is its page's own.
   * A tool that a level 1 backend misreads is not run in the moment before it is withdrawn.
   */
  serves({ tool, page_id }: Call, isLevel1?: boolean): boolean {
    const definition = this.#definitions.get(tool);
    return (
      !!definition &&
      !(isLevel1 && newFeatureOf(definition)) &&
      (page_id ? page_id === this.pageId : definition.scope !== "page")
    );
  }

  /** Whether the call is another page's, which may yet come back for it. */
  isLeftToItsPage(call: Call): boolean {
    return (call.page_id ?? this.pageId) !== this.pageId && !isPast(call);
  }

  handlerOf(name: string): Handler | undefined {
    return this.#handlers.get(name);
  }

  register(tool: string | ToolDefinition, handler: Handler): void {
    const given: ToolDefinition = typeof tool === "string" ? { name: tool } : tool;
    const { consent, inputSchema, input_schema, outputSchema, ...rest } = given;
    const { name } = rest;
    if (!name || typeof name !== "string" || typeof handler !== "function") {
      throw TypeError("register() takes a name or a definition with a name, then a function.");
    }
    const run = parsing(rest.parameters ?? inputSchema ?? input_schema, handler);
    rest.parameters = schemaAmong(rest.parameters, inputSchema, input_schema);
    rest.output_schema = schemaAmong(rest.output_schema, outputSchema);
    const declared = this.#definitions.get(name);
    const asked = typeof consent === "string" ? { message: consent } : consent;
    const definition =
      (typeof tool === "string" && declared) || frozenCopy({ ...rest, consent: asked });
    if (this.fixed && JSON.stringify(definition) !== JSON.stringify(declared)) {
      throw Error(`Register ${name} before connect(), or pass dynamicTools: true.`);
    }
    stringify(definition); // throws now, and not at each `hello`
    this.#definitions.set(name, definition);
    this.#handlers.set(name, run);
  }

  unregister(name: string): void {
    this.#handlers.delete(name);
    if (!this.fixed) this.#definitions.delete(name);
  }

  /** Ends `fixed`, and drops the declarations whose handlers went meanwhile. */
  release(): void {
    this.fixed = false;
    for (const name of this.#definitions.keys()) {
      if (!this.#handlers.has(name)) this.#definitions.delete(name);
    }
  }
}
