// SPDX-License-Identifier: MIT
// hipReadModeNormalizedFloat maps 8-bit and 16-bit integers onto [0, 1], or onto [-1, 1] if they
// are signed.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * REQUIRES: !gfx94* && !gfx95* -- these GPUs have no texture units
 * HIT_END
 */

#include "test_common.h"
#include "texture_check.h"

using namespace hiplit;

constexpr unsigned kWidth = 256;

__global__ void sample_all(float* output, hipTextureObject_t texture) {
  output[threadIdx.x] = tex1D<float>(texture, threadIdx.x + 0.5F);
}

template <typename T>
void check(int lowest, int highest) {
  std::vector<T> texels = pattern<T>(kWidth);
  texels[0] = static_cast<T>(lowest);
  texels[1] = static_cast<T>(highest);
  const FilledArray array(texels, make_hipExtent(kWidth, 0, 0));
  const hipResourceDesc resource = array.resource();
  hipTextureDesc sampling = sampling_with(hipAddressModeClamp);
  sampling.readMode = hipReadModeNormalizedFloat;
  hipTextureObject_t texture = {};
  HIPCHECK(hipCreateTextureObject(&texture, &resource, &sampling, nullptr));

  const Buffer<float> d_output(Memory::device, kWidth);
  sample_all<<<1, kWidth>>>(d_output.data(), texture);
  HIPCHECK(hipGetLastError());
  const std::vector<float> output = d_output.read();
  for (size_t i = 0; i < kWidth; ++i) {
    describe("%d in the range %d to %d", texels[i], lowest, highest);
    HIPASSERT_NEAR(output[i], fmax(static_cast<double>(texels[i]) / highest, -1.0), 0.25 / highest);
  }
  HIPCHECK(hipDestroyTextureObject(texture));
}

int main(int argc, char** argv) {
  init(argc, argv);
  require_arrays();
  check<unsigned char>(0, UINT8_MAX);
  check<signed char>(INT8_MIN, INT8_MAX);
  check<unsigned short>(0, UINT16_MAX);
  check<short>(INT16_MIN, INT16_MAX);
  passed();
}
