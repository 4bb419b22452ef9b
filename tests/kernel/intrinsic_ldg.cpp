// SPDX-License-Identifier: MIT
// __ldg loads scalars and vectors through the read-only cache, and sees what was written between
// two launches.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include "buffers.h"
#include "test_common.h"

using namespace hiplit;

constexpr unsigned kCount = 256;

template <typename T>
__global__ void reverse(T* output, const T* input) {
  output[threadIdx.x] = __ldg(&input[kCount - 1 - threadIdx.x]);
}

template <typename T>
void check(const char* type) {
  Buffer<T> d_input(Memory::device, kCount);
  const Buffer<T> d_output(Memory::device, kCount);
  for (const unsigned round : {1, 2}) {
    describe("%s, round %u", type, round);
    const std::vector<T> input = pattern<T>(kCount, round);
    d_input.write(input);
    reverse<<<1, kCount>>>(d_output.data(), d_input.data());
    HIPCHECK(hipGetLastError());
    HIPASSERT_ARRAY(d_output, std::vector<T>(input.rbegin(), input.rend()));
  }
}

int main(int argc, char** argv) {
  init(argc, argv);
  check<unsigned char>("unsigned char");
  check<short>("short");
  check<float>("float");
  check<double>("double");
  check<int4>("int4");
  passed();
}
