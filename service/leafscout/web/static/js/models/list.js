import { link } from "../address.js";
import { getAll } from "../api.js";
import { h } from "../dom.js";
import { capital, percent, plural } from "../format.js";
import { may } from "../session.js";
import { badge, heading } from "../ui/display.js";
import { empty } from "../ui/states.js";
import { MAP50_MEANING, heldOut, scoredOn } from "./card.js";
import { knownNames } from "./names.js";

function modelTile(model) {
  const { name, promoted_version, versions, parts, summary, metrics } = model;
  return h(
    "article.card.stack.clickable",
    h(
      "div.ends",
      h("h2", h("a", { href: link(`models/${name}`) }, name)),
      promoted_version ? badge("good", `Version ${promoted_version} in use`) : badge("warning", "Not in use"),
    ),
    summary && h("p", summary),
    knownNames(model),
    h(
      "small.muted.foot",
      heldOut(metrics).map((scores) => h("div", `mAP50 ${percent(scores.map50)} on ${scoredOn(scores)}`)),
      `${capital(parts.join(" and "))} · ${plural(versions.length, "version")}`,
    ),
  );
}

export default async function modelsPage({ signal }) {
  const models = await getAll("models", { signal });
  return [
    heading({
      title: "Models",
      actions: [
        may("admin") && [
          h("a.button", { href: link("models/-/add") }, "Add a model"),
          h("a.button", { href: link("training") }, "Train your own"),
        ],
      ],
    }),
    models.length
      ? [h("div.columns", models.map(modelTile)), h("small.muted", MAP50_MEANING)]
      : empty("layers", "No models", "Train one on your own photos."),
  ];
}
