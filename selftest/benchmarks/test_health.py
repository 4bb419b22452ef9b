"""The health summary's arithmetic and verdicts."""

import unittest
from pathlib import Path

from hiplit.benchmarks import health, results
from selftest.benchmarks.result_files import GPU, benchmarks, transfer

# An H100's, whose data sheet gives 3.35 TB/s.
HARDWARE = {
    "max_link_speed": "32.0 GT/s PCIe",
    "max_link_width": "16",
    "link_width": "16",
    "memory_clock_khz": "2619000",
    "memory_bus_bits": "5120",
}


def summary(upload=55.0, triad=3000.0, **context):
    figures = transfer("host_link/copy_engine/upload", 4096, 1)
    figures += transfer("host_link/copy_engine/upload", 2**28, upload)
    figures += transfer("array_kernels/triad", 2**29, triad)
    document = benchmarks(figures, **{**GPU, **HARDWARE, **context})
    return health.summary(results.parse(Path("file"), document))


class Health(unittest.TestCase):
    def test_the_largest_size_is_shown_as_a_share_of_the_limit(self):
        self.assertRegex(summary(), r"Upload.* 55\.0 GB/s +87\.3% of 63\.0 GB/s .* ok")
        self.assertRegex(summary(), r"triad.* 89\.5% of 3,352\.3 GB/s .* ok")

    def test_a_link_at_half_its_width_is_low(self):
        found = summary(upload=27, link_width="8")
        self.assertRegex(found, r"Upload.* LOW")
        self.assertIn("8 of its 16 lanes", found)

    def test_reference_results_set_a_tighter_bar(self):
        def on_h100(upload):
            figures = transfer("host_link/copy_engine/upload", 2**27, upload)
            figures = [{**row, "name": "host_link/copy_engine/upload/128MiB"} for row in figures]
            context = {**GPU, **HARDWARE, "device": "NVIDIA H100 80GB HBM3"}
            return health.summary(results.parse(Path("file"), benchmarks(figures, **context)))

        self.assertRegex(on_h100(54), r"% of 63.0 GB/s .*% of 5\d.\d GB/s +ok")
        self.assertIn("LOW", on_h100(45))

    def test_no_share_is_given_where_it_would_mislead(self):
        for context in {"platform": "cpu"}, {"mode": "quick"}:
            self.assertNotIn("%", summary(**context))
        self.assertNotRegex(summary(triad=5000), r"triad.*%")
