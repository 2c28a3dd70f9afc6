/** The tools of one run of a model: the agent's own, and those that the device has at each step. */

import type { ToolSet } from "ai";
import type { Tool, Turn } from "../index.js";
import { toolSet } from "./tools.js";

export class ChangingTools {
  /** `prepareStep` cannot return tools, but the AI SDK reads this object again after it. */
  readonly tools: ToolSet = Object.create(null);
  readonly #everOffered = new Set<string>();
  readonly #waiting: (() => void)[] = [];
  #released = 0;

  constructor(
    private readonly turn: Turn,
    private readonly own: ToolSet,
    private readonly followUp?: boolean,
  ) {
    this.offer(turn.tools);
  }

  /** Whether the name is or was that of a device's tool. The agent's own tool wins a name. */
  readonly has = (name: string): boolean =>
    this.#everOffered.has(name) && !Object.hasOwn(this.own, name);

  offer(tools: Tool[]): void {
    const offered = toolSet(this.turn, tools, { followUp: this.followUp }, () => this.#ready());
    for (const name in offered) this.#everOffered.add(name);
    for (const name in this.tools) delete this.tools[name];
    Object.assign(this.tools, offered, this.own);
  }

  /**
   * Lets the next device call start. The AI SDK runs ahead of its stream's reader, so otherwise a
   * call could show before the text that led to it, or be stopped before it was remembered.
   */
  release(name: string): void {
    if (!this.has(name)) return;
    const start = this.#waiting.shift();
    if (start) start();
    else this.#released++;
  }

  async #ready(): Promise<void> {
    if (this.#released > 0) this.#released--;
    else await new Promise<void>((start) => this.#waiting.push(start));
  }
}
