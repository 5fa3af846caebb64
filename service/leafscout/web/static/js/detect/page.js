// Detect: one photo in, boxes and counts out.

import { go, link, remember } from "../address.js";
import { get } from "../api.js";
import { fill, h } from "../dom.js";
import { modelCard } from "../models/card.js";
import { chosenModel, modelChoice, noModels, rememberModel, usableModels } from "../models/choice.js";
import { knownNames } from "../models/names.js";
import { heading } from "../ui/display.js";
import { PHOTO_TYPES, acceptDrops, dropZone, fileButton } from "../ui/files.js";
import { icon } from "../ui/icons.js";
import { uploadBar } from "../ui/sending.js";
import { loading, region, toast } from "../ui/states.js";
import { examine } from "./examine.js";

const MOST_OFFERS = 3;

let photo; // kept while other pages are visited
addEventListener("sessionchange", () => (photo = null));

function useModel(name) {
  rememberModel(name);
  go("detect", { model: name });
}

/** A model finds only what it knows, so the first visit starts with this question. */
function firstQuestion(models) {
  const offer = (model) =>
    h(
      "article.card.stack.clickable",
      h(
        "h2",
        h(
          "a",
          { href: link("detect", { model: model.name }), onclick: () => rememberModel(model.name) },
          model.name,
        ),
      ),
      model.summary && h("p", model.summary),
      knownNames(model),
    );
  return [
    heading({ title: "What are you looking for?", facts: ["Each model finds only what it was taught."] }),
    h("div.columns", models.map(offer)),
  ];
}

function otherModels(models, current) {
  const others = models.filter(({ name }) => name !== current).slice(0, MOST_OFFERS);
  const offer = ({ name, summary }) =>
    h("button", { title: summary, onclick: () => useModel(name) }, `Try ${name}`);
  return h("div.row", others.map(offer));
}

export default async function detectPage({ query, signal }) {
  const models = await usableModels(signal);
  const first = query.model ?? chosenModel(models);
  if (!first) return models.length ? firstQuestion(models) : noModels();
  const choice = modelChoice(models, first, (name) => {
    remember({ model: name });
    showModel();
    showPhoto();
  });
  const result = region(signal);
  const about = region(signal, "section.card");
  const again = h("div.row.halves");
  const readModel = (signal) => get(`models/${encodeURIComponent(choice.value)}`, { signal });
  const showModel = () => about.load(async (signal) => modelCard(await readModel(signal)));

  function choose(files) {
    if (files.length > 1) toast("This is the first of them. To count many photos, make a survey.", "plain");
    photo = files[0].file;
    showPhoto();
  }

  const buttons = () => [
    fileButton(
      [icon("camera"), "Take a photo"],
      { accept: "image/*", capture: "environment" },
      choose,
      "label.button.primary.touch-only",
    ),
    fileButton(
      [icon("photo"), "Choose a photo"],
      { accept: PHOTO_TYPES },
      choose,
      "label.button.primary.second-on-touch",
    ),
  ];

  function invitation() {
    fill(again);
    const text =
      "Take one, drop one here, or paste one. JPEG, HEIC, PNG and more. The server does not keep it.";
    return dropZone("camera", "Start with a photo", text, buttons());
  }

  async function send(signal) {
    const { name, size } = photo;
    const bar = uploadBar(`Sending ${name}`);
    fill(result.element, h("section.card", bar.element));
    const onProgress = (share) =>
      share < 1 ? bar.show(share * size, size) : fill(result.element, loading(`Examining ${name}…`));
    try {
      const model = await readModel(signal);
      const findings = await examine(photo, model, {
        signal: AbortSignal.any([signal, bar.signal]),
        onProgress,
        whenEmpty: otherModels(models, choice.value.split(":")[0]),
      });
      if (!Object.keys(model.runs_on).length) showModel(); // it is loaded now, so its card can say where it runs
      return findings;
    } catch (error) {
      if (!bar.signal.aborted) throw error;
      photo = null;
      return invitation();
    }
  }

  function showPhoto() {
    if (!photo) return fill(result.element, invitation());
    if (!again.firstChild) fill(again, buttons());
    if (result.element.contains(document.activeElement)) again.lastChild.control.focus();
    result.load(send, { quietly: true });
  }

  const paste = ({ clipboardData }) =>
    clipboardData.files.length && choose([...clipboardData.files].map((file) => ({ file })));
  addEventListener("paste", paste, { signal });
  showModel();
  showPhoto();
  const top = heading({ title: "Detect", actions: [h("label.inline", "Model", choice)] });
  return acceptDrops(h("div.detect", top, again, result.element, about.element), choose);
}
