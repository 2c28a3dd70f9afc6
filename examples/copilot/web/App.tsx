import { useTool } from "toolbridge-device/react";
import { z } from "zod";
import { Board } from "./Board.js";
import { Copilot } from "./copilot/Copilot.js";
import { Icon } from "./Icon.js";
import { useStored } from "./stored.js";
import { Team } from "./Team.js";
import { NewTask, useTasks, View } from "./tasks.js";

export function App() {
  const tasks = useTasks();
  const [view, setView] = useStored<View>(sessionStorage, "view", "board");

  // Its result waits until the new view has mounted, so the agent gets that view's tools.
  useTool(
    {
      name: "open_view",
      description: "Opens the board, to move and clear tasks, or the team, to assign them.",
      parameters: z.object({ view: View }),
    },
    ({ view }) => setView(view),
  );
  useTool(
    {
      name: "add_tasks",
      description: "Adds tasks to the To do column.",
      parameters: z.object({ tasks: z.array(NewTask) }),
    },
    (input) => tasks.add(input.tasks),
  );

  return (
    <div className="app">
      <main>
        <header>
          <span className="logo">
            <Icon name="check" />
          </span>
          <h1>Spring launch</h1>
          <nav>
            {View.options.map((each) => (
              <button
                key={each}
                type="button"
                aria-current={each === view}
                onClick={() => setView(each)}
              >
                {each === "board" ? "Board" : "Team"}
              </button>
            ))}
          </nav>
        </header>
        {view === "board" ? <Board tasks={tasks} /> : <Team tasks={tasks} />}
      </main>
      <Copilot context={{ view, tasks: tasks.all }} />
    </div>
  );
}
