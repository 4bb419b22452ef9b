"""hiplit compare: its verdicts, and the files it reads."""

import copy
import itertools
import json
import random
from pathlib import Path

from hiplit.benchmarks import results
from hiplit.errors import SetupError
from selftest.benchmarks.result_files import GPU, benchmarks, noisy, rows, save
from selftest.support import HiplitTestCase, hiplit, needs


def steady(name, centre, seed=0):
    return rows(name, noisy(centre, 0.002, 9, seed))


def verdicts(old_rows, new_rows):
    from hiplit.benchmarks.comparison import compare

    old, new = (results.parse(Path("file"), benchmarks(side)) for side in (old_rows, new_rows))
    return {row.name: row.verdict.name for row in compare(old, new, 0.03).rows}


def simulated_run(seed, cases, drift, slowed=()):
    """Each case strays by `drift` in a way that its own repetitions do not show."""
    offsets = noisy(1, drift, cases, seed)
    return [
        row
        for case, offset in enumerate(offsets)
        for row in steady(f"case{case}", offset * (1.05 if case in slowed else 1), f"{seed} {case}")
    ]


@needs("report")
class CommandLine(HiplitTestCase):
    def compare(self, old, new, *options):
        return hiplit(
            "compare",
            save(self.folder / "old.json", old),
            save(self.folder / "new.json", new),
            *options,
        )

    def test_a_regression_fails_unless_the_threshold_allows_it(self):
        old = benchmarks(steady("a", 100) + steady("b", 100), **GPU)
        new = benchmarks(steady("a", 105, 1) + steady("b", 80, 1), **GPU)
        reply = self.compare(old, new)
        self.assertEqual(reply.returncode, 1, reply.stderr)
        self.assertRegex(reply.stdout, r"a .* \+[45]\.\d% +REGRESSION\nb .* faster")
        self.assertEqual(self.compare(old, new, "--threshold", "8").returncode, 0)

    def test_different_devices_come_first_and_a_lost_row_fails(self):
        old = benchmarks(steady("copy/a", 1) + steady("fill/a", 1), **GPU, driver_version="1")
        broken = rows("copy", [0], error_occurred=True, error_message="byte 7 is wrong")
        context = {**GPU, "device": "Other GPU", "driver_version": "2"}
        reply = self.compare(old, benchmarks(broken + steady("fill/a", 1), **context))
        self.assertEqual(reply.returncode, 1, reply.stderr)
        self.assertRegex(reply.stdout, r"\AThe devices differ: Example GPU.*Other GPU")
        self.assertIn("driver_version: 1 -> 2", reply.stdout)
        self.assertRegex(reply.stdout, r"copy/a .* LOST \(byte 7 is wrong\)")

    def test_a_damaged_file_is_named(self):
        good = save(self.folder / "good.json", benchmarks(steady("a", 1)))
        cut = self.folder / "cut short.json"
        cut.write_text(good.read_text()[:100])
        for arguments in (good, cut), (cut, good), (good, self.folder / "cut short.absent"):
            reply = hiplit("compare", *arguments)
            self.assertEqual(reply.returncode, 2)
            self.assertIn("cut short", reply.stderr)
            self.assertNotIn("Traceback", reply.stderr)


@needs("report")
class Verdicts(HiplitTestCase):
    def test_each_verdict(self):
        wild = [70, 80, 95, 100, 105, 125, 140]
        cases = {
            "SAME": (steady("", 100), steady("", 101, 1)),
            "REGRESSION": (steady("", 100), steady("", 105, 1) + rows("", [900])),
            "FASTER": (steady("", 100), rows("", noisy(0.09, 0.002, 9, 1), unit="ms")),
            "INCONCLUSIVE": (rows("", wild), rows("", [1.06 * time for time in wild])),
            "UNJUDGED": (rows("", [100]), rows("", [102])),
            "UNJUDGED_SLOWER": (steady("", 100), rows("", [104, 104])),
            "LOST": (steady("", 100), rows("", [0], skipped=True, skip_message="no pools")),
            "NEW": ([], steady("", 100)),
        }
        old, new = (
            [{**row, "name": name} for name, sides in cases.items() for row in sides[side]]
            for side in (0, 1)
        )
        self.assertEqual(verdicts(old, new), {name: name for name in cases})

    def test_processes_that_disagree_are_not_taken_for_a_regression(self):
        def run(*centres):
            return [
                row
                for number, centre in enumerate(centres)
                for row in rows("a", [centre] * 20, round=number)
            ]

        self.assertEqual(verdicts(run(100, 100, 112), run(100, 112, 112)), {"a": "INCONCLUSIVE"})
        self.assertEqual(verdicts(run(100, 100, 100), run(105, 105, 105)), {"a": "REGRESSION"})

    def test_the_host_and_short_cases_get_more_allowance_than_long_gated_ones(self):
        def verdict(timing, microseconds, ratio):
            old, new = (
                rows("a", noisy(centre, 0.01, 9, seed), timing=timing)
                for seed, centre in enumerate([microseconds, ratio * microseconds])
            )
            return verdicts(old, new)["a"]

        self.assertEqual(verdict("gated", 500, 1.06), "REGRESSION")
        for timing, microseconds in ("gated", 2), ("completion", 500):
            self.assertEqual(verdict(timing, microseconds, 1.06), "INCONCLUSIVE")
            self.assertEqual(verdict(timing, microseconds, 1.4), "REGRESSION")

    def test_a_gated_case_that_wanders_within_its_processes_gets_more_allowance(self):
        def verdict(wander):
            old, new = (
                [
                    row
                    for number in range(6)
                    for row in rows("a", [time, time * wander], timing="gated", round=number)
                ]
                for time in (2700, 2900)
            )
            return verdicts(old, new)["a"]

        self.assertEqual((verdict(1.001), verdict(1.04)), ("REGRESSION", "INCONCLUSIVE"))

    def test_run_to_run_noise_in_many_cases_raises_no_alarm(self):
        runs = [simulated_run(seed, 200, drift=0.015) for seed in range(5)]
        for old, new in itertools.combinations(runs, 2):
            self.assertNotIn("REGRESSION", verdicts(old, new).values())

    def test_slowdowns_are_caught_however_many_there_are(self):
        old = simulated_run(1, 400, drift=0.002)
        for slowed in [7], range(0, 400, 2), range(400):
            found = verdicts(old, simulated_run(2, 400, drift=0.002, slowed=slowed))
            caught = {name for name, verdict in found.items() if verdict == "REGRESSION"}
            self.assertEqual(caught, {f"case{case}" for case in slowed})

    def test_files_of_aggregates_alone_are_judged(self):
        def aggregates(mean):
            values = {"mean": mean, "median": mean, "stddev": 0.3, "cv": float("nan")}
            return [
                {"name": f"a_{kind}", "aggregate_name": kind, "repetitions": 10, "real_time": value}
                for kind, value in values.items()
            ] + [{"name": "a_BigO", "real_coefficient": 2}]

        self.assertEqual(verdicts(aggregates(100), aggregates(100.5)), {"a": "SAME"})
        self.assertEqual(verdicts(aggregates(100), aggregates(106)), {"a": "REGRESSION"})


class Reading(HiplitTestCase):
    def test_encodings_and_line_ends_change_nothing(self):
        document = benchmarks(rows("größe", [1, 2, 3], counter=float("inf")))
        text = json.dumps(document, indent="\t", ensure_ascii=False).replace("\n", "\r\n")
        for encoding in "utf-8", "utf-8-sig", "utf-16":
            (self.folder / "file").write_bytes(text.encode(encoding))
            self.assertEqual(results.load(self.folder / "file").cases["größe"].median, 2e-6)

    def test_a_later_format_is_refused(self):
        with self.assertRaisesRegex(SetupError, "hiplit_format 2"):
            results.parse(Path("file"), benchmarks([], hiplit_format=2))

    def test_any_damage_gives_a_message_or_usable_figures(self):
        generator = random.Random(6)
        fields = {"round": 0, "size_bytes": 4, "bytes_per_second": 1e9, "aggregate_name": ""}
        sound = benchmarks(rows("a", [1, 2], **fields), **GPU)
        junk = [None, True, -1, 0, "", "x", [], {}, float("nan"), float("inf"), 10**400]
        for _ in range(1000):
            document = copy.deepcopy(sound)
            part = generator.choice([document, document["context"], *document["benchmarks"]])
            part[generator.choice(list(part))] = generator.choice(junk)
            try:
                loaded = results.parse(Path("damaged"), document)
            except SetupError as error:
                self.assertIn("damaged", str(error))
            else:
                self.assertTrue(all(0 < case.median < 1e16 for case in loaded.measured))
