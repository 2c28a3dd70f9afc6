import { Icon } from "../Icon.js";

const SUGGESTIONS = [
  "What is on my board?",
  "Move pricing page to done",
  "Give launch email to Noor",
  "Add a task",
  "Clear the done tasks",
];

export function Welcome({ send }: { send(text: string): void }) {
  return (
    <div className="welcome">
      <span className="logo">
        <Icon name="spark" />
      </span>
      <h3>How can I help?</h3>
      <p>I can see this page and change it. You can also attach a list of tasks.</p>
      {SUGGESTIONS.map((text) => (
        <button key={text} type="button" onClick={() => send(text)}>
          {text}
        </button>
      ))}
    </div>
  );
}
