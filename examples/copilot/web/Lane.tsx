import type { ReactNode } from "react";
import { COLUMNS, Column, Person, type Task, type Tasks } from "./tasks.js";

export const Avatar = ({ owner }: { owner?: string }) => (
  <span className={`avatar ${owner ?? ""}`} aria-hidden>
    {owner?.[0] ?? "?"}
  </span>
);

interface Props {
  title: string;
  mark: ReactNode;
  tasks: Tasks;
  shows(task: Task): boolean;
}

// On a phone, the card that the copilot changed may be under its sheet.
const reveal = (card: HTMLElement | null) =>
  void card?.scrollIntoView({ block: "nearest", behavior: "smooth" });

export function Lane({ title, mark, shows, tasks: { all, change, lastChanged } }: Props) {
  const tasks = all.filter(shows);
  return (
    <section className="lane" aria-label={title}>
      <h2>
        {mark} {title} <small>{tasks.length}</small>
      </h2>
      {tasks.map(({ id, title, owner, column, urgent }) => (
        <article
          key={id}
          className={`task ${column}`}
          data-changed={id === lastChanged}
          ref={id === lastChanged ? reveal : null}
        >
          <h3>{title}</h3>
          <footer>
            <label className="owner">
              <Avatar owner={owner} />
              <select
                aria-label={`Owner of ${title}`}
                value={owner ?? ""}
                onChange={({ target }) =>
                  change(id, { owner: Person.safeParse(target.value).data })
                }
              >
                <option value="">No owner</option>
                {Person.options.map((name) => (
                  <option key={name}>{name}</option>
                ))}
              </select>
            </label>
            {urgent && <span className="urgent">Urgent</span>}
            <select
              aria-label={`Column of ${title}`}
              value={column}
              onChange={({ target }) => change(id, { column: Column.parse(target.value) })}
            >
              {Column.options.map((each) => (
                <option key={each} value={each}>
                  {COLUMNS[each]}
                </option>
              ))}
            </select>
          </footer>
        </article>
      ))}
      {!tasks.length && <p className="none">Nothing here</p>}
    </section>
  );
}
