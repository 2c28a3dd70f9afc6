/** The app's own data, which knows nothing of toolbridge. */

import { useState } from "react";
import { z } from "zod";
import { newId, useStored } from "./stored.js";

export const COLUMNS = { todo: "To do", doing: "Doing", done: "Done" };

export const View = z.enum(["board", "team"]);
export const Column = z.enum(["todo", "doing", "done"]);
export const Person = z.enum(["Mia", "Noor", "Theo"]);
export const NewTask = z.object({
  title: z.string().min(1).max(120),
  owner: Person.optional(),
  urgent: z.boolean().default(false),
});

export type View = z.infer<typeof View>;
export type NewTask = z.infer<typeof NewTask>;
export type Task = NewTask & { id: string; column: z.infer<typeof Column> };
export type Tasks = ReturnType<typeof useTasks>;

const FIRST_TASKS: Task[] = [
  { id: "1", column: "todo", title: "Write the launch email", owner: "Mia", urgent: true },
  { id: "2", column: "todo", title: "Record a product tour", owner: "Theo", urgent: false },
  { id: "3", column: "todo", title: "Brief the support team", urgent: false },
  { id: "4", column: "doing", title: "Build the pricing page", owner: "Noor", urgent: false },
  { id: "5", column: "doing", title: "Fix checkout on phones", owner: "Theo", urgent: true },
  { id: "6", column: "done", title: "Choose a launch date", owner: "Mia", urgent: false },
  { id: "7", column: "done", title: "Interview five customers", owner: "Noor", urgent: false },
];

export function useTasks() {
  const [all, setAll] = useStored(localStorage, "tasks", FIRST_TASKS);
  const [lastChanged, setLastChanged] = useState<string>();
  return {
    all,
    lastChanged,
    add(tasks: NewTask[]) {
      const added = tasks.map((task): Task => ({ ...task, id: newId(), column: "todo" }));
      setAll((all) => [...added, ...all]);
      setLastChanged(added[0]?.id);
      return added;
    },
    change(id: string, changes: Partial<Task>) {
      if (!all.some((task) => task.id === id)) throw Error(`No task has the id ${id}.`);
      setAll((all) => all.map((task) => (task.id === id ? { ...task, ...changes } : task)));
      setLastChanged(id);
    },
    clearDone() {
      setAll((all) => all.filter(({ column }) => column !== "done"));
      return { deleted: all.filter(({ column }) => column === "done").length };
    },
  };
}
