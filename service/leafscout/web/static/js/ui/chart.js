// A line chart, drawn at the size that it is shown at so that its text stays readable on a phone.

import { fill, h, svg } from "../dom.js";
import { swatch } from "./display.js";

const HEIGHT = 240;
const MARGIN = { left: 46, right: 16, top: 12, bottom: 26 };
const MOST_DOTS = 60;

/** Round values from 0 to at least `top`. */
function ticksUpTo(top) {
  const power = 10 ** Math.floor(Math.log10(top / 4));
  const step = power * [1, 2, 5, 10].find((multiple) => multiple * power >= top / 4.5);
  return Array.from({ length: Math.ceil(top / step) + 1 }, (_, index) => index * step);
}

/**
 * A series is `{ name, colour, points: [[x, y]], dashed }`. A y of null leaves a gap, never a zero.
 * A mark, `[x, text]`, is an upright line.
 */
export function lineChart(label, series, { formatX, formatY, marks = [] }) {
  const canvas = svg("svg", { role: "img", "aria-label": label, height: HEIGHT });
  const points = series.flatMap((line) => line.points);
  const xs = [...new Set(points.map(([x]) => x))].sort((a, b) => a - b);
  const ticks = ticksUpTo(points.reduce((top, [, y]) => Math.max(top, y ?? 0), 0) || 1);

  function draw(width) {
    const [left, right, bottom] = [MARGIN.left, width - MARGIN.right, HEIGHT - MARGIN.bottom];
    const span = xs.at(-1) - xs[0];
    const x = (value) => left + (right - left) * (span ? (value - xs[0]) / span : 0.5);
    const y = (value) => bottom - ((bottom - MARGIN.top) * value) / ticks.at(-1);
    const gridLine = (tick) => [
      svg("line.grid", { x1: left, x2: right, y1: y(tick), y2: y(tick) }),
      svg("text", { x: left - 8, y: y(tick) + 4, "text-anchor": "end" }, formatY(tick)),
    ];
    let free = 0;
    const xLabel = (value) => {
      const text = formatX(value);
      const half = text.length * 3.6;
      const centre = Math.min(x(value), width - half);
      if (centre - half < free) return null;
      free = centre + half + 24;
      return svg("text", { x: centre, y: HEIGHT - 6, "text-anchor": "middle" }, text);
    };
    const curve = ({ name, colour, points, dashed }) => {
      const step = ([a, b], index) =>
        b === null ? "" : `${points[index - 1]?.[1] == null ? "M" : "L"}${x(a)} ${y(b)}`;
      const dot = ([a, b]) =>
        b !== null &&
        svg("circle", { cx: x(a), cy: y(b), r: 3.5 }, svg("title", `${name}, ${formatX(a)}: ${formatY(b)}`));
      const path = dashed ? `M${left} ${y(points[0][1])}H${right}` : points.map(step).join("");
      const dots = !dashed && points.length <= MOST_DOTS && points.map(dot);
      return svg(
        dashed ? "g.curve.dashed" : "g.curve",
        { style: { "--colour": colour } },
        svg("path", { d: path }),
        dots,
      );
    };
    const mark = ([at, text]) =>
      svg(
        "g.mark",
        svg("line", { x1: x(at), x2: x(at), y1: MARGIN.top, y2: bottom }),
        svg("text", { x: x(at), y: MARGIN.top - 3, "text-anchor": "end" }, text),
      );
    fill(canvas, ticks.map(gridLine), xs.map(xLabel), marks.map(mark), series.map(curve));
  }

  const key = (line) =>
    h(line.dashed ? "span.class-name.dashed" : "span.class-name", swatch(line.colour), line.name);
  const figure = h("figure.chart", canvas, h("figcaption.row", series.map(key)));
  new ResizeObserver(([entry]) => entry.contentRect.width && draw(entry.contentRect.width)).observe(figure);
  return figure;
}
