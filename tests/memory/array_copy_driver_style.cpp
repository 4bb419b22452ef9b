// SPDX-License-Identifier: MIT
// hipMemcpyParam2D and hipDrvMemcpy3D, and their async forms, copy to and from positions in arrays
// from hipArrayCreate and hipArray3DCreate, counting bytes throughout.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * REQUIRES: hipArrayCreate && hipArray3DCreate && hipMemcpyParam2D && hipDrvMemcpy3D -- the calls under test
 * HIT_END
 */

#include "arrays.h"
#include "test_common.h"

using namespace hiplit;

constexpr Box kRectangle = {20, 4, 1, {32, 4, 1, 0, 0, 0}, {44, 9, 1, 12, 2, 0}};
constexpr Box kBox = {20, 4, 3, {32, 5, 3, 0, 0, 0}, {44, 9, 6, 12, 2, 1}};

// The two structures name these members alike. `in` and `out` hold any others.
template <typename Parameters, typename Copy>
void round_trip(DriverArray array, const Box& box, Parameters in, Parameters out, Copy copy) {
  const Bytes data = pattern(box.from.bytes());
  const Buffer<> result(Memory::pageable, data.size());
  write_array(to_runtime_array(array), box.to, poisoned(box.to.bytes()));

  in.srcMemoryType = out.dstMemoryType = kDriverHost;
  in.srcHost = data.data();
  out.dstHost = result.data();
  in.srcPitch = out.dstPitch = box.from.pitch;
  in.dstMemoryType = out.srcMemoryType = kDriverArray;
  in.dstArray = out.srcArray = array;
  in.dstXInBytes = out.srcXInBytes = box.to.x;
  in.dstY = out.srcY = box.to.y;
  in.WidthInBytes = out.WidthInBytes = box.width;
  in.Height = out.Height = box.height;
  HIPCHECK(copy(&in));
  HIPCHECK(copy(&out));
  HIPCHECK(hipDeviceSynchronize());

  const Bytes contents = after_copy(box, data);
  HIPASSERT_ARRAY(read_array(to_runtime_array(array), box.to), contents);
  HIPASSERT_ARRAY(result, after_copy(reversed(box), contents));
}

int main(int argc, char** argv) {
  init(argc, argv);
  require_arrays();

  describe("hipMemcpyParam2D");
  const HIP_ARRAY_DESCRIPTOR plane = {kRectangle.to.pitch / kElement, kRectangle.to.rows,
                                      HIP_AD_FORMAT_UNSIGNED_INT32, 1};
  DriverArray array = nullptr;
  HIPCHECK(hipArrayCreate(&array, &plane));
  round_trip(array, kRectangle, hip_Memcpy2D{}, hip_Memcpy2D{}, hipMemcpyParam2D);
  round_trip(array, kRectangle, hip_Memcpy2D{}, hip_Memcpy2D{},
             [](const hip_Memcpy2D* copy) { return hipMemcpyParam2DAsync(copy, nullptr); });
  HIPCHECK(hipArrayDestroy(array));

  describe("hipDrvMemcpy3D");
  const HIP_ARRAY3D_DESCRIPTOR volume = {
      kBox.to.pitch / kElement, kBox.to.rows, kBox.to.slices, HIP_AD_FORMAT_UNSIGNED_INT32, 1, 0};
  array = nullptr;
  HIPCHECK(hipArray3DCreate(&array, &volume));
  HIP_MEMCPY3D in = {}, out = {};
  in.srcHeight = out.dstHeight = kBox.from.rows;
  in.dstZ = out.srcZ = kBox.to.z;
  in.Depth = out.Depth = kBox.depth;
  round_trip(array, kBox, in, out, hipDrvMemcpy3D);
  round_trip(array, kBox, in, out,
             [](const HIP_MEMCPY3D* copy) { return hipDrvMemcpy3DAsync(copy, nullptr); });
  HIPCHECK(hipArrayDestroy(array));
  passed();
}
