// SPDX-License-Identifier: MIT
// A vector type holds its elements in order with no padding, the same on the host and the device,
// as a kernel argument and in memory.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include "buffers.h"
#include "test_common.h"

using namespace hiplit;

static_assert(sizeof(char3) == 3 && sizeof(short3) == 6 && sizeof(float3) == 12 &&
              sizeof(double3) == 24);
static_assert(alignof(char4) == 4 && alignof(float2) == 8 && alignof(float4) == 16 &&
              alignof(double2) == 16);

constexpr unsigned kVectors = 100;

__device__ uchar4 rotate(uchar4 v) { return make_uchar4(v.y, v.z, v.w, v.x); }
__device__ short3 rotate(short3 v) { return make_short3(v.y, v.z, v.x); }
__device__ uint2 rotate(uint2 v) { return make_uint2(v.y, v.x); }
__device__ float3 rotate(float3 v) { return make_float3(v.y, v.z, v.x); }
__device__ float4 rotate(float4 v) { return make_float4(v.y, v.z, v.w, v.x); }
__device__ double2 rotate(double2 v) { return make_double2(v.y, v.x); }

// The char puts the next argument at an offset that only its alignment decides.
template <typename Vector>
__global__ void rotate_all(Vector* vectors, char /*padding*/, Vector first) {
  vectors[threadIdx.x] = rotate(threadIdx.x == 0 ? first : vectors[threadIdx.x]);
}

template <typename Vector, typename Element, size_t Rank>
void check(const char* type) {
  static_assert(sizeof(Vector) == Rank * sizeof(Element));
  describe("%s", type);
  std::vector<Element> elements = pattern<Element>(kVectors * Rank);
  const std::vector<Element> expected =
      generate(elements.size(), [&](size_t i) { return elements[i - i % Rank + (i + 1) % Rank]; });

  // The first vector reaches the kernel only as an argument.
  Vector first;
  memcpy(static_cast<void*>(&first), elements.data(), sizeof first);
  memset(elements.data(), 0, sizeof first);
  const Buffer<Element> d_elements(Memory::device, elements);
  rotate_all<<<1, kVectors>>>(reinterpret_cast<Vector*>(d_elements.data()), 'x', first);
  HIPCHECK(hipGetLastError());
  HIPASSERT_ARRAY(d_elements, expected);
}

int main(int argc, char** argv) {
  init(argc, argv);
  check<uchar4, unsigned char, 4>("uchar4");
  check<short3, short, 3>("short3");
  check<uint2, unsigned, 2>("uint2");
  check<float3, float, 3>("float3");
  check<float4, float, 4>("float4");
  check<double2, double, 2>("double2");
  passed();
}
