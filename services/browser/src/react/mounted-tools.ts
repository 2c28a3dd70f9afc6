/** Keeps a device's tools in step with the components that are mounted. */

import type { Device, Handler, ToolContext, ToolDefinition } from "../sdk/index.js";
import { ToolError } from "../sdk/index.js";
import { Commits } from "./commits.js";

/** Thrown by a handler whose component has gone, so that the next of its name gets the call. */
export const UNMOUNTED = Symbol("unmounted");

export interface MountedTool {
  definition: ToolDefinition;
  handler: Handler;
  /** Of several with one name, the highest is the tool. */
  rank: number;
}

export class MountedTools {
  readonly commits = new Commits();
  readonly #device: Device;
  readonly #mounted = new Set<MountedTool>();
  #changes = 0;

  constructor(device: Device) {
    this.#device = device;
  }

  add(tool: MountedTool): void {
    this.#mounted.add(tool);
    this.#declare(tool.definition.name);
  }

  remove(tool: MountedTool): void {
    this.#mounted.delete(tool);
    this.#declare(tool.definition.name);
  }

  /** The agent learns of new tools with a result, so a new view must declare its own first. */
  awaitingRender(handler: Handler): Handler {
    const settled = () => this.commits.settled(() => this.#changes);
    return async (input, context) => {
      // Asked for before any `await`, the first wait joins a transition that the handler began.
      const [output] = await Promise.all([handler(input, context), settled()]);
      await settled();
      return output;
    };
  }

  #named(name: string): MountedTool | undefined {
    // Of equal ranks, the later is a component's new definition.
    const named = [...this.#mounted].filter(({ definition }) => definition.name === name);
    return named.sort((one, other) => one.rank - other.rank).at(-1);
  }

  #declare(name: string): void {
    this.#changes++;
    const tool = this.#named(name);
    if (!tool) this.#device.unregister(name);
    else
      this.#device.register(tool.definition, (input, context) => this.#run(name, input, context));
  }

  async #run(name: string, input: Record<string, unknown>, context: ToolContext): Promise<unknown> {
    const tool = this.#named(name);
    if (!tool) throw new ToolError(`The page no longer shows ${name}.`, "not_implemented");
    try {
      return await tool.handler(input, context);
    } catch (error) {
      if (error !== UNMOUNTED) throw error;
      return this.#run(name, input, context);
    }
  }
}
