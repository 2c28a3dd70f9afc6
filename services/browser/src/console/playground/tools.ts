/** The tools that make this tab a device. Each does the real thing. */

import { type Device, type ToolDefinition, ToolError, ToolResult } from "../../sdk/index.js";
import { toast } from "../widgets.js";
import type { DatePickers } from "./date-picker.js";

export const USER_ID = "playground";

const accepting = (properties: object, required: string[] = []) => ({
  type: "object",
  properties,
  required,
});

const LOCALE: ToolDefinition = {
  name: "get_locale",
  description: "The language, locale, time zone and local time of this device.",
  idempotent: true,
};

const LOCATION: ToolDefinition = {
  name: "get_location",
  description: "Where this device is now, to about ten kilometres.",
  consent: { message: "Share your approximate location?", categories: ["location"] },
  idempotent: true,
};

export const DATE: ToolDefinition = {
  name: "pick_date",
  description: "Asks the person to pick a date or day in a calendar.",
  parameters: accepting({ prompt: { type: "string", description: "What the date is for." } }),
  idempotent: true,
  // Each reload starts the tool again. This is the most that the backend allows.
  attempts: 100,
  timeout: 300,
};

const NOTIFICATION: ToolDefinition = {
  name: "show_notification",
  description: "Shows a notification, to notify or remind the person.",
  parameters: accepting({ text: { type: "string", description: "What it says." } }, ["text"]),
};

/** For each tool, something to say to an agent, and arguments for calling it directly. */
export const EXAMPLES = [
  { tool: LOCALE, say: "What is my time zone?", input: {} },
  { tool: LOCATION, say: "Where am I?", input: {} },
  { tool: DATE, say: "Let me pick a date", input: { prompt: "Which day suits you?" } },
  { tool: NOTIFICATION, say: "Notify me", input: { text: "Hello from the console." } },
];

export function registerTools(device: Device, pickers: DatePickers): void {
  device.register(LOCALE, () => {
    const { locale, timeZone } = Intl.DateTimeFormat().resolvedOptions();
    const output = { locale, time_zone: timeZone, local_time: new Date().toLocaleString() };
    return new ToolResult(output, { summary: "Read the locale and time zone" });
  });

  device.register(LOCATION, async (_, { progress }) => {
    progress("Asking the browser");
    const { coords } = await currentPosition();
    const [latitude, longitude] = [coords.latitude, coords.longitude].map((n) => +n.toFixed(1));
    return new ToolResult({ latitude, longitude }, { summary: "Shared an approximate location" });
  });

  device.register(DATE, async (_, { call, signal }) => {
    signal.addEventListener("abort", () => pickers.close(call.id));
    const date = await pickers.open(call);
    if (!date) throw new ToolError("The person did not pick a date.", "denied");
    return new ToolResult({ date }, { summary: "Picked a date" });
  });

  device.register<{ text: string }>(NOTIFICATION, ({ text }) => {
    toast("Notification", text);
    return new ToolResult({ shown: true }, { summary: "Showed a notification" });
  });
}

function currentPosition(): Promise<GeolocationPosition> {
  return new Promise((resolve, reject) => {
    const fail = ({ code, PERMISSION_DENIED }: GeolocationPositionError) =>
      reject(
        code === PERMISSION_DENIED
          ? new ToolError("The browser does not let this page read the location.", "denied")
          : new ToolError("The browser could not find the location."),
      );
    navigator.geolocation.getCurrentPosition(resolve, fail, { timeout: 20_000 });
  });
}
