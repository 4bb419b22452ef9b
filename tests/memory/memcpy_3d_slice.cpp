// SPDX-License-Identifier: MIT
// A thin slice of a hipMalloc3D volume lands in the right cells of a tightly packed host volume, at
// every position. Each side's offset needs its own pitch: https://github.com/ROCm/hip/issues/1790

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include "boxes.h"
#include "test_common.h"

using namespace hiplit;

constexpr size_t kSide = 4, kRowBytes = kSide * sizeof(int);
constexpr size_t kWidth = sizeof(int), kHeight = 3, kDepth = 3;

int main(int argc, char** argv) {
  init(argc, argv);
  hipPitchedPtr d_volume = {};
  HIPCHECK(hipMalloc3D(&d_volume, make_hipExtent(kRowBytes, kSide, kSide)));
  HIPASSERT_GE(d_volume.pitch, kRowBytes);
  const Bytes data = pattern(d_volume.pitch * kSide * kSide);
  HIPCHECK(hipMemcpy(d_volume.ptr, data.data(), data.size(), hipMemcpyHostToDevice));

  std::vector<hipPos> corners;
  for (size_t x = 0; x + kWidth <= kRowBytes; x += sizeof(int)) {
    for (size_t y = 0; y + kHeight <= kSide; ++y) {
      for (size_t z = 0; z + kDepth <= kSide; ++z) corners.push_back(make_hipPos(x, y, z));
    }
  }

  for (const Memory memory : {Memory::pageable, Memory::pinned}) {
    Buffer<> packed(memory, kRowBytes * kSide * kSide);
    for (const hipPos& from : corners) {
      for (const hipPos& to : corners) {
        describe("from (%zu, %zu, %zu) to (%zu, %zu, %zu) in %s memory", from.x, from.y, from.z,
                 to.x, to.y, to.z, name(memory));
        packed.poison();
        hipMemcpy3DParms copy = {};
        copy.srcPtr = d_volume;
        copy.srcPos = from;
        copy.dstPtr = make_hipPitchedPtr(packed.data(), kRowBytes, kRowBytes, kSide);
        copy.dstPos = to;
        copy.extent = make_hipExtent(kWidth, kHeight, kDepth);
        copy.kind = hipMemcpyDeviceToHost;
        HIPCHECK(hipMemcpy3D(&copy));

        const Box slice = {kWidth,
                           kHeight,
                           kDepth,
                           {d_volume.pitch, kSide, kSide, from.x, from.y, from.z},
                           {kRowBytes, kSide, kSide, to.x, to.y, to.z}};
        HIPASSERT_ARRAY(packed, after_copy(slice, data));
      }
    }
  }

  HIPCHECK(hipFree(d_volume.ptr));
  passed();
}
