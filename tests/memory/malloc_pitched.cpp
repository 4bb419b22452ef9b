// SPDX-License-Identifier: MIT
// hipMallocPitch, hipMemAllocPitch and hipMalloc3D give aligned rows at least as wide as asked, and
// room for all of them.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include "hip_versions.h"
#include "kernel_access.h"
#include "test_common.h"

using namespace hiplit;

constexpr hipExtent kExtents[] = {{1, 1, 1}, {100, 7, 3}, {512, 3, 2}, {513, 64, 5}, {4099, 2, 9}};
constexpr size_t kElementBytes = 16;

void check_rows(void* d_rows, size_t pitch, size_t width, size_t rows) {
  HIPASSERT_GE(pitch, width);
  HIPASSERT_EQ(pitch % kElementBytes, 0);
  hipDeviceptr_t base = {};
  size_t allocated = 0;
  HIPCHECK(hipMemGetAddressRange(&base, &allocated, to_device_ptr(d_rows)));
  HIPASSERT_GE(allocated, pitch * rows);
  check_device_memory(d_rows, pitch * rows);
}

int main(int argc, char** argv) {
  init(argc, argv);
  for (const hipExtent& extent : kExtents) {
    describe("hipMallocPitch, %zu x %zu", extent.width, extent.height);
    void* d_rows = nullptr;
    size_t pitch = 0;
    HIPCHECK(hipMallocPitch(&d_rows, &pitch, extent.width, extent.height));
    check_rows(d_rows, pitch, extent.width, extent.height);
    HIPCHECK(hipFree(d_rows));

    describe("hipMemAllocPitch, %zu x %zu", extent.width, extent.height);
    hipDeviceptr_t d_address = {};
    pitch = 0;
    HIPCHECK(hipMemAllocPitch(&d_address, &pitch, extent.width, extent.height, kElementBytes));
    check_rows(to_pointer(d_address), pitch, extent.width, extent.height);
    HIPCHECK(hipFree(to_pointer(d_address)));

    describe("hipMalloc3D, %zu x %zu x %zu", extent.width, extent.height, extent.depth);
    hipPitchedPtr d_volume = {};
    HIPCHECK(hipMalloc3D(&d_volume, extent));
    HIPASSERT_EQ(d_volume.xsize, extent.width);
    HIPASSERT_EQ(d_volume.ysize, extent.height);
    check_rows(d_volume.ptr, d_volume.pitch, extent.width, extent.height * extent.depth);
    HIPCHECK(hipFree(d_volume.ptr));
  }
  passed();
}
