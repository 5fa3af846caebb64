// Headings, tables and figures.

import { classColour } from "../colours.js";
import { h } from "../dom.js";
import { number, percent, words } from "../format.js";
import { icon } from "./icons.js";

/** `back` is `[href, label]`. */
export const heading = ({ title, back, small, facts = [], actions = [] }) =>
  h(
    small ? "header.heading.small" : "header.heading",
    h(
      "div",
      back && h("a.back", { href: back[0] }, icon("back"), back[1]),
      h("h1", title),
      h(
        "div.facts",
        facts.map((fact) => fact && h("span", fact)),
      ),
    ),
    h("div.row", actions),
  );

export const card = (title, ...content) => h("section.card.stack", title && h("h2", title), content);

export const badge = (tone, ...text) => h(`span.badge.${tone}`, text);

export const tile = (label, value, detail, tone = "plain") =>
  h(`div.tile.${tone}`, h("span", label), h("strong", value), detail && h("small", detail));

export const swatch = (colour) => h("span.swatch", { style: { "--colour": colour } });

export const className = (name, classes) =>
  h("span.class-name", swatch(classColour(name, classes)), h("span", words(name)));

export const meter = (share, text = percent(share)) =>
  h("span.meter", h("span.track", h("span", { style: { width: `${share * 100}%` } })), text);

/** With no `share`, the bar only shows that work is going on. */
export const progress = (label, share, detail) =>
  h(
    "div.progress",
    h("div.ends", h("strong", label), h("span.muted", detail)),
    h("progress", { value: share, "aria-label": label }),
  );

export const list = (lines) =>
  h(
    "ul",
    lines.map((line) => h("li", line)),
  );

export const details = (title, ...content) => h("details", h("summary", title), h("div.stack", content));

/** `columns` maps each title to a function that gives a row's cell. On a phone, each row becomes a card. */
export function table(label, columns, rows, rowClass, selector = "div.table.cards") {
  const shown = Object.entries(columns).filter(([, cell]) => cell);
  const cells = (row) =>
    shown.map(([title, cell], index) =>
      index ? h("td", { "data-title": title }, cell(row)) : h("th", { scope: "row" }, cell(row)),
    );
  return h(
    selector,
    h(
      "table",
      { "aria-label": label },
      h(
        "thead",
        h(
          "tr",
          shown.map(([title]) => h("th", { scope: "col" }, title)),
        ),
      ),
      h(
        "tbody",
        rows.map((row) => h("tr", { class: rowClass?.(row) }, cells(row))),
      ),
    ),
  );
}

/** A table of short figures, which keeps its columns on a phone. */
export const figureTable = (label, columns, rows) => table(label, columns, rows, null, "div.table.figures");

export function pager({ offset, limit, total, items }, onOffset) {
  if (total <= limit && !offset) return null;
  const turn = (label, to, possible) =>
    h("button", { disabled: !possible, onclick: () => onOffset(to) }, label);
  return h(
    "nav.pager",
    { "aria-label": "Pages" },
    turn("Previous", Math.max(offset - limit, 0), offset > 0),
    h("span.muted", `${number(offset + 1)}–${number(offset + items.length)} of ${number(total)}`),
    turn("Next", offset + limit, offset + limit < total),
  );
}
