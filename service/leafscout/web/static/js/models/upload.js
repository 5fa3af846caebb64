// Adding a model from a file: a Leafscout zip, or another tool's detector as ONNX.

import { go, link } from "../address.js";
import { formOf, getAll, upload } from "../api.js";
import { fill, h } from "../dom.js";
import { may } from "../session.js";
import { heading } from "../ui/display.js";
import { field, form, select } from "../ui/forms.js";
import { keepingTabOpen, uploadBar } from "../ui/sending.js";
import { empty, loading } from "../ui/states.js";
import { modelNameField } from "./names.js";

const FILES = "A zip that was downloaded from a Leafscout, or a YOLO detector that was exported as ONNX.";

export default async function uploadPage({ signal }) {
  if (!may("admin"))
    return empty("key", "Your key cannot open this", "Ask for a key with the scope “admin”.");
  const [models, datasets] = await Promise.all([
    getAll("models", { signal }),
    getAll("datasets", { query: { status: "succeeded" }, signal }),
  ]);
  const isOnnx = () => /\.onnx$/i.test(file.files[0]?.name);
  const file = h("input", { type: "file", required: true, onchange: () => (onnxFields.hidden = !isOnnx()) });
  const name = modelNameField(models);
  const classes = h("input", { placeholder: "From the file", autocapitalize: "none" });
  const size = h("input", { type: "number", min: 32, step: 32, placeholder: "From the file" });
  const boxed = datasets.filter(({ report }) => report.boxes > 0);
  const dataset = select([["", "None"], ...boxed.map((one) => [one.id, one.name])]);
  const onnxFields = h(
    "div.stack",
    { hidden: true },
    field(
      "Classes",
      classes,
      "In the model’s order, with commas between them. Only if the file does not name them.",
    ),
    field("Image size", size, "In pixels. Only if the file does not give it."),
    field("Dataset", dataset, "Its photos choose the default confidence, and give the model its scores."),
  );
  const status = h("div");

  async function submit() {
    const [chosen] = file.files;
    const options = isOnnx() && {
      classes: classes.value.trim(),
      image_size: size.value,
      dataset: dataset.value,
    };
    const bar = uploadBar(`Uploading ${chosen.name}`);
    fill(status, bar.element);
    const onProgress = (share) =>
      share < 1
        ? bar.show(share * chosen.size, chosen.size)
        : fill(status, loading("Checking that it runs…"));
    // A second try could add a second version.
    const sending = { signal: AbortSignal.any([signal, bar.signal]), onProgress, retries: 0 };
    const send = () =>
      upload(`models/${name.read()}/versions`, formOf({ ...options, file: chosen }), sending);
    const model = await keepingTabOpen(send).finally(() => fill(status));
    go(`models/${model.name}:${model.version}`);
  }

  const fields = [field("File", file, FILES), name.element, onnxFields, status];
  return [
    heading({ title: "Add a model", back: [link("models"), "Models"] }),
    h("section.card.reading-width", form(submit, "Add it", fields)),
  ];
}
