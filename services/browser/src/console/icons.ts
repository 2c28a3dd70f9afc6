import { svg } from "./dom.js";

const PATHS = {
  chat: "M4 5h16v11H10l-4 4v-4H4z",
  calls: "M4 8h15m-4-4 4 4-4 4M20 16H5m4-4-4 4 4 4",
  device: "M8 3h8a1 1 0 0 1 1 1v16a1 1 0 0 1-1 1H8a1 1 0 0 1-1-1V4a1 1 0 0 1 1-1zm3 15h2",
  link: "M9 8H7a4 4 0 0 0 0 8h2m6-8h2a4 4 0 0 1 0 8h-2m-7-4h8",
  key: "M11 12a4 4 0 1 1-8 0 4 4 0 0 1 8 0zm0 0h10v4m-4-4v3",
  history: "M4 12a8 8 0 1 0 3-6.2L4 9m0-5v5h5m3-1v4l3 2",
  letter: "M3 6h18v13H3zm0 1 9 7 9-7",
  chart: "M4 4v16h16M8 15l4-5 3 3 5-7",
  tool: "M13 3 5 14h6l-1 7 8-11h-6z",
  shield: "M12 3 5 6v6c0 4 3 7 7 9 4-2 7-5 7-9V6z",
  lock: "M6 11h12v9H6zm3 0V8a3 3 0 0 1 6 0v3",
  send: "M12 19V5m-6 6 6-6 6 6",
  back: "m14 6-6 6 6 6",
  theme: "M20 14a8 8 0 1 1-10-10 7 7 0 0 0 10 10z",
  leave: "M10 4H5v16h5m5-12 4 4-4 4m4-4H9",
  alert: "M12 4 3 20h18zm0 6v4m0 3v.1",
};

export type IconName = keyof typeof PATHS;

export const icon = (name: IconName) =>
  svg(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" },
    svg("path", { d: PATHS[name] }),
  );
