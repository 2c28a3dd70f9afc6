import { useState } from "react";
import { useConsent, useConversation, useToolPrompt } from "toolbridge-device/react";
import { z } from "zod";
import { Icon } from "../Icon.js";
import { NewTask } from "../tasks.js";
import { Composer } from "./Composer.js";
import { MessageView } from "./MessageView.js";
import { ConsentCard, TaskForm } from "./Prompts.js";
import { Welcome } from "./Welcome.js";

export function Chat({ id, context }: { id: string; context: unknown }) {
  const chat = useConversation(id, { context });
  const consents = useConsent();
  const forms = useToolPrompt({
    name: "ask_for_task",
    description: "Shows a form for a new task, and gives what was entered. It adds nothing.",
    parameters: z.object({ title: z.string().default("") }),
    outputSchema: NewTask,
  });

  const [problem, setProblem] = useState("");
  const attempt = (action: Promise<unknown>) => {
    setProblem("");
    action.catch((error) => setProblem(error.message));
  };
  const send = (text: string, files?: File[]) => attempt(chat.send(text, { files }));
  const isHere = ({ call }: (typeof consents | typeof forms)[number]) =>
    call.conversation_id === id;

  return (
    <>
      <div className="scroll">
        <div className="messages" role="log">
          {!chat.messages.length && <Welcome send={send} />}
          {chat.messages.map((message) => (
            <MessageView key={message.id} message={message} />
          ))}
          {forms.filter(isHere).map((form) => (
            <TaskForm key={form.id} form={form} />
          ))}
          {consents.filter(isHere).map((consent) => (
            <ConsentCard key={consent.id} consent={consent} />
          ))}
          {!chat.isBusy && chat.messages.at(-1)?.role === "assistant" && (
            <button type="button" className="quiet" onClick={() => attempt(chat.regenerate())}>
              <Icon name="again" /> Regenerate
            </button>
          )}
          {problem && <p role="alert">{problem}</p>}
        </div>
      </div>
      <Composer send={send} stop={chat.isBusy ? () => attempt(chat.stop()) : undefined} />
    </>
  );
}
