// What a survey's own pages say of its site.

import { link, reload } from "../address.js";
import { get, patch } from "../api.js";
import { fill, h } from "../dom.js";
import { reference } from "../format.js";
import { may } from "../session.js";
import { actionRule } from "../surveys/words.js";
import { action, field, select } from "../ui/forms.js";
import { notice, toast } from "../ui/states.js";

/** `onChange` gets the site or undefined, at once and at each choice. A site's own key has no choice. */
export function siteChoice(sites, id, onChange) {
  const options = [...(may("admin") ? [["", "No site"]] : []), ...sites.map((site) => [site.id, site.name])];
  const choice = select(options, id, show);
  const settings = h("small.muted");
  function show() {
    const site = sites.find((one) => one.id === choice.value);
    fill(settings, site && `Model ${site.model} · ${actionRule(site)}`);
    onChange(site);
  }
  show();
  if (!sites.length) return null;
  const element = field("Site", choice);
  element.append(settings);
  return element;
}

/** After a rerun with a taught model, the site would otherwise go back to the old one next week. */
export function modelOffer(survey, site) {
  const { model } = survey;
  const isLatestRerun = survey.status === "succeeded" && survey.rerun_of && !survey.replaced_by;
  if (!site || !isLatestRerun || [model.name, reference(model)].includes(site.model)) return null;
  async function adopt() {
    const { promoted } = await get(`models/${reference(model)}`);
    await patch(`sites/${site.id}`, { json: { model: promoted ? model.name : reference(model) } });
    toast(`The site’s next surveys will use ${model.name}.`);
    reload();
  }
  const name = h("a", { href: link(`sites/${site.id}`) }, site.name);
  const fact = h("span", "New surveys of ", name, ` still use the model ${site.model}.`);
  return notice("plain", h("div.row", fact, action(`Use ${model.name} from now on`, adopt)));
}
