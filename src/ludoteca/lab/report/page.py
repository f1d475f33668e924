"""A report as one HTML file that needs nothing else."""

import jinja2

from ludoteca.core.registry import spec_of
from ludoteca.lab.report import wording
from ludoteca.lab.report.charts import svg_of
from ludoteca.lab.report.comparison import LEAST_CHANGE
from ludoteca.lab.report.layout import cell_of
from ludoteca.lab.report.report import Report


def page_of(report: Report, csv_name: str) -> str:
    templates = jinja2.Environment(
        loader=jinja2.PackageLoader("ludoteca.lab.report"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    compared = [report.comparison.section()] if report.comparison else []
    return templates.get_template("page.html").render(
        report=report,
        accent=spec_of(report.game).accent,
        sections=[*compared, *report.body.sections],
        csv_name=csv_name,
        least_change=LEAST_CHANGE,
        svg_of=svg_of,
        cell_of=cell_of,
        wording=wording,
    )
