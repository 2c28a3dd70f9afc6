import type { Activity, ActivityPeriod } from "../../wire.js";
import { type Chart, drawChart } from "../chart.js";
import { every, fill, h } from "../dom.js";
import { duration, moment, STATE_LABELS } from "../format.js";
import { Loader } from "../loader.js";
import type { Visit } from "../page.js";
import { heading } from "../widgets.js";

const OUTCOMES = ["completed", "failed", "denied", "expired", "cancelled"] as const;
const number = (value: number) => value.toLocaleString([], { maximumFractionDigits: 2 });
const totalOf = ({ ended }: ActivityPeriod) => Object.values(ended).reduce((a, b) => a + b, 0);
const inMs = (seconds: number | null) => (seconds === null ? undefined : seconds * 1000);

const WINDOW_SECONDS = 300;
const REFRESH_MS = 2000;

const CHARTS: Chart[] = [
  {
    title: "Rate",
    shape: "bars",
    format: (value) => `${number(value)}/s`,
    series: [
      { label: "Calls ended", tone: "accent", valueIn: (step, seconds) => totalOf(step) / seconds },
    ],
  },
  {
    title: "Latency",
    shape: "lines",
    format: duration,
    series: [
      { label: "Median", tone: "accent", valueIn: ({ median }) => inMs(median) },
      { label: "95th percentile", tone: "denied", valueIn: ({ p95 }) => inMs(p95) },
    ],
  },
  {
    title: "Outcomes",
    shape: "bars",
    format: number,
    series: OUTCOMES.map((state) => ({
      label: STATE_LABELS[state],
      tone: state,
      valueIn: ({ ended }) => ended[state],
    })),
  },
];

const tile = (label: string, value: string) =>
  h("div", "card padded tile", h("span", "muted", label), h("strong", {}, value));

const isBehind = ({ now, counted_until, step_seconds }: Activity) =>
  Date.parse(now) - Date.parse(counted_until) > step_seconds * 1000;

/**
 * The window's steps before `end`, with undefined for each that has no counts. A step that is only
 * partly counted is left out, because it would look like a drop.
 */
function stepsBefore(end: number, { steps, step_seconds, counted_until }: Activity) {
  const numberAt = (time: number) => Math.floor(time / 1000 / step_seconds);
  const known = new Map(steps.map((step) => [numberAt(Date.parse(step.start)), step]));
  known.delete(numberAt(Date.parse(counted_until)));
  const length = WINDOW_SECONDS / step_seconds;
  return Array.from({ length }, (_, index) => known.get(numberAt(end) - length + index));
}

export function chartsPage(visit: Visit): HTMLElement {
  const { api, signal } = visit;
  const tiles = h("div", "tiles");
  const remark = h("p", "muted");
  const plots = CHARTS.map((chart) => ({ chart, area: h("div", "chart") }));
  let latest: { activity: Activity; loadedAt: number } | undefined;

  function show(activity: Activity): void {
    latest = { activity, loadedAt: Date.now() };
    const { total, counted_from, counted_until } = activity;
    const ended = totalOf(total);
    const share = Math.floor(((total.ended.completed ?? 0) * 1000) / ended) / 10;
    const latency = (seconds: number | null) => (seconds === null ? "–" : duration(seconds * 1000));
    fill(
      tiles,
      tile("Calls ended", number(ended)),
      tile("Completed", ended ? `${share}%` : "–"),
      tile("Median latency", latency(total.median)),
      tile("95th percentile", latency(total.p95)),
    );
    fill(
      remark,
      Date.parse(counted_from) > Date.parse(total.start) &&
        `Counting began at ${moment(counted_from)}. `,
      isBehind(activity) && `Calls since ${moment(counted_until)} are not counted yet. `,
      ended
        ? "Latency is from a call's creation to its completion, with any wait for the person."
        : "No call has ended in the counted time.",
    );
    plot();
  }

  /** Time goes on while loads fail, and what has passed since the last is unknown. */
  function plot(): void {
    if (!latest) return;
    const { activity, loadedAt } = latest;
    const missedMs = Math.max(0, Date.now() - loadedAt - 2 * REFRESH_MS);
    const end = isBehind(activity) ? activity.now : activity.counted_until;
    const steps = stepsBefore(Date.parse(end) + missedMs, activity);
    for (const { chart, area } of plots) {
      const width = area.clientWidth;
      if (width) fill(area, ...drawChart(chart, steps, activity.step_seconds, width));
    }
  }

  const read = (signal: AbortSignal) => api.get<Activity>("activity", {}, signal);
  const loader = new Loader(
    visit,
    { read, show, refreshMs: REFRESH_MS },
    tiles,
    remark,
    h("div", "charts", ...plots.map(({ area }) => h("section", "card padded", area))),
  );
  every(REFRESH_MS, plot, signal);
  addEventListener("resize", plot, { signal });
  return h(
    "div",
    "page",
    heading("Charts", "The last five minutes, across every backend."),
    loader.element,
  );
}
