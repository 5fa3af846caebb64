// What a part of the page shows while it is loading, empty or failed.

import { currentAddress, link } from "../address.js";
import { fill, h, refill, released } from "../dom.js";
import { capital } from "../format.js";
import { icon } from "./icons.js";

const TOAST_SECONDS = 6;

export const loading = (text = "Loading…") =>
  h("div.state.loading", { role: "status" }, h("span.spinner"), text);

export const empty = (symbol, title, text, ...actions) =>
  h("div.state", h("span.emblem", icon(symbol)), h("h2", title), text && h("p.muted", text), actions);

export function failure(error, retry) {
  const [section] = currentAddress().path.split("/");
  const isFinal = [403, 404, 413, 422].includes(error.status);
  const again = retry && !isFinal && h("button", { onclick: () => retry() }, "Try again");
  const away = error.status === 404 && h("a.button", { href: link(section) }, `Go to ${capital(section)}`);
  const state = empty("alert", "That did not work", error.message, again, away);
  state.classList.add("failed");
  state.setAttribute("role", "alert");
  return state;
}

/** `tone` is "good", "warning", "bad" or "plain". */
export const notice = (tone, ...content) =>
  h(`div.notice.${tone}`, { role: tone === "bad" && "alert" }, h("div", content));

export function toast(text, tone = "good") {
  const note = h(`div.toast.${tone}`, text);
  note.addEventListener("click", () => note.remove());
  document.getElementById("toasts").append(note);
  setTimeout(() => note.remove(), TOAST_SECONDS * (tone === "bad" ? 2000 : 1000));
}

/**
 * A part that loads by itself. `load(draw)` calls `draw(signal)` and drops any earlier load.
 * What was shown stays, dimmed, until the new content comes, so the page does not jump.
 */
export function region(parentSignal, selector = "div") {
  const element = h(selector);
  let current;
  parentSignal.addEventListener("abort", () => current?.abort());

  async function load(draw, { quietly = false } = {}) {
    if (parentSignal.aborted) return;
    current?.abort();
    const { signal } = (current = new AbortController());
    if (!element.firstChild || (!quietly && element.querySelector(":scope > .failed")))
      fill(element, loading());
    else if (!quietly) element.setAttribute("aria-busy", "true");
    let content;
    try {
      content = await draw(signal);
    } catch (error) {
      content = failure(error, () => load(draw));
      if (error instanceof TypeError) reportError(error);
    }
    if (quietly) await released(element);
    if (signal.aborted) return;
    element.removeAttribute("aria-busy");
    refill(element, content);
  }

  return { element, load };
}
