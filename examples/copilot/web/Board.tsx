import { useTool } from "toolbridge-device/react";
import { z } from "zod";
import { Lane } from "./Lane.js";
import { COLUMNS, Column, type Tasks } from "./tasks.js";

export function Board({ tasks }: { tasks: Tasks }) {
  useTool(
    {
      name: "move_task",
      description: "Moves a task to another column.",
      parameters: z.object({ id: z.string(), column: Column }),
    },
    ({ id, column }) => tasks.change(id, { column }),
  );
  useTool(
    {
      name: "clear_done",
      description: "Deletes every task that is done.",
      consent: { message: "Delete all tasks in Done? This cannot be undone.", remember: "never" },
    },
    tasks.clearDone,
  );

  return (
    <div className="lanes">
      {Column.options.map((column) => (
        <Lane
          key={column}
          title={COLUMNS[column]}
          mark={<i className={`dot ${column}`} />}
          shows={(task) => task.column === column}
          tasks={tasks}
        />
      ))}
    </div>
  );
}
