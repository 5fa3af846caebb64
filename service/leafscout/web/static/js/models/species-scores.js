// How well an identifier names species.

import { h } from "../dom.js";
import { percent, plural, words } from "../format.js";
import { details, figureTable, list, meter, tile } from "../ui/display.js";
import { photoCount } from "./card.js";

const MISTAKES_SHOWN = 50;

export const UNTESTED =
  "With one photo of a species, there is none left to test it on. Two or more give a score.";

export const canBeTested = (scores) => scores.photos > 0;

export const namedOn = (scores) =>
  scores.left_out
    ? `${plural(scores.photos, "teaching photo")}, each left out in turn`
    : `${plural(scores.photos, `${scores.split} photo`)} of ${scores.dataset}`;

export const speciesTiles = (scores) => [
  tile("Named right", percent(scores.named_right), `Of ${namedOn(scores)}`),
  tile("Named wrongly", percent(scores.named_wrongly)),
  tile(
    "Called unknown",
    percent(Math.max(1 - scores.named_right - scores.named_wrongly, 0)),
    "Too unsure to name",
  ),
];

/** `sides` are `{ title, scores }` from the same photos: one model, or the old and the new. */
export function speciesTable(...sides) {
  const { scores } = sides.at(-1);
  const rows = [
    { name: "All species", read: (one) => one },
    ...Object.keys(scores.species).map((name) => ({ name: words(name), read: (one) => one.species[name] })),
  ];
  const column = (side) => [side.title, ({ read }) => meter(read(side.scores)?.named_right ?? 0)];
  const columns = {
    Species: (row) => h("span", row.name),
    ...Object.fromEntries(sides.map(column)),
    Photos: ({ read }) => photoCount(read(scores).photos),
  };
  return figureTable("Species named right", columns, rows);
}

export function speciesMistakes({ confusions, mistakes }) {
  const confusion = ({ species, taken_for, photos }) =>
    `${words(species)} taken for ${words(taken_for)}: ${plural(photos, "photo")}`;
  const mistake = ({ file, species, taken_for, named }) => [
    h("code", file),
    ` shows ${words(species)}, and was ${named ? `named ${words(taken_for)}` : "called unknown"}.`,
  ];
  return [
    confusions.length > 0 && details("What it confuses", list(confusions.map(confusion))),
    mistakes.length > 0 &&
      details("Photos that it got wrong", list(mistakes.slice(0, MISTAKES_SHOWN).map(mistake))),
  ];
}
