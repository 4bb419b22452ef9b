// SPDX-License-Identifier: MIT
// hipTexObjectCreate makes a texture that samples as its driver-style descriptions say, and the
// three getters return those descriptions.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * REQUIRES: !gfx94* && !gfx95* -- these GPUs have no texture units
 * HIT_END
 */

#include "test_common.h"
#include "texture_check.h"

using namespace hiplit;

constexpr int kWidth = 8, kHeight = 4;

// Each sample lies one whole texture to the right of its texel.
__global__ void sample_all(int* output, hipTextureObject_t texture) {
  output[threadIdx.y * kWidth + threadIdx.x] =
      tex2D<int>(texture, (threadIdx.x + 0.5F) / kWidth + 1, (threadIdx.y + 0.5F) / kHeight);
}

int main(int argc, char** argv) {
  init(argc, argv);
  require_arrays();
  const std::vector<short> texels = pattern<short>(kWidth * kHeight);
  const FilledArray array(texels, make_hipExtent(kWidth, kHeight, 0));

  HIP_RESOURCE_DESC resource = {};
  resource.resType = HIP_RESOURCE_TYPE_ARRAY;
  resource.res.array.hArray = reinterpret_cast<DriverArray>(array.handle());
  HIP_TEXTURE_DESC sampling = {};
  for (auto& mode : sampling.addressMode) mode = HIP_TR_ADDRESS_MODE_MIRROR;
  sampling.filterMode = HIP_TR_FILTER_MODE_POINT;
  sampling.flags = HIP_TRSF_READ_AS_INTEGER | HIP_TRSF_NORMALIZED_COORDINATES;
  HIP_RESOURCE_VIEW_DESC view = {};
  // The driver-style formats have the values of these, and no name that every platform shares.
  view.format = static_cast<decltype(view.format)>(hipResViewFormatSignedShort1);
  view.width = kWidth;
  view.height = kHeight;
  hipTextureObject_t texture = {};
  HIPCHECK(hipTexObjectCreate(&texture, &resource, &sampling, &view));

  const Buffer<int> d_output(Memory::device, texels.size());
  sample_all<<<1, dim3(kWidth, kHeight)>>>(d_output.data(), texture);
  HIPCHECK(hipGetLastError());
  HIPASSERT_ARRAY(d_output, generate(texels.size(), [&](size_t i) -> int {
                    return texels[i / kWidth * kWidth + (kWidth - 1 - i % kWidth)];
                  }));

  HIP_RESOURCE_DESC its_resource = poisoned<HIP_RESOURCE_DESC>(1)[0];
  HIPCHECK(hipTexObjectGetResourceDesc(&its_resource, texture));
  HIPASSERT_EQ(its_resource.resType, HIP_RESOURCE_TYPE_ARRAY);
  HIPASSERT_EQ(its_resource.res.array.hArray, resource.res.array.hArray);

  HIP_TEXTURE_DESC its_sampling = poisoned<HIP_TEXTURE_DESC>(1)[0];
  HIPCHECK(hipTexObjectGetTextureDesc(&its_sampling, texture));
  HIPASSERT_EQ(its_sampling.addressMode[0], HIP_TR_ADDRESS_MODE_MIRROR);
  HIPASSERT_EQ(its_sampling.addressMode[1], HIP_TR_ADDRESS_MODE_MIRROR);
  HIPASSERT_EQ(its_sampling.filterMode, HIP_TR_FILTER_MODE_POINT);
  HIPASSERT_EQ(its_sampling.flags, sampling.flags);

  HIP_RESOURCE_VIEW_DESC its_view = poisoned<HIP_RESOURCE_VIEW_DESC>(1)[0];
  HIPCHECK(hipTexObjectGetResourceViewDesc(&its_view, texture));
  HIPASSERT_EQ(its_view.format, view.format);
  HIPASSERT_EQ(its_view.width, kWidth);
  HIPASSERT_EQ(its_view.height, kHeight);

  HIPCHECK(hipTexObjectDestroy(texture));
  passed();
}
