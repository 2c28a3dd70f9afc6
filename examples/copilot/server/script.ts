/** What the scripted model says and does. It matches a few phrases, and understands nothing. */

import type { Task, View } from "../web/tasks.js";

export interface Request {
  text: string;
  page: { view?: View; tasks?: Task[] };
  /** The text of the attached files. */
  attached?: string;
}

/** Yields tool calls, is given each one's output, and returns the reply. */
export type Script = Generator<[tool: string, input: object], string, unknown>;

const HELP = `I am a script, not an AI, so I know only these:
• What is on my board?
• Move pricing page to done
• Give launch email to Noor
• Add a task
• Clear the done tasks
• Attach a text file with one task on each line`;

const count = (n: number) => `${n} ${n === 1 ? "task" : "tasks"}`;

export function* script({ text, page: { view, tasks = [] }, attached }: Request): Script {
  const said = text.toLowerCase().replace(/[.!?\s]+$/, "");
  const find = (words: string) =>
    tasks.find(({ title }) => title.toLowerCase().includes(words.replace(/^the /, "")));
  function* open(wanted: View): Generator<[string, object]> {
    if (view !== wanted) yield ["open_view", { view: wanted }];
  }

  if (attached !== undefined) {
    const lines = attached
      .split("\n")
      .map((line) => line.replace(/^\s*[-*]\s*(\[.\])?/, "").trim());
    const titles = lines.filter(Boolean).slice(0, 20);
    if (!titles.length) return "I can read only a text file with one task on each line.";
    yield ["add_tasks", { tasks: titles.map((title) => ({ title: title.slice(0, 120) })) }];
    return `I added ${count(titles.length)} from your file.`;
  }

  const [, moved, column] = /^move (.+) to (to ?do|doing|done)$/.exec(said) ?? [];
  const [, given, person] = /^(?:give|assign) (.+) to (\w+)$/.exec(said) ?? [];
  const named = moved ?? given;
  if (named) {
    const task = find(named);
    if (!task) return `I see no task called “${named}”.`;
    if (column) {
      yield* open("board");
      yield ["move_task", { id: task.id, column: column.replace(" ", "") }];
      return `I moved “${task.title}” to ${column}.`;
    }
    const owner = person?.replace(/^./, (first) => first.toUpperCase());
    yield* open("team");
    yield ["assign_task", { id: task.id, owner }];
    return `${owner} now has “${task.title}”.`;
  }

  if (/^(add|new|create)\b/.test(said)) {
    const title = text.replace(/^\w+\s*(an? )?(new )?(task)?:?\s*/i, "");
    const task = (yield ["ask_for_task", { title }]) as Task;
    yield ["add_tasks", { tasks: [task] }];
    return `I added “${task.title}” for ${task.owner}.`;
  }

  if (/^(clear|delete|remove)\b.*\bdone\b/.test(said)) {
    yield* open("board");
    const { deleted } = (yield ["clear_done", {}]) as { deleted: number };
    return `I deleted ${count(deleted)}.`;
  }

  if (/\b(board|summary|status)\b/.test(said)) {
    const left = tasks.filter(({ column }) => column !== "done");
    const urgent = left.filter((task) => task.urgent);
    return [
      `You are in the ${view} view, with ${count(left.length)} open and ${tasks.length - left.length} done.`,
      ...urgent.map(({ title, owner }) => `• Urgent: ${title} (${owner ?? "no owner"})`),
    ].join("\n");
  }
  return HELP;
}
