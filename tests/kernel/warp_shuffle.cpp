// SPDX-License-Identifier: MIT
// __shfl, __shfl_up, __shfl_down and __shfl_xor fetch a value from the right lane, in whole warps
// and in narrower sections, for 32-bit and 64-bit types.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include "buffers.h"
#include "test_common.h"

using namespace hiplit;

constexpr int kThreads = 128;

// Block b uses b as the lane, the distance and the mask.
template <typename T>
__global__ void shuffle(T* direct, T* up, T* down, T* crossed, const T* in, int width) {
  const int operand = blockIdx.x, i = blockIdx.x * kThreads + threadIdx.x;
  const T own = in[i];
  direct[i] = __shfl(own, operand, width);
  up[i] = __shfl_up(own, operand, width);
  down[i] = __shfl_down(own, operand, width);
  crossed[i] = __shfl_xor(own, operand, width);
}

template <typename T>
void check_shuffles(const char* type, int width) {
  describe("%s in sections of %d lanes", type, width);
  const int count = width * kThreads;
  std::vector<T> in = pattern<T>(count, width);
  // Whole numbers would leave the low half of a double empty.
  for (T& value : in) value /= 3;
  const Buffer<T> d_in(Memory::device, in);
  const Buffer<T> d_direct(Memory::device, count), d_up(Memory::device, count);
  const Buffer<T> d_down(Memory::device, count), d_crossed(Memory::device, count);

  shuffle<<<width, kThreads>>>(d_direct.data(), d_up.data(), d_down.data(), d_crossed.data(),
                               d_in.data(), width);
  HIPCHECK(hipGetLastError());

  std::vector<T> direct(count), up(count), down(count), crossed(count);
  for (int i = 0; i < count; ++i) {
    const int operand = i / kThreads, lane = i % width;
    direct[i] = in[i - lane + operand];
    // A lane whose source lies outside its section keeps its own value.
    up[i] = in[lane >= operand ? i - operand : i];
    down[i] = in[lane + operand < width ? i + operand : i];
    crossed[i] = in[i ^ operand];
  }
  HIPASSERT_ARRAY(d_direct, direct);
  HIPASSERT_ARRAY(d_up, up);
  HIPASSERT_ARRAY(d_down, down);
  HIPASSERT_ARRAY(d_crossed, crossed);
}

int main(int argc, char** argv) {
  init(argc, argv);

  for (const int width : {2, 16, device_attribute(hipDeviceAttributeWarpSize)}) {
    check_shuffles<int>("int", width);
    check_shuffles<double>("double", width);
  }
  passed();
}
