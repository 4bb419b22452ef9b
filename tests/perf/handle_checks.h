// SPDX-License-Identifier: MIT
// Shows that what a timed call has made or done is real.
#pragma once

#include "buffers.h"

namespace hiplit {

// Sends new data to `memory` and back through `stream`.
inline void check_round_trip(void* memory, size_t bytes, hipStream_t stream) {
  HIPASSERT_NE(memory, nullptr);
  static unsigned seed = 0;
  // The end of a large allocation is the part that a short one lacks.
  const size_t count = bytes < 256 ? bytes : 256;
  void* end = static_cast<unsigned char*>(memory) + bytes - count;
  const std::vector<unsigned char> values = pattern(count, ++seed);
  std::vector<unsigned char> found = poisoned(count);
  HIPCHECK(hipMemcpyAsync(end, values.data(), count, hipMemcpyDefault, stream));
  HIPCHECK(hipMemcpyAsync(found.data(), end, count, hipMemcpyDefault, stream));
  HIPCHECK(hipStreamSynchronize(stream));
  HIPASSERT_ARRAY(found, values);
}

// Both events must have been recorded, in this order: only then is there a time between them.
inline void check_recorded(hipEvent_t earlier, hipEvent_t later) {
  float milliseconds = -1;
  HIPCHECK(hipEventSynchronize(later));
  HIPCHECK(hipEventElapsedTime(&milliseconds, earlier, later));
  HIPASSERT_GE(milliseconds, 0);
}

// A pool of the current device's memory.
inline hipMemPoolProps pool_properties(hipMemAllocationHandleType shared_as) {
  hipMemPoolProps properties = {};
  properties.allocType = hipMemAllocationTypePinned;
  properties.handleTypes = shared_as;
  properties.location.type = hipMemLocationTypeDevice;
  HIPCHECK(hipGetDevice(&properties.location.id));
  return properties;
}

}  // namespace hiplit
