import { type Activity, BUCKET_MS, percentile } from "../activity.js";
import { type Chart, drawChart } from "../chart.js";
import { every, fill, h } from "../dom.js";
import { duration, moment, STATE_LABELS } from "../format.js";
import type { Visit } from "../page.js";
import { heading } from "../widgets.js";

const OUTCOMES = ["completed", "failed", "denied", "expired", "cancelled"] as const;
const number = (value: number) => value.toLocaleString([], { maximumFractionDigits: 2 });

const CHARTS: Chart[] = [
  {
    title: "Rate",
    shape: "bars",
    format: (value) => `${number(value)}/s`,
    series: [
      { label: "Calls ended", tone: "accent", valueIn: ({ total }) => total / (BUCKET_MS / 1000) },
    ],
  },
  {
    title: "Latency",
    shape: "lines",
    format: duration,
    series: [
      { label: "Median", tone: "accent", valueIn: (bucket) => percentile([bucket], 0.5) },
      { label: "95th percentile", tone: "denied", valueIn: (bucket) => percentile([bucket], 0.95) },
    ],
  },
  {
    title: "Outcomes",
    shape: "bars",
    format: number,
    series: OUTCOMES.map((state) => ({
      label: STATE_LABELS[state],
      tone: state,
      valueIn: ({ outcomes }) => outcomes[state],
    })),
  },
];

const tile = (label: string, value: string) =>
  h("div", "card padded tile", h("span", "muted", label), h("strong", {}, value));

export function chartsPage({ signal }: Visit, activity: Activity): HTMLElement {
  const tiles = h("div", "tiles");
  const remark = h("p", "muted");
  const plots = CHARTS.map((chart) => ({ chart, area: h("div", "chart") }));

  function draw(): void {
    const { buckets, knownSince } = activity;
    const total = buckets.reduce((sum, bucket) => sum + bucket.total, 0);
    const completed = buckets.reduce((sum, bucket) => sum + (bucket.outcomes.completed ?? 0), 0);
    const latency = (fraction: number) => {
      const ms = percentile(buckets, fraction);
      return ms === undefined ? "–" : duration(ms);
    };
    fill(
      tiles,
      tile("Calls ended", number(total)),
      tile("Completed", total ? `${Math.floor((completed / total) * 1000) / 10}%` : "–"),
      tile("Median latency", latency(0.5)),
      tile("95th percentile", latency(0.95)),
    );
    fill(
      remark,
      knownSince > (buckets[0]?.start ?? 0) && `Calls before ${moment(knownSince)} are missing. `,
      total
        ? "Latency is from a call's creation to its completion, with any wait for the person."
        : "No call has ended in this time. Run a tool in the playground and it shows here.",
    );
    for (const { chart, area } of plots) {
      if (area.clientWidth) fill(area, ...drawChart(chart, buckets, area.clientWidth));
    }
  }

  every(1000, draw, signal);
  addEventListener("resize", draw, { signal });
  requestAnimationFrame(draw);
  return h(
    "div",
    "page",
    heading("Charts", "The last five minutes, across every backend."),
    tiles,
    remark,
    h("div", "charts", ...plots.map(({ area }) => h("section", "card padded", area))),
  );
}
