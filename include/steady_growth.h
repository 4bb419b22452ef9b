// SPDX-License-Identifier: MIT
// Finds leaks of runtime objects. Caches and pools fill up and then stay level, so only memory use
// that grows in every one of several batches counts. Tag the test `exclusive`.
#pragma once

#include <malloc.h>

#include "test_common.h"

namespace hiplit {

#if defined(__SANITIZE_THREAD__)
constexpr bool kHasThreadSanitizer = true;
#elif defined(__has_feature)
constexpr bool kHasThreadSanitizer = __has_feature(thread_sanitizer);
#else
constexpr bool kHasThreadSanitizer = false;
#endif

inline size_t host_heap_in_use() {
#if __GLIBC_PREREQ(2, 33)
  const struct mallinfo2 heap = mallinfo2();
#else
  const struct mallinfo heap = mallinfo();
#endif
  return static_cast<size_t>(heap.uordblks) + static_cast<size_t>(heap.hblkhd);
}

inline size_t device_memory_in_use() {
  size_t available = 0, total = 0;
  HIPCHECK(hipMemGetInfo(&available, &total));
  return total - available;
}

// Calls `round` in batches, and fails if each batch leaves more memory in use than the one before.
template <typename Round>
void check_no_steady_growth(int rounds_per_batch, const Round& round) {
  constexpr int kBatches = 6;
  constexpr size_t kSmallestLeak = 16;  // bytes a round; malloc hands out no less
  size_t host = 0, device = 0, host_growth = 0, device_growth = 0;
  bool host_grows = true, device_grows = true;
  for (int batch = 0; batch < kBatches && (host_grows || device_grows); ++batch) {
    for (int i = 0; i < rounds_per_batch; ++i) round();
    HIPCHECK(hipDeviceSynchronize());
    const size_t host_now = host_heap_in_use(), device_now = device_memory_in_use();
    if (batch > 0) {
      host_grows = host_grows && host_now >= host + kSmallestLeak * rounds_per_batch;
      device_grows = device_grows && device_now > device;
    }
    host_growth = host_now - host;
    device_growth = device_now - device;
    host = host_now;
    device = device_now;
  }
  if (host_grows)
    failed("the host heap grows by %zu bytes a round", host_growth / rounds_per_batch);
  if (device_grows) {
    failed("device memory use grows by %zu bytes a round", device_growth / rounds_per_batch);
  }
}

}  // namespace hiplit
