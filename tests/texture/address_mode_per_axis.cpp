// SPDX-License-Identifier: MIT
// Each axis of a texture has its own address mode, however the texture object was made.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * REQUIRES: !amd -- AMD's runtime is built on OpenCL samplers, which have one mode for all axes
 * HIT_END
 */

#include "test_common.h"
#include "texture_check.h"

using namespace hiplit;

constexpr int kSide = 4;

// Samples the texel just beyond the last corner.
__global__ void sample_beyond(float* output, hipTextureObject_t texture) {
  *output = tex2D<float>(texture, 1 + 0.5F / kSide, 1 + 0.5F / kSide);
}

int main(int argc, char** argv) {
  init(argc, argv);
  require_arrays();
  const auto texels = generate(kSide * kSide, [](size_t i) { return 1.0F + i; });
  const FilledArray array(texels, make_hipExtent(kSide, kSide, 0));
  hipTextureObject_t textures[2] = {};

  const hipResourceDesc resource = array.resource();
  hipTextureDesc sampling = sampling_with(hipAddressModeClamp);
  sampling.addressMode[0] = hipAddressModeWrap;
  sampling.normalizedCoords = 1;
  HIPCHECK(hipCreateTextureObject(&textures[0], &resource, &sampling, nullptr));

  HIP_RESOURCE_DESC driver_resource = {};
  driver_resource.resType = HIP_RESOURCE_TYPE_ARRAY;
  driver_resource.res.array.hArray = reinterpret_cast<DriverArray>(array.handle());
  HIP_TEXTURE_DESC driver_sampling = {};
  driver_sampling.addressMode[0] = HIP_TR_ADDRESS_MODE_WRAP;
  driver_sampling.addressMode[1] = HIP_TR_ADDRESS_MODE_CLAMP;
  driver_sampling.flags = HIP_TRSF_NORMALIZED_COORDINATES;
  HIPCHECK(hipTexObjectCreate(&textures[1], &driver_resource, &driver_sampling, nullptr));

  for (const hipTextureObject_t texture : textures) {
    const Buffer<float> d_output(Memory::device, 1);
    sample_beyond<<<1, 1>>>(d_output.data(), texture);
    HIPCHECK(hipGetLastError());
    HIPASSERT_EQ(d_output.read()[0], texels[(kSide - 1) * kSide]);  // first column, last row
    HIPCHECK(hipDestroyTextureObject(texture));
  }
  passed();
}
