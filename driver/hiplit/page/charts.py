"""The page's plots, each an image that carries its own data."""

import base64
import io
import warnings
from collections import defaultdict
from dataclasses import dataclass

import matplotlib as mpl
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, LogLocator, NullFormatter

from hiplit.benchmarks import health, text
from hiplit.benchmarks.comparison import Comparison, Verdict
from hiplit.benchmarks.results import Case, Results
from hiplit.page import cluster

_MOST_SERIES, _MOST_BARS, _MOST_LABELS = 8, 60, 6
_GOOD, _BAD, _PLAIN = "#1a7f37", "#cf222e", "#6e7f91"

mpl.rcParams.update(
    {
        "axes.grid": True,
        "axes.axisbelow": True,
        "axes.spines.right": False,
        "axes.spines.top": False,
        "font.size": 9,
        "grid.color": "#e6e9ec",
        "legend.frameon": False,
        "svg.fonttype": "none",
        "svg.hashsalt": "hiplit",
        "text.parse_math": False,
    }
)


@dataclass(frozen=True)
class Chart:
    title: str
    source: str


def _chart(title: str, figure: Figure) -> Chart:
    image = io.BytesIO()
    with warnings.catch_warnings():
        # The browser draws the text, so a glyph that matplotlib's own font lacks does no harm.
        warnings.simplefilter("ignore", UserWarning)
        figure.savefig(image, format="svg", metadata={"Date": None})
    return Chart(title, "data:image/svg+xml;base64," + base64.b64encode(image.getvalue()).decode())


def _log_times(axes: Axes, which: str) -> None:
    axis = axes.xaxis if which == "x" else axes.yaxis
    axes.set(**{f"{which}scale": "log"})
    low, high = axis.get_view_interval()
    axis.set_major_locator(LogLocator(subs=(1,) if high > 100 * low else (1, 2, 5)))
    axis.set_major_formatter(FuncFormatter(lambda seconds, _: text.duration(seconds)))
    axis.set_minor_formatter(NullFormatter())


def _size_groups(results: Results) -> dict[str, dict[str, list[Case]]]:
    """The series that sweep sizes: by program, and a crowded program by its last name part too."""
    series = defaultdict(list)
    for case in sorted(results.measured, key=lambda case: case.size):
        if case.size:
            series[case.series].append(case)
    programs: dict[str, dict[str, list[Case]]] = defaultdict(dict)
    for name in sorted(series):
        if len(series[name]) > 1:
            program, _, label = name.partition("/")
            programs[program][label or program] = series[name]

    groups: dict[str, dict[str, list[Case]]] = defaultdict(dict)
    for program, members in programs.items():
        for label, cases in members.items():
            form, _, last = label.rpartition("/")
            split = len(members) > _MOST_SERIES and form
            groups[f"{program}: {last}" if split else program][form if split else label] = cases
    return groups


def against_size(results: Results) -> list[Chart]:
    """Those that hold a headline figure come first."""
    headlines = [case.series for case in health.largest_cases(results).values()]

    def rank(members: dict[str, list[Case]]) -> int:
        series = {cases[0].series for cases in members.values()}
        return next(
            (place for place, name in enumerate(headlines) if name in series), len(headlines)
        )

    groups = sorted(_size_groups(results).items(), key=lambda group: rank(group[1]))
    return [_size_chart(title, members) for title, members in groups]


def at_one_size(results: Results) -> list[Chart]:
    """Bars for each program whose bandwidths sweep no sizes."""
    programs = defaultdict(list)
    for case in results.measured:
        if case.size and case.bytes_moved:
            programs[case.name.partition("/")[0]].append(case)
    return [
        _bar_chart(program, cases)
        for program, cases in programs.items()
        if len(cases) <= _MOST_BARS and len({case.size for case in cases}) == 1
    ]


def _bar_chart(program: str, cases: list[Case]) -> Chart:
    figure = Figure(figsize=(5.2, 0.7 + 0.22 * len(cases)), layout="constrained")
    axes = figure.add_subplot()
    labels = [case.series.partition("/")[2] for case in cases]
    bars = axes.barh(labels, [case.bandwidth / 1e9 for case in cases])
    axes.bar_label(bars, [text.bandwidth(case.bandwidth) for case in cases], padding=3, fontsize=8)
    axes.invert_yaxis()
    axes.margins(x=0.3)
    axes.grid(visible=False)
    axes.set_xlabel(_bandwidth_label({case.bytes_counted for case in cases}))
    return _chart(f"{program}, {text.size(cases[0].size)}", figure)


def _bandwidth_label(counted: set[str]) -> str:
    return f"GB/s ({' or '.join(sorted(counted))})"


def _size_chart(title: str, members: dict[str, list[Case]]) -> Chart:
    figure = Figure(figsize=(10.5, 2.9))
    figure.subplots_adjust(left=0.07, right=0.77, bottom=0.16, top=0.96, wspace=0.27)
    counted = {cases[0].bytes_counted for cases in members.values() if cases[0].bytes_moved}
    latency = figure.add_subplot(1, 2, 1) if counted else figure.add_subplot()
    bandwidth = figure.add_subplot(1, 2, 2) if counted else None
    for number, (label, cases) in enumerate(members.items()):
        sizes, style = (
            [case.size for case in cases],
            f"C{number % 10}{'o-' if number < 10 else 's--'}",
        )
        latency.plot(sizes, [case.median for case in cases], style, markersize=3, label=label)
        if bandwidth and cases[0].bytes_moved:
            bandwidth.plot(sizes, [case.bandwidth / 1e9 for case in cases], style, markersize=3)
    if bandwidth:
        bandwidth.set_ylabel(_bandwidth_label(counted))
        bandwidth.set_ylim(bottom=0)
    latency.set_ylabel("latency")
    _log_times(latency, "y")
    for axes in figure.axes:
        axes.set_xscale("log", base=2)
        axes.xaxis.set_major_locator(LogLocator(base=4, numticks=4))
        axes.xaxis.set_major_formatter(FuncFormatter(lambda size, _: text.size(size)))
        axes.set_xlabel("size")
    figure.legend(loc="center left", bbox_to_anchor=(0.775, 0.55), fontsize=8)
    return _chart(title, figure)


def old_against_new(comparison: Comparison) -> Chart | None:
    rows = [row for row in comparison.rows if row.old and row.new]
    if not rows:
        return None
    figure = Figure(figsize=(10.5, 3.2), layout="constrained")
    axes = figure.add_subplot()
    limit = 100 * comparison.threshold
    axes.axhspan(-limit, limit, color="#dafbe1", zorder=0, label=f"within {limit:g}%")
    for verdict in reversed(Verdict):
        points = [(row.old, 100 * (row.change or 0)) for row in rows if row.verdict is verdict]
        if points:
            colour = _BAD if verdict.fails else _GOOD if verdict is Verdict.FASTER else _PLAIN
            marker = "." if verdict is Verdict.SAME else "x" if colour == _PLAIN else "o"
            axes.plot(
                *zip(*points, strict=True), marker, color=colour, markersize=4, label=verdict.value
            )
    _log_times(axes, "x")
    axes.set(xlabel="old time", ylabel="change in time, %")
    figure.legend(loc="outside right center", fontsize=8)
    return _chart("Change in each case's time, old against new", figure)


def across_nodes(measured: cluster.Figure) -> Chart:
    figure = Figure(figsize=(5.2, 2.3), layout="constrained")
    axes = figure.add_subplot()
    axes.axhline(
        cluster.OUTLIER_SHARE * measured.typical / 1e9, color=_BAD, linewidth=0.6, linestyle="--"
    )
    axes.plot(
        [reading.bandwidth / 1e9 for reading in measured.readings], ".", color=_PLAIN, markersize=4
    )
    positions = {reading: position for position, reading in enumerate(measured.readings)}
    for rank, reading in enumerate(sorted(measured.outliers, key=lambda slow: slow.bandwidth)):
        point = positions[reading], reading.bandwidth / 1e9
        axes.plot(*point, "o", color=_BAD, markersize=4)
        if rank < _MOST_LABELS:
            axes.annotate(
                reading.place,
                point,
                xytext=(0, -11),
                textcoords="offset points",
                ha="left" if point[0] < len(positions) / 2 else "right",
                fontsize=8,
            )
    axes.set(xlabel="devices, in node order", ylabel="GB/s", xticks=[])
    axes.set_ylim(0, 1.1 * axes.get_ylim()[1])
    return _chart(f"{measured.title} on {measured.device}", figure)
