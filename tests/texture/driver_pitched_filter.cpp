// SPDX-License-Identifier: MIT
// hipTexObjectCreate can filter pitched memory linearly, and the getters say that it does.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * REQUIRES: !gfx94* && !gfx95* -- these GPUs have no texture units
 * HIT_END
 */

#include "test_common.h"
#include "texture_check.h"

using namespace hiplit;

__global__ void sample_between(float* output, hipTextureObject_t texture) {
  *output = tex2D<float>(texture, 1.0F, 1.0F);
}

int main(int argc, char** argv) {
  init(argc, argv);
  require_arrays();
  const float texels[2][2] = {{1, 3}, {9, 27}};
  constexpr size_t kRow = sizeof texels[0];
  void* d_texels = nullptr;
  size_t pitch = 0;
  HIPCHECK(hipMallocPitch(&d_texels, &pitch, kRow, 2));
  HIPCHECK(hipMemcpy2D(d_texels, pitch, texels, kRow, kRow, 2, hipMemcpyHostToDevice));

  HIP_RESOURCE_DESC resource = {};
  resource.resType = HIP_RESOURCE_TYPE_PITCH2D;
  resource.res.pitch2D = {to_device_ptr(d_texels), HIP_AD_FORMAT_FLOAT, 1, 2, 2, pitch};
  HIP_TEXTURE_DESC sampling = {};
  for (auto& mode : sampling.addressMode) mode = HIP_TR_ADDRESS_MODE_CLAMP;
  sampling.filterMode = HIP_TR_FILTER_MODE_LINEAR;
  hipTextureObject_t texture = {};
  HIPCHECK(hipTexObjectCreate(&texture, &resource, &sampling, nullptr));

  const Buffer<float> d_output(Memory::device, 1);
  sample_between<<<1, 1>>>(d_output.data(), texture);
  HIPCHECK(hipGetLastError());
  HIPASSERT_NEAR(d_output.read()[0], (1 + 3 + 9 + 27) / 4.0, 0.25);

  HIP_RESOURCE_DESC its_resource = {};
  HIP_TEXTURE_DESC its_sampling = {};
  HIPCHECK(hipTexObjectGetResourceDesc(&its_resource, texture));
  HIPCHECK(hipTexObjectGetTextureDesc(&its_sampling, texture));
  HIPASSERT_EQ(its_resource.resType, HIP_RESOURCE_TYPE_PITCH2D);
  HIPASSERT_EQ(its_resource.res.pitch2D.pitchInBytes, pitch);
  HIPASSERT_EQ(its_sampling.filterMode, HIP_TR_FILTER_MODE_LINEAR);

  HIPCHECK(hipTexObjectDestroy(texture));
  HIPCHECK(hipFree(d_texels));
  passed();
}
