import type { Call, Consent, Tool } from "../wire.js";

/** A tool as the wire declares it. For a tool in the catalog, the name is enough. */
export type ToolDefinition = Omit<Tool, "consent"> & { consent?: string | Consent };

export interface ToolContext {
  /** The call, as it stood before this attempt. Its `id` is the same in every attempt. */
  call: Call;
  /** Aborts when the call is cancelled or expires, its claim is lost, or the device closes. */
  signal: AbortSignal;
  /** Tells the agent how far the tool is. `fraction` is from 0 to 1. */
  progress(message?: string, fraction?: number): void;
}

/** Returns any JSON value or a `ToolResult`, or a promise of one. Throwing fails the call. */
export type Handler<Input = Record<string, unknown>> = (
  input: Input,
  context: ToolContext,
) => unknown;

/** A copy that nobody can change, so that what was declared is what stays declared. */
function frozenCopy<T>(value: T): T {
  return JSON.parse(JSON.stringify(value), (_, part) => Object.freeze(part));
}

export class ToolSet {
  readonly #definitions = new Map<string, Tool>();
  readonly #handlers = new Map<string, Handler>();
  /** While set, handlers can change but the declarations cannot. */
  fixed = false;

  get definitions(): Tool[] {
    return [...this.#definitions.values()];
  }

  declares(name: string): boolean {
    return this.#definitions.has(name);
  }

  handlerOf(name: string): Handler | undefined {
    return this.#handlers.get(name);
  }

  register(tool: string | ToolDefinition, handler: Handler): void {
    const { consent, ...rest }: ToolDefinition = typeof tool === "string" ? { name: tool } : tool;
    const { name } = rest;
    if (!name || typeof name !== "string" || typeof handler !== "function") {
      throw TypeError("register() takes a name or a definition with a name, then a function.");
    }
    const declared = this.#definitions.get(name);
    const asked = typeof consent === "string" ? { message: consent } : consent;
    const definition =
      (typeof tool === "string" && declared) || frozenCopy({ ...rest, consent: asked });
    if (this.fixed && JSON.stringify(definition) !== JSON.stringify(declared)) {
      throw Error(`Register ${name} before connect(), or pass dynamicTools: true.`);
    }
    this.#definitions.set(name, definition);
    this.#handlers.set(name, handler);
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
