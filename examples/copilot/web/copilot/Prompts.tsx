/** What the agent asks of the person. */

import type { ConsentPrompt, ToolPrompt } from "toolbridge-device/react";
import { useStored } from "../stored.js";
import { type NewTask, Person } from "../tasks.js";

export function TaskForm({ form }: { form: ToolPrompt<{ title: string }, NewTask> }) {
  // The prompt comes back after a reload with the same id, so what was typed can too.
  const first: NewTask = { title: form.input.title, owner: "Mia", urgent: false };
  const [task, setTask] = useStored(sessionStorage, `form ${form.id}`, first);
  const change = (changes: Partial<NewTask>) => setTask({ ...task, ...changes });
  return (
    <form className="prompt" aria-label="New task" action={() => form.answer(task)}>
      <label>
        Title
        <input
          required
          pattern=".*\S.*"
          maxLength={120}
          value={task.title}
          onChange={({ target }) => change({ title: target.value })}
        />
      </label>
      <div className="row">
        <label>
          Owner
          <select
            value={task.owner}
            onChange={({ target }) => change({ owner: Person.parse(target.value) })}
          >
            {Person.options.map((name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        </label>
        <label className="tick">
          <input
            type="checkbox"
            checked={task.urgent}
            onChange={({ target }) => change({ urgent: target.checked })}
          />
          Urgent
        </label>
      </div>
      <footer>
        <button type="button" onClick={() => form.decline()}>
          Cancel
        </button>
        <button type="submit" className="primary">
          Add task
        </button>
      </footer>
    </form>
  );
}

export function ConsentCard({ consent }: { consent: ConsentPrompt }) {
  return (
    <div className="prompt">
      <header>
        <small>
          Asked by <bdi>{consent.caller}</bdi>
        </small>
        <b>{consent.message}</b>
      </header>
      <dl>
        {consent.details.map(({ name, value }) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {consent.always && <small>{consent.always}</small>}
      <footer>
        <button type="button" onClick={() => consent.answer(false)}>
          Deny
        </button>
        {consent.always && (
          <button type="button" onClick={() => consent.answer("allow_always")}>
            Always
          </button>
        )}
        <button type="button" className="primary" onClick={() => consent.answer(true)}>
          Allow
        </button>
      </footer>
    </div>
  );
}
