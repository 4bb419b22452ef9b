// SPDX-License-Identifier: MIT
// Texture formats and views that not every GPU has, and the refusal of bad descriptions. Device
// memory is host memory here, so the host calls the fetch functions itself.
#include <hip/hip_fp16.h>

#include "test_common.h"

hipResourceDesc array_of(const hipChannelFormatDesc& format, hipExtent extent, unsigned flags,
                         const void* bytes, size_t size) {
  hipResourceDesc resource = {};
  HIPCHECK(hipMalloc3DArray(&resource.res.array.array, &format, extent, flags));
  memcpy(resource.res.array.array->data, bytes, size);
  return resource;
}

hipTextureObject_t texture_of(const hipResourceDesc& resource, const hipTextureDesc& sampling = {},
                              const hipResourceViewDesc* view = nullptr) {
  hipTextureObject_t texture = nullptr;
  HIPCHECK(hipCreateTextureObject(&texture, &resource, &sampling, view));
  return texture;
}

hipError_t creating(const hipResourceDesc& resource, const hipTextureDesc& sampling = {},
                    const hipResourceViewDesc* view = nullptr) {
  hipTextureObject_t texture = nullptr;
  return hipCreateTextureObject(&texture, &resource, &sampling, view);
}

void check_layers_and_views() {
  const float rows[] = {1, 2, 3, 4, 5, 6};
  const hipResourceDesc layers =
      array_of(hipCreateChannelDesc<float>(), {2, 0, 3}, hipArrayLayered, rows, sizeof rows);
  hipTextureObject_t whole = texture_of(layers);
  HIPASSERT(tex1DLayered<float>(whole, 1.5F, 1) == 4 && tex1DLayered<float>(whole, 0, 99) == 5);
  HIPASSERT(tex1DLayered<float>(whole, NAN, -1) == 1 &&
            tex1DLayeredLod<float>(whole, INFINITY, 0, 3) == 2);

  hipResourceViewDesc view = {hipResViewFormatUnsignedShort2, 2, 0, 3, 0, 0, 1, 1};
  HIPASSERT_EQ(tex1DLayered<ushort2>(texture_of(layers, {}, &view), 0, 2).y,
               __float_as_uint(3) >> 16);
  view.lastLayer = 3;
  HIPCHECK_ERROR(creating(layers, {}, &view), hipErrorInvalidValue);
  view = {hipResViewFormatFloat2, 2, 0, 3, 0, 0, 0, 0};
  HIPCHECK_ERROR(creating(layers, {}, &view), hipErrorInvalidValue);
  view.format = hipResViewFormatUnsignedBlockCompressed1;
  HIPCHECK_ERROR(creating(layers, {}, &view), hipErrorNotSupported);

  HIPCHECK(hipDestroyTextureObject(whole));
  HIPCHECK_ERROR(hipDestroyTextureObject(whole), hipErrorInvalidValue);
}

void check_formats() {
  hipTextureDesc sampling = {};
  sampling.addressMode[0] = hipAddressModeBorder;
  sampling.borderColor[0] = 10;
  sampling.filterMode = hipFilterModeLinear;
  const half halves[] = {2, 4};
  hipTextureObject_t blended = texture_of(
      array_of(hipCreateChannelDescHalf(), {2, 0, 0}, 0, halves, sizeof halves), sampling);
  HIPASSERT(tex1D<float>(blended, 1) == 3 && tex1D<float>(blended, 0) == 6 &&
            tex1D<float>(blended, 9) == 10);

  const uchar4 grey(128);
  const hipResourceDesc pixel =
      array_of(hipCreateChannelDesc<uchar4>(), {1, 0, 0}, 0, &grey, sizeof grey);
  HIPCHECK_ERROR(creating(pixel, sampling), hipErrorInvalidValue);
  sampling.readMode = hipReadModeNormalizedFloat;
  sampling.sRGB = 1;
  float4 colour;
  tex1D(&colour, texture_of(pixel, sampling), 0.5F);
  HIPASSERT_NEAR(colour.z, 0.21586, 1e-5);
  HIPASSERT_EQ(colour.w, 128 / 255.0F);
}

void check_memory_ranges() {
  char* memory = nullptr;
  HIPCHECK(hipMalloc(&memory, 1024));
  HIPCHECK(hipMemset(memory, 1, 1024));
  HIPCHECK(hipDeviceSynchronize());
  const hipChannelFormatDesc format = hipCreateChannelDesc<int>();
  hipResourceDesc resource = {hipResourceTypeLinear, {}};
  resource.res.linear = {memory, format, 16};
  hipTextureObject_t four = texture_of(resource);
  HIPASSERT(tex1Dfetch<int>(four, 3) == 0x01010101 && tex1Dfetch<int>(four, 4) == 0 &&
            tex1Dfetch<int>(four, -1) == 0);

  using Linear = decltype(resource.res.linear);
  for (const Linear& bad :
       {Linear{memory, format, 1028}, Linear{memory + 4, format, 16}, Linear{nullptr, format, 16},
        Linear{memory, format, 0}, Linear{memory, {}, 16}}) {
    resource.res.linear = bad;
    HIPCHECK_ERROR(creating(resource), hipErrorInvalidValue);
  }
  resource.resType = hipResourceTypePitch2D;
  using Plane = decltype(resource.res.pitch2D);
  for (const Plane& bad :
       {Plane{memory, format, 4, 5, 256}, Plane{memory, format, 65, 2, 256},
        Plane{memory, format, 4, 2, 20}, Plane{memory, format, 4, 3, size_t{1} << 63}}) {
    resource.res.pitch2D = bad;
    HIPCHECK_ERROR(creating(resource), hipErrorInvalidValue);
  }
}

int main() {
  check_layers_and_views();
  check_formats();
  check_memory_ranges();
  passed();
}
