// SPDX-License-Identifier: MIT
// Creating, recording and destroying events over and over does not use up host or device memory.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp
 * TEST: %t
 * TAGS: exclusive
 * HIT_END
 */

#include "steady_growth.h"
#include "stream_helpers.h"
#include "test_common.h"

using namespace hiplit;

int main(int argc, char** argv) {
  init(argc, argv);
  const Stream stream;

  check_no_steady_growth(300, [&] {
    hipEvent_t timed = nullptr, untimed = nullptr;
    HIPCHECK(hipEventCreate(&timed));
    HIPCHECK(hipEventCreateWithFlags(&untimed, hipEventDisableTiming));
    HIPCHECK(hipEventRecord(timed, stream));
    HIPCHECK(hipEventRecord(untimed, stream));
    HIPCHECK(hipStreamSynchronize(stream));
    HIPCHECK(hipEventDestroy(timed));
    HIPCHECK(hipEventDestroy(untimed));
  });
  passed();
}
