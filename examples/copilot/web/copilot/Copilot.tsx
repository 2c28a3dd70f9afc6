import { useEffect, useState } from "react";
import { useDeviceStatus } from "toolbridge-device/react";
import { Icon, IconButton } from "../Icon.js";
import { newId, useStored } from "../stored.js";
import { Chat } from "./Chat.js";
import { Conversations } from "./Conversations.js";

/** The panel. On a phone it is a sheet over the page. */
export function Copilot({ context }: { context: unknown }) {
  const status = useDeviceStatus();
  const [id, setId] = useStored(sessionStorage, "conversation", newId());
  const [isOpen, setOpen] = useStored(sessionStorage, "open", false);
  const [showsList, setShowsList] = useState(false);
  const [model, setModel] = useState("");
  useEffect(() => {
    fetch("/api/model").then(async (response) => setModel(await response.text()), console.warn);
  }, []);

  function open(id: string) {
    setId(id);
    setShowsList(false);
  }

  return (
    <>
      <button type="button" className="launcher primary" onClick={() => setOpen(true)}>
        <Icon name="spark" /> Copilot
      </button>
      <aside className={isOpen ? "copilot open" : "copilot"} aria-label="Copilot">
        <header>
          <div>
            <h2>Copilot</h2>
            <small>
              <i className={`dot ${status}`} />
              {status === "online" ? model : status === "connecting" ? "Connecting…" : "Offline"}
            </small>
          </div>
          <IconButton icon="clock" label="Conversations" onClick={() => setShowsList(!showsList)} />
          <IconButton icon="plus" label="New conversation" onClick={() => open(newId())} />
          <IconButton icon="down" label="Hide the copilot" onClick={() => setOpen(false)} />
        </header>
        {showsList && <Conversations current={id} open={open} />}
        {/* It stays mounted, because its form is a tool. */}
        <div className="chat" hidden={showsList}>
          <Chat id={id} context={context} />
        </div>
      </aside>
    </>
  );
}
