import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { DeviceProvider } from "toolbridge-device/react";
import { App } from "./App.js";

// The server has the API key. The page gets a token for this user and this browser only.
async function token({ installId }: { installId: string }) {
  const response = await fetch(`/api/token?install=${installId}`, { method: "POST" });
  if (!response.ok) throw Error(`No token: ${response.status}`);
  return response.text();
}

createRoot(document.getElementById("root") as HTMLElement).render(
  <StrictMode>
    <DeviceProvider url="/" userId="mia" token={token}>
      <App />
    </DeviceProvider>
  </StrictMode>,
);
