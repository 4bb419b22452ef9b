"""Joins what several processes measured into one result file."""

import csv
import io
import json
import statistics
from collections.abc import Iterable
from typing import Any

from hiplit.benchmarks.results import FORMAT, Json

_CSV_COLUMNS = (
    "name,platform,device,median_us,spread,bytes_per_second,bytes_counted,timing,samples,stop,note"
)


def merge_rounds(rounds: list[Json]) -> list[Json]:
    """The rows of one program's runs: each case's repetitions, then their median."""
    rows_by_case: dict[str, list[Json]] = {}
    for number, document in enumerate(rounds):
        for row in document["benchmarks"]:
            rows_by_case.setdefault(row["run_name"], []).append({**row, "round": number})
    return [row for rows in rows_by_case.values() for row in _merge_case(rows)]


def _merge_case(rows: list[Json]) -> list[Json]:
    medians = [row for row in rows if row["run_type"] == "aggregate"]
    if not medians:
        return rows[:1]
    repetitions = [row for row in rows if row["run_type"] == "iteration" and "skipped" not in row]
    for index, row in enumerate(repetitions):
        row.update(repetition_index=index, repetitions=len(repetitions))

    summary = {**medians[0], "repetitions": len(repetitions), "iterations": len(repetitions)}
    for key in {"real_time", "cpu_time", "bytes_per_second"} & set(summary):
        summary[key] = statistics.median(row[key] for row in repetitions)
    summary["samples"] = sum(row["samples"] for row in medians)
    summary["spread"] = statistics.median(row["spread"] for row in medians)
    if any(row["stop"] == "time" for row in medians):
        summary["stop"] = "time"
    # Both describe one process.
    del summary["round"]
    summary.pop("uncertainty", None)
    return [*repetitions, summary]


def unmeasured_row(program: str, **reason: Any) -> Json:
    """Stands for a program that failed or was skipped."""
    names = {"name": program, "run_name": program, "run_type": "iteration"}
    counts = {"repetitions": 1, "repetition_index": 0, "threads": 1, "iterations": 0}
    return {**names, **counts, "real_time": 0, "cpu_time": 0, "time_unit": "us", **reason}


def result_file(context: Json, rows: Iterable[Json]) -> Json:
    families: dict[str, int] = {}
    numbered = [
        {
            **row,
            "family_index": families.setdefault(row["run_name"], len(families)),
            "per_family_instance_index": 0,
        }
        for row in rows
    ]
    versions = {"json_schema_version": 1, "hiplit_format": FORMAT}
    return {"context": {**versions, **context}, "benchmarks": numbered}


def as_json(document: Json) -> str:
    """A row a line, which suits grep and diff."""
    rows = ",\n".join(json.dumps(row) for row in document["benchmarks"])
    return (
        f'{{"context": {json.dumps(document["context"], indent=1)},\n"benchmarks": [\n{rows}\n]}}\n'
    )


def as_csv(document: Json) -> str:
    """The same columns as a benchmark binary's --csv."""
    text = io.StringIO()
    writer = csv.DictWriter(
        text, _CSV_COLUMNS.split(","), extrasaction="ignore", lineterminator="\n"
    )
    writer.writeheader()
    for row in document["benchmarks"]:
        if note := row.get("error_message") or row.get("skip_message"):
            cells = {"note": note}
        elif row["run_type"] == "aggregate":
            cells = {**row, "median_us": row["real_time"]}
        else:
            continue
        cells |= {key: document["context"].get(key, "") for key in ("platform", "device")}
        cells["name"] = row["run_name"]
        writer.writerow({key: _inert(value) for key, value in cells.items()})
    return text.getvalue()


def _inert(cell: object) -> object:
    """A leading apostrophe keeps a spreadsheet from running text as a formula."""
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(tuple("=+-@\t\r")) else cell
