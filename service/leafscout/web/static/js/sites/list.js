import { link } from "../address.js";
import { getAll } from "../api.js";
import { h } from "../dom.js";
import { calendarDay, number } from "../format.js";
import { may } from "../session.js";
import { card, heading, table } from "../ui/display.js";
import { icon } from "../ui/icons.js";
import { empty } from "../ui/states.js";
import { actionRule } from "../surveys/words.js";

const COLUMNS = {
  Site: (site) => [
    h("a", { href: link(`sites/${site.id}`) }, site.name),
    h("small.muted", `Model ${site.model} · ${actionRule(site)}`),
  ],
  "Last survey": (site) => (site.last_surveyed_on ? calendarDay(site.last_surveyed_on) : "None yet"),
  Plots: (site) => number(site.plots),
  Surveys: (site) => number(site.surveys),
};

export default async function sitesPage({ signal }) {
  const sites = await getAll("sites", { signal });
  const create = (label) =>
    may("admin") && h("a.button.primary", { href: link("sites/new") }, icon("plus"), label);
  const purpose =
    "A site is a greenhouse, farm or district. It remembers its model, thresholds and plots, and shows them week by week.";
  const none = may("admin")
    ? empty("site", "No sites yet", purpose, create("Make the first one"))
    : empty("site", "Your key belongs to no site", `${purpose} Ask your admin for a key of your site.`);
  return [
    heading({ title: "Sites", actions: [create("New site")] }),
    card(null, sites.length ? table("Sites", COLUMNS, sites) : none),
  ];
}
