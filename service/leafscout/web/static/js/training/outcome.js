// How a run is going, and what came of it. The run's page and a survey's teaching both show these.

import { h } from "../dom.js";
import { capital, duration, number, percent, plural } from "../format.js";
import { FEW_PHOTOS, scoredOn } from "../models/card.js";
import { comparisonTable, points } from "../models/comparison.js";
import { PARTS, lossNotice } from "../models/names.js";
import { UNTESTED, canBeTested, namedOn, speciesTable } from "../models/species-scores.js";
import { badge, figureTable, list, meter, progress } from "../ui/display.js";
import { notice } from "../ui/states.js";

const VERDICTS = {
  better: ["good", "Better than"],
  worse: ["bad", "Worse than"],
  unclear: ["plain", "Not clearly different from"],
};

export function runProgress({ progress: now, status }) {
  const training = now.stage === "training";
  const facts = [
    training && now.epoch && `epoch ${now.epoch}${now.epochs ? ` of ${now.epochs}` : ""}`,
    training && now.images_per_second && `${number(now.images_per_second, 1)} photos/s`,
    now.seconds_left && `${duration(now.seconds_left)} left`,
    now.restarts && `resumed ${plural(now.restarts, "time")}`,
  ];
  const doing = training && now.part ? `Teaching the ${now.part}` : capital(now.stage);
  const share = training ? now.fraction : now.stage_fraction || null;
  return progress(
    status === "queued" ? "Waiting for a worker" : doing,
    share,
    facts.filter(Boolean).join(" · "),
  );
}

export const partsTaught = (parts) =>
  parts.map((part) => h("p", badge("busy", PARTS[part].title), " ", PARTS[part].does));

/** Which parts a run will teach, why, and what it will lose. */
export const planOf = ({ parts, notes, lost_classes }) => [
  partsTaught(parts),
  notice(lost_classes.length ? "warning" : "plain", list(notes)),
];

export const keptStartNotice = (run) =>
  run.kept_start &&
  notice("warning", `No epoch beat the start, so the detector of ${run.start_from} was kept as it was.`);

function verdictOn({ verdict, map50_gain, gain_interval, new: scores }, baseline) {
  const gain = ` on ${scoredOn(scores)}: ${points(map50_gain)} points of mAP50`;
  if (!gain_interval || scores.photos < FEW_PHOTOS)
    return notice(
      "plain",
      h("strong", "Too few photos to tell"),
      ` for sure. Against ${baseline}`,
      `${gain}.`,
    );
  const [tone, phrase] = VERDICTS[verdict];
  const interval = `, likely between ${gain_interval.map(points).join(" and ")}.`;
  return notice(tone, h("strong", `${phrase} ${baseline}`), gain, interval);
}

/** Without mAP, for a grower. */
function countingTable({ baseline, new: scores }) {
  if (scores.marked == null) return null;
  const rows = [
    [`Found, of the ${number(scores.marked)} marked`, (one) => meter(one.recall, number(one.found))],
    ["False alarms", (one) => number(one.false_alarms)],
    ["Counts are off by", (one) => percent(one.count_error)],
  ];
  const columns = {
    Counting: ([title]) => h("span", title),
    Before: ([, read]) => read(baseline),
    After: ([, read]) => read(scores),
  };
  return figureTable("Counting, before and after", columns, rows);
}

/** The version in use and the new one on the same photos. `brief` leaves out what only an engineer reads. */
export function beforeAndAfter({ baseline, metrics }, { brief = false } = {}) {
  const boxes = (comparison) => [
    !brief && verdictOn(comparison, baseline.name),
    countingTable(comparison),
    !brief &&
      comparisonTable(
        { title: baseline.name, scores: comparison.baseline },
        { title: "New version", scores: comparison.new },
      ),
  ];
  const species = (scores, index) => {
    if (!canBeTested(scores)) return h("p.muted", UNTESTED);
    const old = baseline?.species[index] ?? { named_right: 0, species: {} };
    return [
      h("p.muted", `The share named right, of ${namedOn(scores)}.`),
      speciesTable({ title: "Before", scores: old }, { title: "After", scores }),
    ];
  };
  return [
    baseline && [lossNotice(baseline.lost_classes, baseline.name), baseline.comparisons.map(boxes)],
    metrics.species.map(species),
  ];
}
