"""The C++ harness and hiplit bench, on the CPU platform, with a benchmark of known behaviour."""

import csv
import json
import os
import subprocess

from hiplit.benchmarks import results
from selftest.support import PROJECT, HiplitTestCase, hiplit

PROBE = ["selftest/benchmarks/probe.cpp", "--platform", "cpu"]
BINARY = PROJECT / "build/cpu/selftest/benchmarks/probe"
COPY, FICKLE = "probe/copy/64KiB", "probe/fickle (a+b)[|]"


def medians(path):
    rows = json.loads(path.read_text())["benchmarks"]
    return {row["run_name"]: row for row in rows if row["run_type"] == "aggregate"}


def csv_rows(path):
    with path.open(newline="") as file:
        return {row["name"]: row for row in csv.DictReader(file)}


class ProbeTestCase(HiplitTestCase):
    @classmethod
    def setUpClass(cls):
        built = hiplit("build", *PROBE)
        assert built.returncode == 0, built.stdout + built.stderr

    def setUp(self):
        super().setUp()
        self.json, self.csv = self.folder / "a b.json", self.folder / "a b.csv"
        self.outputs = ["--json", self.json, "--csv", self.csv]


class ByHand(ProbeTestCase):
    def probe(self, *flags, behaviour="sound", **variables):
        command = [BINARY, *self.outputs, *flags]
        env = os.environ | {"PROBE": behaviour} | variables
        return subprocess.run(command, env=env, capture_output=True, text=True, check=False)

    def test_figures_say_how_they_were_taken(self):
        reply = self.probe("--precision", "20", HIP_NOTE='a "b"\n')
        self.assert_status(reply, 0)
        self.assertIn("CPU figures, not a GPU's", reply.stdout)
        rows, loaded = medians(self.json), results.load(self.json)
        copy, steady = rows[COPY], rows["probe/steady"]
        self.assertEqual((copy["timing"], copy["bytes_counted"]), ("gated", "payload"))
        self.assertAlmostEqual(copy["bytes_per_second"] * copy["real_time"] / 1e6, 65536, delta=1)
        self.assertEqual(len(loaded.cases[COPY].times), 9)
        # Two operations in 200 us, inside a set-up of 2000 us.
        self.assertTrue(100 <= steady["real_time"] < 1000, steady)
        self.assertEqual(loaded.cases["probe/absent"].skip_reason, "=no such thing")
        self.assertEqual(loaded.context["environment"]["HIP_NOTE"], 'a "b"\n')
        table = csv_rows(self.csv)
        self.assertEqual(set(table), {*rows, "probe/absent"})
        self.assertEqual(table["probe/absent"]["note"], "'=no such thing")
        self.assertEqual(sorted(self.folder.iterdir()), [self.csv, self.json])

    def test_sampling_stops_on_precision_or_on_time(self):
        self.probe("--filter", "steady", "--precision", "20", "--max-time", "20")
        self.assertEqual(
            {name: row["stop"] for name, row in medians(self.json).items()},
            {"probe/steady": "precision"},
        )
        self.probe("--filter", "erratic", "--max-time", "0.03")
        self.assertEqual(medians(self.json)["probe/erratic"]["stop"], "time")

    def test_a_quick_run_takes_one_sample(self):
        for flags, variables in (["--quick"], {}), ([], {"HIPLIT_QUICK": "1"}):
            self.assert_status(self.probe(*flags, **variables), 0)
            self.assertEqual({row["samples"] for row in medians(self.json).values()}, {1})

    def test_wrong_data_gives_no_figure(self):
        self.json.write_text("earlier results")
        for behaviour, byte in ("short", 65535), ("long", 65536), ("only_warms_up", 0):
            for flags in [], ["--quick"]:
                reply = self.probe(*flags, behaviour=behaviour)
                self.assert_status(reply, 1)
                self.assertIn(f"byte {byte} of", reply.stderr)
                self.assertIn(COPY, reply.stderr)
                self.assertEqual((reply.stdout, self.json.read_text()), ("", "earlier results"))

    def test_a_call_that_blocks_behind_the_gate_is_timed_without_it(self):
        self.assert_status(self.probe("--quick", behaviour="blocks"), 0)
        self.assertEqual(medians(self.json)[COPY]["timing"], "events")

    def test_only_a_call_that_takes_its_stream_is_averaged_over_streams(self):
        reply = self.probe("--filter", "queues|copy", "--streams", "4", "--max-time", "0.01")
        self.assert_status(reply, 0)
        rows = medians(self.json)
        self.assertEqual((rows["probe/queues"]["streams"], rows[COPY]["streams"]), (4, 1))
        # The fifth is the one that it warmed up on.
        self.assertIn("streams used: 5", reply.stdout)

    def test_work_on_a_second_stream_is_timed(self):
        self.assert_status(self.probe("--filter", "two_streams"), 0)
        self.assertGreaterEqual(medians(self.json)["probe/two_streams"]["real_time"], 2000)

    def test_writing_to_standard_output_loses_nothing_there(self):
        log = self.folder / "log"
        log.write_text("earlier lines\n")
        with log.open("a") as output:
            command = [BINARY, "--quick", "--csv", "/dev/stdout"]
            subprocess.run(command, env=os.environ | {"PROBE": "sound"}, stdout=output, check=True)
        self.assertRegex(log.read_text(), "(?s)^earlier lines.*name,platform.*PASSED")

    def test_a_chosen_numa_node_is_recorded(self):
        self.assert_status(self.probe("--quick", "--numa", "none"), 0)
        self.assertEqual(results.load(self.json).fact("numa_choice"), "none")

    def test_wrong_flags_are_refused(self):
        wrong = {"--numa": "999", "--max-time": "nan", "--repetitions": "0", "--filter": "("}
        for flag, value in (wrong | {"--json": "/no/such/folder", "--streams": "101"}).items():
            reply = self.probe("--quick", flag, value)
            self.assert_status(reply, 2)
            self.assertIn(value, reply.stderr)


class Bench(ProbeTestCase):
    def bench(self, *options, behaviour="sound"):
        env = {"PROBE": behaviour, "PROBE_TURNS": str(self.folder / "turns")}
        return hiplit("bench", *PROBE, *self.outputs, *options, env=env)

    def rounds_by_case(self):
        return {case.name: len(case.times_by_round) for case in results.load(self.json).measured}

    def test_rounds_are_merged(self):
        reply = self.bench("--cases", "copy|absent", "--rounds", "3")
        self.assert_status(reply, 0)
        self.assertIn("no GPU is tested", reply.stdout.splitlines()[-1])
        loaded = results.load(self.json)
        self.assertTrue(loaded.complete and loaded.on_cpu and not loaded.quick)
        self.assertEqual(
            [len(times) for times in loaded.cases[COPY].times_by_round.values()], [3, 3, 3]
        )
        table = csv_rows(self.csv)
        self.assertEqual(list(table), [COPY, "probe/absent"])
        self.assertAlmostEqual(float(table[COPY]["median_us"]), loaded.cases[COPY].median * 1e6)
        self.assertEqual(table["probe/absent"]["note"], "'=no such thing")

    def test_only_gated_cases_whose_rounds_disagree_get_extra_rounds(self):
        self.assert_status(self.bench("--cases", "fickle|erratic"), 0)
        self.assertEqual(self.rounds_by_case(), {FICKLE: 15, "probe/erratic": 3})
        self.assertEqual(results.load(self.json).context["extra_rounds"], 12)

    def test_a_stated_amount_of_work_gets_no_extra_rounds(self):
        for option in "--rounds=3", "--max-time=0.06":
            self.assert_status(self.bench("--cases", "fickle", option), 0)
            self.assertEqual(self.rounds_by_case(), {FICKLE: 3})

    def test_a_case_missing_from_extra_rounds_keeps_its_figures(self):
        self.assert_status(self.bench("--cases", "fickle", behaviour="renames"), 0)
        self.assertEqual(self.rounds_by_case(), {FICKLE: 3})

    def test_a_failure_in_an_extra_round_withholds_the_figures(self):
        self.assert_status(self.bench("--cases", "fickle", behaviour="fails_late"), 1)
        self.assertEqual(self.rounds_by_case(), {})

    def test_a_failed_program_leaves_an_error_and_no_figure(self):
        self.assert_status(self.bench(behaviour="short"), 1)
        loaded = results.load(self.json)
        self.assertEqual(loaded.measured, [])
        self.assertIn("byte 65535", loaded.cases["probe"].error)

    def test_each_device_gets_its_own_file(self):
        self.assert_status(self.bench("--quick", "--device", "all"), 0)
        self.assertEqual(len(list(self.folder.glob("a b.[01].json"))), 2)

    def test_measuring_nothing_is_no_success(self):
        self.assert_status(self.bench("--cases", "no such case"), 1)
