// One plot of a site: its trend, and its name.

import { go, link, reload, replace } from "../address.js";
import { get, getAll, patch, post, remove } from "../api.js";
import { h } from "../dom.js";
import { plural } from "../format.js";
import { trend } from "../surveys/trend.js";
import { plotName } from "../surveys/words.js";
import { confirmed } from "../ui/dialogs.js";
import { card, heading } from "../ui/display.js";
import { action, field, form, select } from "../ui/forms.js";
import { empty, toast } from "../ui/states.js";

const byName = new Intl.Collator(undefined, { numeric: true }).compare;

function nameCards(path, plot, others) {
  function show({ name }, news) {
    toast(news);
    if (name === plot.name) reload();
    else replace(`${path}/plot`, { plot: name });
  }

  async function merge(into) {
    const [from, to] = [plot, into].map(({ name }) => `“${plotName(name)}”`);
    const consequence = `The photos of ${from} become those of ${to} in every survey, and so do later uploads under that name. This cannot be undone.`;
    if (!(await confirmed(`Merge ${from} into ${to}?`, consequence, "Merge them"))) return;
    show(await post(`${path}/plots/${plot.id}/merge`, { json: { into: into.id } }), "The plots are merged.");
  }

  const name = h("input", { required: true, value: plot.name });
  const rename = async () =>
    show(await patch(`${path}/plots/${plot.id}`, { json: { name: name.value } }), "The plot is renamed.");
  const options = others.map((other, index) => [index, plotName(other.name)]);
  const target = Object.assign(select([["", "Choose a plot"], ...options], ""), { required: true });
  return h(
    "div.columns",
    card(
      "Rename this plot",
      form(
        rename,
        "Rename",
        field("New name", name, "Its history stays, and uploads under the old name still reach it."),
      ),
    ),
    others.length > 0 &&
      card(
        "Merge it with another",
        form(
          () => merge(others[target.value]),
          "Merge",
          field("It is the same plot as", target, "For a plot that was uploaded under a second name."),
        ),
      ),
  );
}

const retireButton = (path, plot) =>
  action("Retire this plot", async () => {
    const consequence =
      "It leaves the site’s page, and is no longer listed as not visited. Past surveys keep it.";
    if (!(await confirmed(`Retire “${plotName(plot.name)}”?`, consequence, "Retire it"))) return;
    await remove(`${path}/plots/${plot.id}`);
    toast("The plot is retired.");
    go(path);
  });

export default async function plotPage({ id, query: { plot: name = "" }, signal }) {
  const path = `sites/${id}`;
  const [site, plots, visits] = await Promise.all([
    get(path, { signal }),
    getAll(`${path}/plots`, { signal }),
    getAll("plots/history", { query: { site: id, plot: name }, signal }),
  ]);
  // The history also knows a plot by its former names.
  const plot = plots.find((one) => one.name === (visits[0]?.plot ?? name));
  const top = heading({
    title: plotName(plot?.name ?? name),
    back: [link(path), site.name],
    facts: [
      plural(visits.length, "survey"),
      ...Object.entries(plot?.notes ?? {}).map((note) => note.join(": ")),
    ],
  });
  const history = visits.length > 0 && trend(visits, site.action_thresholds);
  if (!plot) return [top, history || empty("search", "This site has no such plot")];
  const others = plots.filter((one) => one !== plot).sort((a, b) => byName(a.name, b.name));
  return [top, history, nameCards(path, plot, others), h("div.row.end", retireButton(path, plot))];
}
