// SPDX-License-Identifier: MIT
// tex2DLayered reads the layer that it names, and filtering never blends one layer with the next.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * REQUIRES: !gfx94* && !gfx95* -- these GPUs have no texture units
 * HIT_END
 */

#include "test_common.h"
#include "texture_check.h"

using namespace hiplit;

constexpr int kWidth = 8, kHeight = 4, kLayers = 3;

// Each sample lies halfway between a texel and the next in its row.
__global__ void sample_all(float* output, hipTextureObject_t texture) {
  const int layer = static_cast<int>(blockIdx.x);
  output[(layer * kHeight + threadIdx.y) * kWidth + threadIdx.x] =
      tex2DLayered<float>(texture, threadIdx.x + 1.0F, threadIdx.y + 0.5F, layer);
}

int main(int argc, char** argv) {
  init(argc, argv);
  require_arrays();
  const std::vector<float> texels = pattern<float>(kWidth * kHeight * kLayers);
  const FilledArray array(texels, make_hipExtent(kWidth, kHeight, kLayers), hipArrayLayered);
  const hipResourceDesc resource = array.resource();
  hipTextureDesc sampling = sampling_with(hipAddressModeClamp);
  sampling.filterMode = hipFilterModeLinear;
  hipTextureObject_t texture = {};
  HIPCHECK(hipCreateTextureObject(&texture, &resource, &sampling, nullptr));

  const Buffer<float> d_output(Memory::device, texels.size());
  sample_all<<<kLayers, dim3(kWidth, kHeight)>>>(d_output.data(), texture);
  HIPCHECK(hipGetLastError());
  HIPASSERT_ARRAY(d_output, generate(texels.size(), [&](size_t i) {
                    return (texels[i] + texels[i % kWidth == kWidth - 1 ? i : i + 1]) / 2;
                  }));

  HIPCHECK(hipDestroyTextureObject(texture));
  passed();
}
