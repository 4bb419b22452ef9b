// SPDX-License-Identifier: MIT
// hipGetTextureObjectResourceDesc returns the resource that each texture object was made from: an
// array, linear memory or pitched memory.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * REQUIRES: !gfx94* && !gfx95* -- these GPUs have no texture units
 * HIT_END
 */

#include "test_common.h"
#include "texture_check.h"

using namespace hiplit;

hipResourceDesc described_again(const hipResourceDesc& resource) {
  const hipTextureDesc sampling = sampling_with(hipAddressModeClamp);
  hipTextureObject_t texture = {};
  HIPCHECK(hipCreateTextureObject(&texture, &resource, &sampling, nullptr));
  hipResourceDesc described = poisoned<hipResourceDesc>(1)[0];
  HIPCHECK(hipGetTextureObjectResourceDesc(&described, texture));
  HIPCHECK(hipDestroyTextureObject(texture));
  HIPASSERT_EQ(described.resType, resource.resType);
  return described;
}

int main(int argc, char** argv) {
  init(argc, argv);
  require_arrays();
  const FilledArray array(pattern<float>(12), make_hipExtent(4, 3, 0));
  HIPASSERT_EQ(described_again(array.resource()).res.array.array, array.handle());

  void* d_memory = nullptr;
  size_t pitch = 0;
  HIPCHECK(hipMallocPitch(&d_memory, &pitch, 400, 9));
  const hipChannelFormatDesc format = hipCreateChannelDesc<short2>();

  hipResourceDesc resource = {};
  resource.resType = hipResourceTypeLinear;
  resource.res.linear = {d_memory, format, 400};
  const auto linear = described_again(resource).res.linear;
  HIPASSERT_EQ(linear.devPtr, d_memory);
  HIPASSERT_ARRAY(view(&linear.desc, 1), view(&format, 1));
  HIPASSERT_EQ(linear.sizeInBytes, 400);

  resource.resType = hipResourceTypePitch2D;
  resource.res.pitch2D = {d_memory, format, 100, 9, pitch};
  const auto plane = described_again(resource).res.pitch2D;
  HIPASSERT_EQ(plane.devPtr, d_memory);
  HIPASSERT_ARRAY(view(&plane.desc, 1), view(&format, 1));
  HIPASSERT_EQ(plane.width, 100);
  HIPASSERT_EQ(plane.height, 9);
  HIPASSERT_EQ(plane.pitchInBytes, pitch);

  HIPCHECK(hipFree(d_memory));
  passed();
}
