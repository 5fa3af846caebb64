// What a model knows, and how well.

import { h } from "../dom.js";
import { forPeople } from "../errors.js";
import { number, percent, plural, words } from "../format.js";
import { badge, className, details, figureTable, list, meter, table } from "../ui/display.js";
import { notice } from "../ui/states.js";
import { PARTS } from "./names.js";

export const FEW_PHOTOS = 10;
export const MAP50_MEANING =
  "mAP50 scores a model’s boxes from 0 to 100%: it is high when the model finds most labelled objects and little else.";

export const scoredOn = (scores) => `${scores.dataset}, ${plural(scores.photos, `${scores.split} photo`)}`;

/** `val` scores flatter a model, which was chosen on them. They stand in only where there are no others. */
export const heldOut = (metrics) =>
  metrics.filter(
    (one) =>
      one.split !== "val" ||
      !metrics.some((other) => other.dataset === one.dataset && other.split === "test"),
  );

export const photoCount = (count) =>
  h("span", number(count), " ", count < FEW_PHOTOS && badge("warning", "few"));

export function scoreTable(scores, classes, notes = {}, rows = classes) {
  const scored = (cell) => (name) => (scores.classes[name]?.boxes ? cell(scores.classes[name]) : "–");
  const columns = {
    Class: (name) => [className(name, classes), notes[name] && h("small.muted", notes[name])],
    Finds: scores && scored((one) => meter(one.recall)),
    "Is right": scores && scored((one) => meter(one.precision)),
    AP50: scores && scored((one) => percent(one.ap50)),
    Photos: scores && scored((one) => photoCount(one.photos)),
  };
  return figureTable(scores ? `Scores on ${scoredOn(scores)}` : "Classes", columns, rows);
}

export const scoreKey = () =>
  h(
    "small.muted",
    "“Finds” is the share of labelled objects that get a box. “Is right” is the share of boxes that are correct. ",
    "AP50 sums up both over all thresholds, and mAP50 is its mean over the classes. ",
    "A score from few photos is rough.",
  );

const engineOf = (engine) =>
  engine
    ? [
        engine.runtime.replace(/^\w+/, (device) => device.toUpperCase()),
        h("small.muted", forPeople(engine.reason)),
      ]
    : h("span.muted", "Not loaded yet");

function partTable({ parts, part_classes, runs_on, architecture }) {
  const columns = {
    Part: (part) => [PARTS[part].title, part === "detector" && h("small.muted", architecture)],
    "What it does": (part) => [PARTS[part].does, h("small.muted", part_classes[part].map(words).join(", "))],
    "Runs on": (part) => engineOf(runs_on[part]),
  };
  return table("Parts", columns, parts);
}

export function modelCard(model) {
  const { name, version, card, classes, metrics } = model;
  // The first table lists every class; later ones only those that their photos show.
  const section = (scores, index) => [
    h("h3", `Measured on ${scoredOn(scores)}: mAP50 ${percent(scores.map50)}`),
    index
      ? scoreTable(
          scores,
          classes,
          {},
          classes.filter((one) => scores.classes[one]?.boxes),
        )
      : scoreTable(scores, classes, card.class_notes),
  ];
  return h(
    "div.stack",
    h("h2", `What ${name} knows `, badge("plain", `version ${version}`)),
    card.summary && h("p", card.summary),
    card.validated_on && h("p.muted", `Validated on: ${card.validated_on}`),
    partTable(model),
    metrics.length
      ? [heldOut(metrics).map(section), scoreKey()]
      : !model.species.length && [
          notice("warning", "This version has no measured scores."),
          scoreTable(null, classes, card.class_notes),
        ],
    card.limits.length > 0 && [h("h3", "Limits"), list(card.limits)],
    card.credits.length > 0 && details("Data credits", list(card.credits)),
  );
}
