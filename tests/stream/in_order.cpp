// SPDX-License-Identifier: MIT
// A stream runs kernels, fills and copies in the order they were queued, and queueing them does not
// wait for the stream.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include "buffers.h"
#include "stream_hold.h"
#include "test_common.h"

using namespace hiplit;

__global__ void add_index(int* values) { values[threadIdx.x] += static_cast<int>(threadIdx.x); }

int main(int argc, char** argv) {
  init(argc, argv);
  constexpr size_t kCount = 64, kHalf = kCount / 2;
  hipStream_t stream = nullptr;
  HIPCHECK(hipStreamCreate(&stream));
  HIPASSERT_NE(stream, nullptr);
  Buffer<int> input(Memory::pinned, kCount), output(Memory::pinned, kCount);
  Buffer<int> d_first(Memory::device, kCount), d_second(Memory::device, kCount);

  StreamHold hold(stream);
  HIPCHECK(
      hipMemcpyAsync(d_first.data(), input.data(), input.bytes(), hipMemcpyHostToDevice, stream));
  HIPCHECK(hipMemsetAsync(d_first.data(), 0, kHalf * sizeof(int), stream));
  add_index<<<1, kCount, 0, stream>>>(d_first.data());
  HIPCHECK(hipGetLastError());
  HIPCHECK(hipMemcpyAsync(d_second.data(), d_first.data(), d_first.bytes(), hipMemcpyDeviceToDevice,
                          stream));
  HIPCHECK(hipMemcpyAsync(output.data(), d_second.data(), output.bytes(), hipMemcpyDeviceToHost,
                          stream));
  hold.let_others_run();
  HIPASSERT_ARRAY(output, poisoned<int>(kCount));

  // The upload has not started, so it will see this.
  input.write(std::vector<int>(kCount, 1000));
  hold.release();
  HIPCHECK(hipStreamSynchronize(stream));
  HIPASSERT_ARRAY(output, generate(kCount, [](size_t i) {
                    return static_cast<int>(i < kHalf ? i : 1000 + i);
                  }));

  HIPCHECK(hipStreamDestroy(stream));
  passed();
}
