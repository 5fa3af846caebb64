"""The pieces of a report's page. Each escapes the text that it is given."""

import base64
from collections.abc import Iterable
from html import escape

from leafscout_core.evaluation.tables import Table


def tag(name: str, text: str) -> str:
    return f"<{name}>{escape(text)}</{name}>"


def table(rows: Table) -> str:
    def row(name: str, cells: Iterable[str]) -> str:
        return "<tr>" + "".join(tag(name, cell) for cell in cells) + "</tr>"

    return "<table>" + row("th", rows[0]) + "".join(row("td", cells) for cells in rows[1:]) + "</table>"


def chart(svg: bytes, description: str) -> str:
    return image(svg, "svg+xml", description)


def image(content: bytes, kind: str, description: str) -> str:
    source = f"data:image/{kind};base64,{base64.b64encode(content).decode()}"
    return f'<img alt="{escape(description)}" src="{source}">'
