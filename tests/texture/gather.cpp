// SPDX-License-Identifier: MIT
// tex2Dgather returns one chosen channel of the four texels that linear filtering would blend.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * REQUIRES: !gfx90a && !gfx94* && !gfx95* -- these GPUs have no gather instruction
 * XFAIL: amd && hip<7.0 -- AMD's header takes channel 0 for alpha and 1 to 3 for red, green and blue
 * HIT_END
 */

#include "test_common.h"
#include "texture_check.h"

using namespace hiplit;

constexpr int kWidth = 6, kHeight = 5;

// Each sample lies on the corner between four texels.
__global__ void gather_all(uchar4* output, hipTextureObject_t texture, int channel) {
  output[threadIdx.y * kWidth + threadIdx.x] =
      tex2Dgather<uchar4>(texture, threadIdx.x + 1.0F, threadIdx.y + 1.0F, channel);
}

int main(int argc, char** argv) {
  init(argc, argv);
  require_arrays();
  const std::vector<uchar4> texels = pattern<uchar4>(kWidth * kHeight);
  const FilledArray array(texels, make_hipExtent(kWidth, kHeight, 0), hipArrayTextureGather);
  const hipResourceDesc resource = array.resource();
  const hipTextureDesc sampling = sampling_with(hipAddressModeClamp);
  hipTextureObject_t texture = {};
  HIPCHECK(hipCreateTextureObject(&texture, &resource, &sampling, nullptr));

  for (int channel = 0; channel < 4; ++channel) {
    describe("channel %d", channel);
    const Buffer<uchar4> d_output(Memory::device, texels.size());
    gather_all<<<1, dim3(kWidth, kHeight)>>>(d_output.data(), texture, channel);
    HIPCHECK(hipGetLastError());

    const auto at = [&](int x, int y) {
      const uchar4 texel = texels[clamped(y, kHeight) * kWidth + clamped(x, kWidth)];
      const unsigned char channels[] = {texel.x, texel.y, texel.z, texel.w};
      return channels[channel];
    };
    HIPASSERT_ARRAY(d_output, generate(texels.size(), [&](int i) {
                      const int x = i % kWidth, y = i / kWidth;
                      return make_uchar4(at(x, y + 1), at(x + 1, y + 1), at(x + 1, y), at(x, y));
                    }));
  }
  HIPCHECK(hipDestroyTextureObject(texture));
  passed();
}
