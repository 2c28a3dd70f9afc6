import { type SyntheticEvent, useRef, useState } from "react";
import { Icon, IconButton } from "../Icon.js";

interface Props {
  send(text: string, files: File[]): void;
  /** Given while there is something to stop. */
  stop?(): void;
}

export function Composer({ send, stop }: Props) {
  const [text, setText] = useState("");
  const [files, setFiles] = useState<File[]>([]);
  const picker = useRef<HTMLInputElement>(null);
  const isEmpty = !text.trim() && !files.length;

  function submit(event: SyntheticEvent) {
    event.preventDefault();
    if (isEmpty) return;
    send(text.trim() || "Add the tasks in this file.", files);
    setText("");
    setFiles([]);
  }

  return (
    <form className="composer" onSubmit={submit}>
      {files[0] && (
        <button type="button" className="file" title="Remove the file" onClick={() => setFiles([])}>
          {files[0].name} <Icon name="close" />
        </button>
      )}
      <div className="row">
        <input
          ref={picker}
          type="file"
          hidden
          onChange={({ target }) => {
            setFiles([...(target.files ?? [])]);
            target.value = ""; // so that the same file can be picked again
          }}
        />
        <IconButton icon="attach" label="Attach a file" onClick={() => picker.current?.click()} />
        <input
          aria-label="Message"
          placeholder="Ask the copilot…"
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
        {stop && <IconButton icon="stop" label="Stop" onClick={stop} />}
        <button type="submit" className="round primary" aria-label="Send" disabled={isEmpty}>
          <Icon name="send" />
        </button>
      </div>
    </form>
  );
}
