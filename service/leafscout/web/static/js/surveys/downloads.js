import { hasEnded } from "../api.js";
import { fill, h } from "../dom.js";
import { card } from "../ui/display.js";
import { downloadButton } from "../ui/files.js";
import { notice } from "../ui/states.js";

const GROUPS = {
  Results: [
    ["report", "Report (HTML)", "One file to read, print or hand over."],
    ["plots-csv", "Plots (CSV)", "A row for each plot, for a spreadsheet."],
    ["csv", "Photos (CSV)", "A row for each photo, with its place, time and counts."],
    ["plots-geojson", "Map of plots (GeoJSON)", "A point for each plot or tree, for QGIS and similar tools."],
    ["geojson", "Map of photos (GeoJSON)", "A point for each photo."],
    ["annotated", "Pictures (zip)", "Every photo with its boxes drawn."],
  ],
  "Photos with labels, to correct and train on": [
    ["coco", "COCO (zip)", "For CVAT and Label Studio."],
    ["voc", "Pascal VOC (zip)", "For LabelImg."],
    ["yolo", "YOLO (zip)", "A text file for each photo."],
  ],
};

export function downloadsTab(view) {
  const element = h("div.stack");
  function refresh() {
    const offer = ([format, label, text]) =>
      h(
        "div.download",
        downloadButton(label, `${view.path}/export`, { query: { format, confidence: view.confidence } }),
        h("span.muted", text),
      );
    fill(
      element,
      !hasEnded(view.survey) &&
        notice("warning", "The survey has not ended, so these hold only the results so far."),
      h(
        "div.columns",
        Object.entries(GROUPS).map(([title, formats]) => card(title, formats.map(offer))),
      ),
    );
  }
  refresh();
  return { element, refresh };
}
