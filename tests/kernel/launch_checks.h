// SPDX-License-Identifier: MIT
// What every way of launching a kernel must do.
#pragma once

#include "buffers.h"
#include "stream_hold.h"
#include "test_common.h"

// `launch(stream, d_counter)` launches a kernel that adds 1 to an int. The kernel must run once,
// after the work before it in the stream, and be over when the stream is.
template <typename Launch>
void check_stream_order(Launch launch) {
  using namespace hiplit;
  hipStream_t stream = nullptr;
  HIPCHECK(hipStreamCreateWithFlags(&stream, hipStreamNonBlocking));
  const Buffer<int> d_counter(Memory::device, 1);
  HIPCHECK(hipDeviceSynchronize());

  const auto set_and_launch = [&](int start) {
    HIPCHECK(hipMemsetD32Async(d_counter.device_ptr(), start, 1, stream));
    launch(stream, d_counter.data());
    HIPCHECK(hipStreamSynchronize(stream));
    HIPASSERT_EQ(d_counter.read()[0], start + 1);
  };
  // A first launch may load code and wait for the whole device, which would hide a wrong stream.
  set_and_launch(10);
  {
    StreamHold hold(stream);
    hold.release_soon();
    set_and_launch(20);
  }
  HIPCHECK(hipStreamDestroy(stream));
}

// Just more than a block may have. Nothing else shows a launch that was given less than it asked.
inline unsigned too_much_shared_memory() {
  return hiplit::device_attribute(hipDeviceAttributeMaxSharedMemoryPerBlock) + hiplit::KiB;
}

inline void require_cooperative_launch() {
  if (hiplit::device_attribute(hipDeviceAttributeCooperativeLaunch) == 0) {
    skipped("the device has no cooperative launch");
  }
}
