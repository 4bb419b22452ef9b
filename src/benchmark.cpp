// SPDX-License-Identifier: MIT
// The benchmark harness, as one unit: a benchmark lists one source, and HIP's headers are read once.
#include "benchmark/cases.inc"
#include "benchmark/check.inc"
#include "benchmark/machine.inc"
#include "benchmark/output.inc"
#include "benchmark/timing.inc"
