"""Fills in the page's template."""

import jinja2

from hiplit.benchmarks import health, text
from hiplit.benchmarks.comparison import Comparison
from hiplit.benchmarks.results import one_line
from hiplit.page import charts
from hiplit.page.contents import Contents


def render(contents: Contents, comparison: Comparison | None) -> str:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("hiplit.page", ""),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters["one_line"] = one_line
    return environment.get_template("page.html").render(
        contents=contents, comparison=comparison, charts=charts, health=health, text=text
    )
