// What surveys, datasets and training runs share.

import { go, reload } from "../address.js";
import { get, hasEnded, pause, post, remove } from "../api.js";
import { released } from "../dom.js";
import { forPeople, mayPass, unlessGone } from "../errors.js";
import { confirmed } from "./dialogs.js";
import { badge, pager } from "./display.js";
import { action } from "./forms.js";
import { notice, region, toast } from "./states.js";

const POLL_MILLISECONDS = 700;
const LIST_POLL_MILLISECONDS = 2000;
const PAGE_SIZE = 20;
const STATES = {
  open: ["warning", "Not started"],
  queued: ["busy", "Waiting"],
  running: ["busy", "Running"],
  succeeded: ["good", "Done"],
  failed: ["bad", "Failed"],
  cancelled: ["plain", "Stopped"],
};

export const isWorking = (job) => ["queued", "running"].includes(job.status);

export const statusBadge = (job) =>
  job.status === "succeeded" && job.incomplete
    ? badge("warning", "Incomplete")
    : badge(...STATES[job.status]);

export const failureNotice = (job) => job.status === "failed" && notice("bad", forPeople(job.error));

/** Shows the job now, and again at each change until it ends. It outlasts a restart of the server. */
export async function follow(path, job, signal, show) {
  show(job);
  let offline = false;
  while (!hasEnded(job)) {
    try {
      await pause(POLL_MILLISECONDS, signal);
      if (document.hidden) continue;
      const before = JSON.stringify(job);
      job = await get(path, { signal });
      offline = false;
      await released(document.body);
      if (JSON.stringify(job) !== before) show(job);
    } catch (error) {
      if (signal.aborted) return;
      if (!mayPass(error)) return reload();
      if (!offline) toast("The connection is lost. This page will catch up when it is back.", "bad");
      offline = true;
    }
  }
}

/** A paged list that keeps itself current while a job on it is at work, or the server is away. */
export function jobList(path, pageSignal, drawItems, whenEmpty) {
  const list = region(pageSignal);
  const show = (offset, options) =>
    list.load(async (signal) => {
      const showAgain = () =>
        pause(LIST_POLL_MILLISECONDS, signal).then(
          () => show(offset, { quietly: true }),
          () => {},
        );
      const page = await get(path, { query: { limit: PAGE_SIZE, offset }, signal }).catch((error) => {
        if (mayPass(error) || error.status === 500) showAgain();
        throw error;
      });
      if (page.items.some(isWorking)) showAgain();
      return page.total ? [drawItems(page.items), pager(page, show)] : whenEmpty;
    }, options);
  show(0);
  return list.element;
}

export const stopButton = (path, noun, consequence) =>
  action("Stop", async () => {
    if (await confirmed(`Stop this ${noun}?`, consequence, "Stop it")) await post(`${path}/cancel`);
  });

export const resumeButton = (path) =>
  action("Resume", () => post(`${path}/resume`).then(reload), "button.primary");

export const deleteButton = (path, noun, consequence, thenShow) =>
  action(`Delete ${noun}`, async () => {
    if (!(await confirmed(`Delete this ${noun}?`, `${consequence} This cannot be undone.`, "Delete it")))
      return;
    await unlessGone(remove(path));
    toast(`The ${noun} is deleted.`);
    go(thenShow);
  });
