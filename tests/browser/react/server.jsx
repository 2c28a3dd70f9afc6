// Renders every hook on a server, and prints the HTML. The process must then end by itself.

import { renderToString } from "react-dom/server";
import * as hooks from "toolbridge-device/react";

function Page() {
  hooks.useTool({ name: "tool" }, () => 1);
  const lists = [
    hooks.useToolPrompt({ name: "form" }),
    hooks.useConsent(),
    hooks.useConversation("c").messages,
    hooks.useConversations().conversations,
    hooks.useDevice().tools,
  ];
  return <p>{`${hooks.useDeviceStatus()} ${lists.flat().length}`}</p>;
}

const token = () => console.log("A token was asked for.");
console.log(
  renderToString(
    <hooks.DeviceProvider url="/" userId="mia" token={token}>
      <Page />
    </hooks.DeviceProvider>,
  ),
);
try {
  renderToString(<Page />);
} catch ({ message }) {
  console.log(message);
}
