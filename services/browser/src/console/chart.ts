/** A time chart in SVG: stacked bars, or lines. */

import type { ActivityPeriod } from "../wire.js";
import { h, svg } from "./dom.js";
import { moment } from "./format.js";

interface Series {
  label: string;
  /** A class that sets `--tone`. */
  tone: string;
  valueIn(step: ActivityPeriod, seconds: number): number | undefined;
}

export interface Chart {
  title: string;
  shape: "bars" | "lines";
  series: Series[];
  format(value: number): string;
}

const HEIGHT = 168;
const MARGIN = { left: 54, right: 4, top: 8, bottom: 22 };

/** The next of 2, 3, 4, 6, 8, 10, 20, …, whose half is a round number too. */
function roundUp(value: number): number {
  const unit = 10 ** Math.floor(Math.log10(value || 1));
  return unit * ([2, 3, 4, 6, 8].find((step) => step * unit >= value) ?? 10);
}

/** `buckets` are oldest first, each of `seconds`. One that is undefined is drawn as unknown. */
export function drawChart(
  chart: Chart,
  buckets: (ActivityPeriod | undefined)[],
  seconds: number,
  width: number,
): Element[] {
  const { series, shape, format } = chart;
  const columns = buckets.map((bucket) =>
    series.map((each) => bucket && each.valueIn(bucket, seconds)),
  );
  const heightOf = (column: (number | undefined)[]) =>
    column.reduce<number>((a, b = 0) => (shape === "bars" ? a + b : Math.max(a, b)), 0);
  const top = roundUp(Math.max(...columns.map(heightOf)));
  const step = (width - MARGIN.left - MARGIN.right) / buckets.length;
  const x = (index: number) => MARGIN.left + step * index;
  const y = (value: number) =>
    HEIGHT - MARGIN.bottom - (value / top) * (HEIGHT - MARGIN.top - MARGIN.bottom);

  const grid = [0, top / 2, top].flatMap((value) => [
    svg("path", { class: "grid", d: `M${x(0)} ${y(value)}H${x(buckets.length)}` }),
    svg("text", { x: x(0) - 8, y: y(value) + 4, "text-anchor": "end" }, format(value)),
  ]);
  const perMinute = 60 / seconds;
  const times = Array.from({ length: buckets.length / perMinute + 1 }, (_, ago) => {
    const place = { x: x(buckets.length - ago * perMinute), y: HEIGHT - 4 };
    const anchor = ago ? "middle" : "end";
    return svg("text", { ...place, "text-anchor": anchor }, ago ? `−${ago} min` : "now");
  });

  const unknown = buckets.flatMap((bucket, index) => {
    if (bucket || (index && !buckets[index - 1])) return [];
    const next = buckets.findIndex((later, at) => at > index && later);
    const width = x(next < 0 ? buckets.length : next) - x(index);
    const area = { class: "unknown", x: x(index), y: y(top), width, height: y(0) - y(top) };
    const middle = { x: x(index) + width / 2, y: y(top * 0.7), "text-anchor": "middle" };
    return [
      svg("rect", area, svg("title", {}, "Unknown")),
      width > 64 && svg("text", middle, "Unknown"),
    ];
  });

  const marks = series.map(({ label, tone }, row) => {
    const group = svg("g", { class: tone });
    let line = "";
    columns.forEach((column, index) => {
      const value = column[row];
      if (value === undefined || (shape === "bars" && !value)) return;
      const when = moment(buckets[index]?.start ?? 0);
      const tip = svg("title", {}, `${label}: ${format(value)} at ${when}`);
      if (shape === "bars") {
        const bar = { x: x(index + 0.12), width: step * 0.76, height: y(0) - y(value), rx: 1.5 };
        group.append(svg("rect", { ...bar, y: y(heightOf(column.slice(0, row + 1))) }, tip));
      } else {
        line += `${columns[index - 1]?.[row] === undefined ? "M" : "L"}${x(index + 0.5)} ${y(value)}`;
        group.append(svg("circle", { cx: x(index + 0.5), cy: y(value), r: 2.5 }, tip));
      }
    });
    group.append(svg("path", { class: "line", d: line }));
    return group;
  });

  const legend = series.map(({ label, tone }) => h("span", `key ${tone}`, label));
  const frame = { width, height: HEIGHT, role: "img", "aria-label": chart.title };
  return [
    h("div", "row spread", h("h2", {}, chart.title), h("div", "row", ...legend)),
    svg("svg", frame, ...unknown, ...grid, ...times, ...marks),
  ];
}
