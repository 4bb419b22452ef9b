// SPDX-License-Identifier: MIT
// hipEventElapsedTime gives the milliseconds between the moments that the stream reached two
// events.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp
 * TEST: %t
 * HIT_END
 */

#include "stream_helpers.h"
#include "stream_hold.h"
#include "test_common.h"

using namespace hiplit;

double host_milliseconds() {
  timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return 1e3 * static_cast<double>(now.tv_sec) + 1e-6 * static_cast<double>(now.tv_nsec);
}

int main(int argc, char** argv) {
  init(argc, argv);
  const Stream stream;
  hipEvent_t start = nullptr, stop = nullptr;
  HIPCHECK(hipEventCreate(&start));
  HIPCHECK(hipEventCreateWithFlags(&stop, hipEventBlockingSync));

  // The host's clock brackets the answer, however busy the machine. The second round shows a time
  // left over from the first.
  for (const int pauses : {3, 1}) {
    describe("held for %d pauses", pauses);
    const double before_start = host_milliseconds();
    HIPCHECK(hipEventRecord(start, stream));
    HIPCHECK(hipEventSynchronize(start));
    const double after_start = host_milliseconds();

    StreamHold hold(stream);
    HIPCHECK(hipEventRecord(stop, stream));
    for (int i = 0; i < pauses; ++i) hold.let_others_run();
    const double before_stop = host_milliseconds();
    hold.release();
    HIPCHECK(hipEventSynchronize(stop));
    const double after_stop = host_milliseconds();

    // Time that passes before the question must not count.
    hold.let_others_run();
    float elapsed = -1;
    HIPCHECK(hipEventElapsedTime(&elapsed, start, stop));
    constexpr double kClockError = 0.05;
    HIPASSERT_GE(elapsed, (before_stop - after_start) * (1 - kClockError));
    HIPASSERT_LE(elapsed, (after_stop - before_start) * (1 + kClockError));
  }

  HIPCHECK(hipEventDestroy(start));
  HIPCHECK(hipEventDestroy(stop));
  passed();
}
