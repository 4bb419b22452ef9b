// SPDX-License-Identifier: MIT
// tex1Dfetch reads the elements of linear memory through a texture object, from the address that
// the object was given, for scalar and vector formats.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * REQUIRES: !gfx94* && !gfx95* -- these GPUs have no texture units
 * HIT_END
 */

#include "test_common.h"
#include "texture_check.h"

using namespace hiplit;

constexpr unsigned kCount = 1000;

template <typename T>
__global__ void fetch_all(T* output, hipTextureObject_t texture) {
  output[threadIdx.x] = tex1Dfetch<T>(texture, static_cast<int>(threadIdx.x));
}

template <typename T>
void check(const char* type, const std::vector<T>& elements) {
  describe("%s", type);
  const size_t bytes = kCount * sizeof(T);
  const size_t offset = device_attribute(hipDeviceAttributeTextureAlignment);
  char* d_memory = nullptr;
  HIPCHECK(hipMalloc(&d_memory, offset + bytes));
  HIPCHECK(hipMemcpy(d_memory + offset, elements.data(), bytes, hipMemcpyHostToDevice));

  hipResourceDesc resource = {};
  resource.resType = hipResourceTypeLinear;
  resource.res.linear.devPtr = d_memory + offset;
  resource.res.linear.desc = hipCreateChannelDesc<T>();
  resource.res.linear.sizeInBytes = bytes;
  const hipTextureDesc sampling = {};
  hipTextureObject_t texture = {};
  HIPCHECK(hipCreateTextureObject(&texture, &resource, &sampling, nullptr));

  const Buffer<T> d_output(Memory::device, kCount);
  fetch_all<<<1, kCount>>>(d_output.data(), texture);
  HIPCHECK(hipGetLastError());
  HIPASSERT_ARRAY(d_output, elements);

  HIPCHECK(hipDestroyTextureObject(texture));
  HIPCHECK(hipFree(d_memory));
}

int main(int argc, char** argv) {
  init(argc, argv);
  require_arrays();
  check("float", pattern<float>(kCount));
  check("short", pattern<short>(kCount));
  check("uchar4", pattern<uchar4>(kCount));
  check("int2", pattern<int2>(kCount));
  passed();
}
