import { h } from "../dom.js";
import { number, percent, words } from "../format.js";
import { badge, figureTable, meter } from "../ui/display.js";
import { photoCount } from "./card.js";

export const points = (gain) => `${gain < 0 ? "−" : "+"}${number(Math.abs(gain) * 100, 1)}`;

/** AP50 by class for two `{ title, scores }` from the same photos. */
export function comparisonTable(before, after) {
  const names = [...new Set([before, after].flatMap(({ scores }) => Object.keys(scores.classes)))];
  const rows = [
    { name: "All classes", values: [before.scores.map50, after.scores.map50], photos: after.scores.photos },
    ...names.map((name) => {
      const pair = [before, after].map(({ scores }) => scores.classes[name]);
      return { name: words(name), values: pair.map((one) => one?.ap50), photos: (pair[1] ?? pair[0]).photos };
    }),
  ];
  const value =
    (index) =>
    ({ values }) =>
      values[index] == null ? "–" : meter(values[index], percent(values[index], 1));
  function change({ values }) {
    const gain = values[1] - values[0];
    if (Number.isNaN(gain)) return "–";
    return badge(Math.abs(gain) < 0.01 ? "plain" : gain > 0 ? "good" : "bad", points(gain));
  }
  const columns = {
    AP50: (row) => h("span", row.name),
    [before.title]: value(0),
    [after.title]: value(1),
    Change: change,
    Photos: (row) => photoCount(row.photos),
  };
  return figureTable(
    "Comparison",
    columns,
    rows.filter((row) => row.photos),
  );
}
