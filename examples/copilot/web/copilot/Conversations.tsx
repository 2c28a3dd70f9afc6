import { useConversations, useDevice } from "toolbridge-device/react";
import { IconButton } from "../Icon.js";

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export function Conversations({ current, open }: { current: string; open(id: string): void }) {
  const device = useDevice();
  const { conversations, isLoading, hasMore, loadMore, refresh } = useConversations();

  function remove(id: string) {
    const chat = device.conversation(id);
    chat
      .delete()
      .then(refresh, console.warn)
      .finally(() => chat.close());
  }

  return (
    <ul className="conversations" aria-label="Conversations">
      {conversations.map(({ id, title, updated_at }) => (
        <li key={id} aria-current={id === current}>
          <button type="button" onClick={() => open(id)}>
            <b>{title}</b>
            <small>{WHEN.format(new Date(updated_at))}</small>
          </button>
          <IconButton icon="trash" label="Delete" onClick={() => remove(id)} />
        </li>
      ))}
      {!isLoading && !conversations.length && <li className="none">No conversations yet</li>}
      {hasMore && (
        <li>
          <button type="button" onClick={loadMore}>
            Show more
          </button>
        </li>
      )}
    </ul>
  );
}
