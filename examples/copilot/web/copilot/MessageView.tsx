import type { Call, Message } from "toolbridge-device";
import { Icon } from "../Icon.js";

const STEPS: Record<string, string> = {
  add_tasks: "Add tasks",
  ask_for_task: "Ask for details",
  assign_task: "Assign a task",
  clear_done: "Clear Done",
  move_task: "Move a task",
  open_view: "Open a view",
};

function Step({ call: { tool, state } }: { call: Call }) {
  const isOpen = ["awaiting_consent", "queued", "running"].includes(state);
  const isDone = state === "completed";
  return (
    <div className={`step ${state}`}>
      <Icon name={isOpen ? "clock" : isDone ? "check" : "close"} />
      {STEPS[tool] ?? tool}
      {!isOpen && !isDone && ` · ${state}`}
    </div>
  );
}

export function MessageView({ message }: { message: Message }) {
  const { role, status, parts, files = [], error } = message;
  return (
    <div className={`message ${role} ${status}`}>
      {files.map((file, index) => (
        <span key={index} className="file">
          <Icon name="attach" /> {"name" in file ? file.name : "File"}
        </span>
      ))}
      {parts.map((part, index) => {
        if ("call" in part) return <Step key={part.call.id} call={part.call} />;
        return "text" in part && <p key={index}>{part.text}</p>;
      })}
      {status === "streaming" && !parts.length && <small>Thinking…</small>}
      {status === "stopped" && <small>Stopped</small>}
      {status === "failed" && <p role="alert">{error ?? "Something went wrong."}</p>}
    </div>
  );
}
