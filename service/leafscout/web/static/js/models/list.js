import { link } from "../address.js";
import { getAll } from "../api.js";
import { h } from "../dom.js";
import { percent, plural } from "../format.js";
import { may } from "../session.js";
import { badge, className, heading } from "../ui/display.js";
import { empty } from "../ui/states.js";
import { heldOut, scoredOn } from "./card.js";

const CLASSES_SHOWN = 14;

function modelTile({ name, promoted_version, versions, architecture, classes, summary, metrics }) {
  const more = classes.length - CLASSES_SHOWN;
  return h(
    "article.card.stack.clickable",
    h(
      "div.ends",
      h("h2", h("a", { href: link(`models/${name}`) }, name)),
      promoted_version ? badge("good", `Version ${promoted_version} in use`) : badge("warning", "Not in use"),
    ),
    summary && h("p", summary),
    h(
      "div.chips",
      classes.slice(0, CLASSES_SHOWN).map((one) => className(one, classes)),
      more > 0 && `and ${more} more`,
    ),
    h(
      "small.muted.foot",
      heldOut(metrics).map((scores) => h("div", `mAP50 ${percent(scores.map50)} on ${scoredOn(scores)}`)),
      `${architecture} · ${plural(versions.length, "version")}`,
    ),
  );
}

export default async function modelsPage({ signal }) {
  const models = await getAll("models", { signal });
  return [
    heading({
      title: "Models",
      actions: [may("admin") && h("a.button", { href: link("training") }, "Train your own")],
    }),
    models.length
      ? h("div.columns", models.map(modelTile))
      : empty("layers", "No models", "Train one on your own photos."),
  ];
}
