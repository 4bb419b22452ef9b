// SPDX-License-Identifier: MIT
// hipMemset3D and hipMemset3DAsync fill a box within a volume, and leave the rest of each row and
// each slice alone.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include "boxes.h"
#include "test_common.h"

using namespace hiplit;

struct Case {
  hipExtent volume, filled;
};
constexpr Case kCases[] = {
    {{1, 1, 1}, {1, 1, 1}},           {{512, 5, 3}, {512, 5, 3}},  // everything
    {{100, 5, 3}, {37, 5, 3}},                                     // part of each row
    {{512, 7, 3}, {512, 4, 3}},                                    // part of each slice
    {{100, 7, 6}, {99, 3, 5}},                                     // part of every dimension
    {{1100, 34, 33}, {1027, 33, 32}},                              // over 1 MiB
};

int main(int argc, char** argv) {
  init(argc, argv);
  hipStream_t stream = nullptr;
  HIPCHECK(hipStreamCreate(&stream));

  for (const auto& [volume, filled] : kCases) {
    hipPitchedPtr d_volume = {};
    HIPCHECK(hipMalloc3D(&d_volume, volume));
    const Place place = {d_volume.pitch, volume.height, volume.depth, 0, 0, 0};
    const Box box = {filled.width, filled.height, filled.depth, place, place};
    const auto* d_bytes = static_cast<unsigned char*>(d_volume.ptr);
    HIPASSERT_GE(d_volume.pitch, volume.width);
    HIPCHECK(hipMemset(d_volume.ptr, kPoison, place.bytes()));

    describe("hipMemset3D, %zu x %zu x %zu at pitch %zu", box.width, box.height, box.depth,
             place.pitch);
    HIPCHECK(hipMemset3D(d_volume, 0x9A, filled));
    HIPASSERT_ARRAY(download(d_bytes, place.bytes()), after_fill(box, 0x9A));

    describe("hipMemset3DAsync, %zu x %zu x %zu at pitch %zu", box.width, box.height, box.depth,
             place.pitch);
    HIPCHECK(hipMemset3DAsync(d_volume, 0x3B, filled, stream));
    HIPCHECK(hipStreamSynchronize(stream));
    HIPASSERT_ARRAY(download(d_bytes, place.bytes()), after_fill(box, 0x3B));

    HIPCHECK(hipFree(d_volume.ptr));
  }

  HIPCHECK(hipStreamDestroy(stream));
  passed();
}
