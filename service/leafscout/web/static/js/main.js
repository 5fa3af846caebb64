// Shows the page that the address names. A page is `async ({ id, photoId, query, signal }) => nodes`.

import { currentAddress, link } from "./address.js";
import { get } from "./api.js";
import { fill, h } from "./dom.js";
import { ApiError } from "./errors.js";
import { may, session, signOut, storedKey } from "./session.js";
import { icon } from "./ui/icons.js";
import { empty, failure, region } from "./ui/states.js";

const SECTIONS = {
  detect: { title: "Detect", scope: "detect", icon: "camera" },
  sites: { title: "Sites", scope: "survey", icon: "site" },
  surveys: { title: "Surveys", scope: "survey", icon: "map" },
  models: { title: "Models", scope: "detect", icon: "layers" },
  training: { title: "Training", scope: "admin", icon: "chart" },
};

const PAGES = {
  detect: "./detect/page.js",
  sites: "./sites/list.js",
  "sites/new": "./sites/form.js",
  "sites/ID": "./sites/site.js",
  "sites/ID/settings": "./sites/form.js",
  "sites/ID/plot": "./sites/plot.js",
  surveys: "./surveys/list.js",
  "surveys/new": "./surveys/form.js",
  "surveys/ID": "./surveys/survey.js",
  "surveys/ID/edit": "./surveys/edit.js",
  "surveys/ID/history": "./surveys/history.js",
  "surveys/ID/upload": "./surveys/resume.js",
  "surveys/ID/photos/N": "./surveys/photo.js",
  "surveys/ID/photos/N/review": "./review/page.js",
  models: "./models/list.js",
  "models/-/add": "./models/upload.js", // any word could be a model's name
  "models/ID": "./models/model.js",
  "models/ID/compare": "./models/compare.js",
  training: "./training/overview.js",
  "training/new": "./training/form.js",
  "training/datasets/ID": "./training/dataset.js",
  "training/runs/ID": "./training/run.js",
};

const main = document.getElementById("main");
let leaving;

function drawNavigation(current) {
  const allowed = Object.entries(SECTIONS).filter(([, section]) => may(section.scope));
  const tab = ([path, section]) =>
    h(
      "a",
      { href: link(path), "aria-current": path === current && "page" },
      icon(section.icon),
      section.title,
    );
  fill(document.getElementById("sections"), allowed.map(tab));
  const leave = h("button.quiet", { onclick: () => signOut() }, "Sign out");
  fill(document.getElementById("account"), session.caller?.key_required && leave);
}

async function open(module, request) {
  const page = await import(module).catch(() => null);
  // A browser remembers that an import failed, until the page is loaded again.
  return page ? page.default(request) : failure(new ApiError(0), () => location.reload());
}

async function draw(signal) {
  const { path, query } = currentAddress();
  const section = path.split("/")[0];
  const needsKey = document.documentElement.dataset.keyRequired === "true" && !storedKey();
  if (!needsKey) session.caller ??= await get("me", { signal });
  drawNavigation(section);
  if (needsKey) return open("./sign-in.js");
  for (const [pattern, module] of Object.entries(PAGES)) {
    const match = path.match(`^${pattern.replace("ID", "(\\w[\\w.:-]*)").replace("N", "(\\d+)")}$`);
    if (!match) continue;
    const { scope } = SECTIONS[section];
    if (!may(scope))
      return empty("key", "Your key cannot open this", `Ask for a key with the scope “${scope}”.`);
    return open(module, { id: match[1], photoId: Number(match[2]), query, signal });
  }
  return empty(
    "search",
    "There is no such page",
    "",
    h("a.button", { href: link("detect") }, "Go to Detect"),
  );
}

async function show(event) {
  leaving?.abort();
  const { signal } = (leaving = new AbortController());
  document.querySelectorAll("dialog").forEach((dialog) => dialog.close());
  const page = region(signal, "div.page");
  fill(main, page.element);
  await page.load(draw);
  if (signal.aborted) return;
  document.title = [main.querySelector("h1")?.textContent, "Leafscout"].filter(Boolean).join(" · ");
  if (event) scrollTo(0, 0);
  (main.querySelector("[autofocus]") ?? (event && main))?.focus({ preventScroll: true });
}

addEventListener("hashchange", show);
addEventListener("sessionchange", (event) => {
  fill(document.getElementById("toasts"));
  show(event);
});
// A file that misses a drop zone must not replace the page.
for (const type of ["dragover", "drop"]) addEventListener(type, (event) => event.preventDefault());
show();
