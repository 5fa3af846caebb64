// A review on its way to the server. Every change is kept on this device until the server has it.

import { get, pause, put } from "../api.js";
import { h } from "../dom.js";
import { mayPass } from "../errors.js";
import { moment, plural, words } from "../format.js";
import { ask } from "../ui/dialogs.js";
import { toast } from "../ui/states.js";

const RETRY_MILLISECONDS = 2000;

const describe = ({ boxes, species }) =>
  plural(boxes.length, "mark") + (species ? ` and the species ${words(species)}` : "");

const contentOf = ({ boxes, species }) => JSON.stringify([boxes, species]);

export class Draft {
  #key;
  #hasWarned = false;
  #sent = new Set();

  /** `review` is the server's. `revision` stays the one that the work began from, so a later save is noticed. */
  constructor(path, review) {
    this.#key = `leafscout.draft.${path}`;
    this.path = path;
    this.kept = JSON.parse(localStorage.getItem(this.#key));
    this.revision = this.kept?.state ? this.kept.revision : review.revision;
  }

  keep(work) {
    try {
      localStorage.setItem(this.#key, JSON.stringify({ ...work, revision: this.revision }));
    } catch {
      if (!this.#hasWarned)
        toast("This browser has no room to keep your marks. Save before you leave.", "bad");
      this.#hasWarned = true;
    }
  }

  forget() {
    localStorage.removeItem(this.#key);
  }

  /**
   * Saves what `read()` gives, waiting out a cut network. Gives whose review the server has in the end: "mine" or
   * "theirs", or "" if the person went back to their marks.
   */
  async save(read, { signal, onWaiting }) {
    for (;;) {
      const mine = read();
      this.#sent.add(contentOf(mine));
      try {
        this.revision = (
          await put(this.path, { json: { ...mine, revision: this.revision }, signal })
        ).revision;
        if (contentOf(read()) === contentOf(mine)) return "mine";
      } catch (error) {
        if (mayPass(error)) {
          onWaiting();
          await pause(RETRY_MILLISECONDS, signal);
          continue;
        }
        const winner = await this.#settle(error, mine, signal);
        if (winner !== "mine") return winner;
      }
    }
  }

  async #settle(error, mine, signal) {
    const theirs = error.status === 409 && (await get(this.path, { signal }));
    if (!theirs || theirs.revision === this.revision) throw error;
    // An earlier try may have arrived, though its answer did not.
    const winner =
      theirs.reviewed && this.#sent.has(contentOf(theirs)) ? "mine" : await whichStays(theirs, mine);
    if (winner === "mine") this.revision = theirs.revision;
    return winner;
  }
}

function whichStays(theirs, mine) {
  const change = theirs.reviewed
    ? `A review with ${describe(theirs)} was saved on ${moment(theirs.reviewed_at)}.`
    : "Its review was taken back.";
  return ask(
    "Someone else has reviewed this photo meanwhile",
    [h("p", change), h("p", `Yours has ${describe(mine)}. Only one can be kept.`)],
    ["theirs", "Keep theirs"],
    ["mine", "Replace it with mine", "button.danger"],
  );
}
