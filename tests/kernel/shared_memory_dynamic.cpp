// SPDX-License-Identifier: MIT
// Each block gets all the dynamic shared memory that the launch asks for, up to what the device
// allows beside the static variables, and none of it overlaps them.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include "buffers.h"
#include "test_common.h"

using namespace hiplit;

constexpr unsigned kBlocks = 3, kThreads = 64;

// Each block reverses its `count` bytes, and adds a byte from a static array to each.
__global__ void reverse(unsigned char* data, unsigned count) {
  // The third launch parameter gives this array its size.
  extern __shared__ unsigned char staged[];
  __shared__ unsigned char addends[kThreads];

  data += blockIdx.x * count;
  addends[threadIdx.x] = threadIdx.x;
  for (unsigned i = threadIdx.x; i < count; i += kThreads) staged[i] = data[i];
  __syncthreads();
  for (unsigned i = threadIdx.x; i < count; i += kThreads) {
    data[i] = staged[count - 1 - i] + addends[(i + 1) % kThreads];
  }
}

int main(int argc, char** argv) {
  init(argc, argv);

  hipFuncAttributes attributes = {};
  HIPCHECK(hipFuncGetAttributes(&attributes, reinterpret_cast<const void*>(reverse)));
  const unsigned largest =
      device_attribute(hipDeviceAttributeMaxSharedMemoryPerBlock) - attributes.sharedSizeBytes;

  for (const unsigned bytes : {1U, 63U, 4097U, 32769U, largest}) {
    describe("%u bytes", bytes);
    const std::vector<unsigned char> input = pattern(kBlocks * bytes, bytes);
    const Buffer<> d_data(Memory::device, input);

    reverse<<<kBlocks, kThreads, bytes>>>(d_data.data(), bytes);
    HIPCHECK(hipGetLastError());

    HIPASSERT_ARRAY(d_data, generate(input.size(), [&](size_t at) -> unsigned char {
                      const size_t i = at % bytes;
                      return input[at - i + bytes - 1 - i] + (i + 1) % kThreads;
                    }));
  }
  passed();
}
