// SPDX-License-Identifier: MIT
// The stopwatch counts only while it runs.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/timer.cpp
 * TEST: %t
 * HIT_END
 */

#include "test_common.h"
#include "timer.h"

int main() {
  void* memory = nullptr;
  CPerfCounter timer;
  timer.Start();
  HIPCHECK(hipMalloc(&memory, N));
  HIPCHECK(hipMemset(memory, memsetval, N));
  timer.Stop();
  const double seconds = timer.GetElapsedTime();
  HIPCHECK(hipFree(memory));
  HIPASSERT(seconds > 0 && timer.GetElapsedTime() == seconds);
  timer.Reset();
  HIPASSERT(timer.GetElapsedTime() == 0);
  passed();
}
