import { useTool } from "toolbridge-device/react";
import { z } from "zod";
import { Avatar, Lane } from "./Lane.js";
import { Person, type Tasks } from "./tasks.js";

export function Team({ tasks }: { tasks: Tasks }) {
  useTool(
    {
      name: "assign_task",
      description: "Gives a task to someone.",
      parameters: z.object({ id: z.string(), owner: Person }),
    },
    ({ id, owner }) => tasks.change(id, { owner }),
  );

  return (
    <div className="lanes">
      {[...Person.options, undefined].map((owner) => (
        <Lane
          key={owner ?? ""}
          title={owner ?? "No owner"}
          mark={<Avatar owner={owner} />}
          shows={(task) => task.owner === owner}
          tasks={tasks}
        />
      ))}
    </div>
  );
}
