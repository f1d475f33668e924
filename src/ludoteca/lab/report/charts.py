"""Charts as SVG. Each has a phone's width, and the page sets them side by side where there is room."""

import re
import textwrap
from collections.abc import Sequence
from typing import Any, Final

import altair as alt
import vl_convert

from ludoteca.lab.rates import Estimate
from ludoteca.lab.report.layout import Chart, Columns, Curves, Intervals, Mark

WIDTH: Final = 380
HEIGHT: Final = 190
LINE_LETTERS: Final = 24
INK: Final = "#33273b"
SOFT_INK: Final = "#64566c"
COLOURS: Final = {"": "#5b45ad", "proven": "#1d7a46", "found": "#c22f3d", "open": "#8d8494"}
CURVE_COLOURS: Final = ("#5b45ad", "#d9730d", "#1d7a46")
# Inside its edges, a chart fits its width and takes the height that it needs.
FITTED: Final = alt.AutoSizeParams(type="fit-x", contains="padding")
# vl-convert aborts the whole process on a character that XML does not allow.
NOT_XML: Final = re.compile(r"[\x00-\x1f\ud800-\udfff\ufffe\uffff]")


def svg_of(chart: Chart) -> str:
    if isinstance(chart, Intervals):
        layers = _intervals(chart)
    else:
        layers = _columns(chart) if isinstance(chart, Columns) else _curves(chart)
    drawn = (
        layers.properties(width=WIDTH, autosize=FITTED, background="transparent")
        .configure(font="Helvetica, Arial, sans-serif", aria=False)
        .configure_view(stroke=None)
        .configure_axis(labelFontSize=12, titleFontSize=12, titleFontWeight="normal", gridColor="#ece6ef")
        .configure_axisX(labelColor=SOFT_INK, titleColor=SOFT_INK, domain=False, ticks=False, labelPadding=6)
        .configure_axisY(labelColor=INK, titleColor=SOFT_INK, domain=False, ticks=False, labelPadding=6)
    )
    return vl_convert.vegalite_to_svg(drawn.to_dict(validate=False), allowed_base_urls=[])


def _data(rows: Sequence[dict[str, object]]) -> Any:
    return alt.Chart({"values": rows})


def _ends(estimate: Estimate) -> dict[str, object]:
    return {"value": estimate.value, "low": estimate.low, "high": estimate.high}


def _marked(marks: Sequence[Mark]) -> Any:
    """Rows go by number, so that no name is ever read as part of an expression."""
    return _data(
        [
            {"row": row, "lines": _lines(mark.label), "colour": COLOURS[mark.tone], **_ends(mark.estimate)}
            for row, mark in enumerate(marks)
        ]
    )


def _lines(label: str, letters: int = LINE_LETTERS) -> list[str]:
    return textwrap.wrap(NOT_XML.sub("?", label), letters, max_lines=2, placeholder="…") or [""]


def _intervals(chart: Intervals) -> Any:
    scale = alt.Scale(domain=chart.domain, clamp=True) if chart.domain else alt.Scale(zero=False, padding=8)
    # The scale of a tall chart is read from the top.
    axis = alt.Axis(
        title=_lines(chart.axis, 2 * LINE_LETTERS),
        tickCount=5,
        orient="top" if len(chart.marks) > 8 else "bottom",
    )
    rows = _marked(chart.marks).encode(y=alt.Y("row:O", axis=None))
    coloured = rows.encode(color=alt.Color("colour:N", scale=None))
    is_wrapped = any(len(_lines(mark.label)) > 1 for mark in chart.marks)
    names = rows.transform_calculate(above="-6.5 * (length(datum.lines) - 1)").mark_text(
        align="right", dx=-8, dy=alt.ExprRef("datum.above"), fontSize=12, lineHeight=13, color=INK
    )
    guides = [
        _data([{"value": guide}])
        .mark_rule(color=SOFT_INK, strokeDash=[3, 3] if place else [1, 0])
        .encode(x=alt.X("value:Q", scale=scale, axis=axis))
        for place, guide in enumerate(chart.guides)
    ]
    return alt.layer(
        *guides,
        coloured.mark_rule(strokeWidth=2, opacity=0.55).encode(
            x=alt.X("low:Q", scale=scale, axis=axis), x2="high:Q"
        ),
        coloured.mark_circle(size=55, opacity=1).encode(x=alt.X("value:Q", scale=scale, axis=axis)),
        names.encode(x=alt.value(0), text="lines:N"),
    ).properties(height=len(chart.marks) * (32 if is_wrapped else 19 if len(chart.marks) > 8 else 28))


def _columns(chart: Columns) -> Any:
    along = alt.X("label:O", sort=None, axis=alt.Axis(title=chart.along, labelAngle=0, labelOverlap=True))
    base = _data([{"label": mark.label, **_ends(mark.estimate)} for mark in chart.marks]).encode(x=along)
    axis = alt.Axis(title=chart.axis, tickCount=5)
    return alt.layer(
        base.mark_bar(color=COLOURS[""], opacity=0.6).encode(y=alt.Y("value:Q", axis=axis)),
        base.mark_rule(color=INK).encode(y=alt.Y("low:Q", axis=axis), y2="high:Q"),
    ).properties(height=HEIGHT)


def _curves(chart: Curves) -> Any:
    rows = [
        {"curve": name, "step": step, **_ends(estimate)}
        for name, estimates in chart.curves.items()
        for step, estimate in enumerate(estimates, 1)
    ]
    scale = alt.Scale(domain=list(chart.curves), range=CURVE_COLOURS)
    legend = alt.Legend(title=None, orient="top", labelFontSize=12, symbolOpacity=1)
    base = _data(rows).encode(
        x=alt.X("step:Q", axis=alt.Axis(title=chart.along, tickMinStep=1, tickCount=8)),
        color=alt.Color("curve:N", scale=scale, legend=legend),
    )
    axis = alt.Axis(title=chart.axis, tickCount=5)
    return alt.layer(
        base.mark_area(opacity=0.2).encode(y=alt.Y("low:Q", axis=axis), y2="high:Q"),
        base.mark_line().encode(y=alt.Y("value:Q", axis=axis)),
    ).properties(height=HEIGHT)
