// A photo's or a plot's species, with its runners-up.

import { h } from "../dom.js";
import { capital, percent, words } from "../format.js";
import { meter } from "../ui/display.js";

const MOST_CANDIDATES = 3;
const LEAST_CONFIDENCE = 0.01;

export const bestCandidates = ({ candidates }) => candidates.slice(0, MOST_CANDIDATES);

/** For a table's cell. */
export function speciesInBrief(species) {
  const others = bestCandidates(species)
    .filter(
      ({ label, confidence }) =>
        label !== species.label && (!species.label || confidence >= LEAST_CONFIDENCE),
    )
    .map(({ label, confidence }) => `${words(label)} ${percent(confidence)}`);
  const lead = species.label ? "or" : "nearest:";
  return [
    species.label ? [h("strong", words(species.label)), ` ${percent(species.confidence)}`] : "Unknown",
    others.length > 0 && h("small.muted", `${lead} ${others.join(", ")}`),
  ];
}

export function speciesInFull(species, { byPerson }) {
  const row = ({ label, confidence }) => h("li.ends", h("span", words(label)), meter(confidence));
  return h(
    "div.stack.tight",
    h("h2.total", species.label ? capital(words(species.label)) : "Unknown species"),
    !species.label && h("p.muted", "It is not clearly one that this model was taught. The nearest are:"),
    !byPerson && h("ul.candidates", { "aria-label": "Candidates" }, bestCandidates(species).map(row)),
  );
}
