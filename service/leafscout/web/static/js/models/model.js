// One model: its versions, and the card of one of them.

import { go, link, reload } from "../address.js";
import { get, getAll } from "../api.js";
import { h } from "../dom.js";
import { bytes, moment, percent, reference } from "../format.js";
import { may } from "../session.js";
import { badge, card, heading, table } from "../ui/display.js";
import { downloadButton } from "../ui/files.js";
import { deleteButton } from "../ui/jobs.js";
import { MAP50_MEANING, heldOut, modelCard, scoredOn } from "./card.js";
import { promoteButton, rollBackButton, withdrawButton } from "./promote.js";

const SOURCES = { starter: "Shipped with Leafscout", upload: "Uploaded", training: "Trained here" };

export default async function modelPage({ id, signal }) {
  const model = await get(`models/${id}`, { signal });
  const { name, versions } = model;
  const admin = may("admin");
  const runs = admin && versions.some(({ job_id }) => job_id) ? await getAll("trainings", { signal }) : [];
  const showInUse = () => (id === name ? reload() : go(`models/${name}`));
  const score = (scores) => h("div", percent(scores.map50, 1), h("small.muted", scoredOn(scores)));
  const columns = {
    Version: ({ version, promoted }) => [
      h("a", { href: link(`models/${name}:${version}`) }, `Version ${version}`),
      " ",
      promoted && badge("good", "In use"),
    ],
    Made: ({ source, job_id, created_at }) => [
      runs.some(({ id }) => id === job_id)
        ? h("a", { href: link(`training/runs/${job_id}`) }, SOURCES[source])
        : SOURCES[source],
      h("small.muted", moment(created_at)),
    ],
    mAP50: ({ metrics, parts }) =>
      metrics.length ? heldOut(metrics).map(score) : parts.includes("identifier") ? "–" : "Not measured",
    Action: admin && (({ version, promoted }) => !promoted && promoteButton(name, version, showInUse)),
  };
  const path = `models/${reference(model)}`;
  const afterDeleting = versions.length > 1 && id !== name ? `models/${name}` : "models";
  return [
    heading({
      title: name,
      back: [link("models"), "Models"],
      facts: [
        `Version ${model.version}`,
        model.image_size && `${model.image_size} px${model.tiled ? ", in tiles" : ""}`,
        bytes(model.size_bytes),
      ],
      actions: [
        h("a.button.primary", { href: link("detect", { model: reference(model) }) }, "Try it"),
        admin && downloadButton("Download", `${path}/download`),
        admin &&
          !model.promoted &&
          deleteButton(path, "version", "Finished surveys keep their results.", afterDeleting),
      ],
    }),
    card(
      "Versions",
      table("Versions", columns, versions, ({ version }) => version === model.version && "current"),
      h("small.muted", MAP50_MEANING),
      h(
        "div.row",
        versions.length > 1 &&
          h(
            "a.button",
            { href: link(`models/${name}/compare`, { after: model.promoted ? null : model.version }) },
            "Compare versions",
          ),
        admin && model.previous_version && rollBackButton(name, model.previous_version, showInUse),
        admin && model.promoted_version && withdrawButton(name, showInUse),
      ),
    ),
    h("section.card", modelCard(model)),
  ];
}
