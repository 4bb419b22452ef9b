// SPDX-License-Identifier: MIT
// hipGetDeviceProperties and hipDeviceGetAttribute agree on every device.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp
 * TEST: %t
 * HIT_END
 */

#include "hip_versions.h"
#include "stream_helpers.h"
#include "test_common.h"

using namespace hiplit;

#define CHECK_AGREES(member, attribute) \
  HIPASSERT_EQ(device_attribute(hipDeviceAttribute##attribute), properties.member)

int main(int argc, char** argv) {
  const Options options = init(argc, argv);

  for (int device = 0; device < count_devices(); ++device) {
    describe("device %d", device);
    hipDeviceProp_t properties;
    memset(&properties, 0x7F, sizeof properties);
    // Ask from another device where there is one, to show that the argument counts.
    HIPCHECK(hipSetDevice(options.device));
    HIPCHECK(hipGetDeviceProperties(&properties, device));
    int bus = -1;
    HIPCHECK(hipDeviceGetAttribute(&bus, hipDeviceAttributePciBusId, device));
    HIPASSERT_EQ(bus, properties.pciBusID);

    HIPCHECK(hipSetDevice(device));
    CHECK_AGREES(warpSize, WarpSize);
    CHECK_AGREES(maxThreadsPerBlock, MaxThreadsPerBlock);
    CHECK_AGREES(maxThreadsDim[0], MaxBlockDimX);
    CHECK_AGREES(maxThreadsDim[1], MaxBlockDimY);
    CHECK_AGREES(maxThreadsDim[2], MaxBlockDimZ);
    CHECK_AGREES(maxGridSize[0], MaxGridDimX);
    CHECK_AGREES(maxGridSize[1], MaxGridDimY);
    CHECK_AGREES(maxGridSize[2], MaxGridDimZ);
    CHECK_AGREES(sharedMemPerBlock, MaxSharedMemoryPerBlock);
    CHECK_AGREES(regsPerBlock, MaxRegistersPerBlock);
    CHECK_AGREES(multiProcessorCount, MultiprocessorCount);
    CHECK_AGREES(maxThreadsPerMultiProcessor, MaxThreadsPerMultiProcessor);
    CHECK_AGREES(clockRate, ClockRate);
    CHECK_AGREES(memoryClockRate, MemoryClockRate);
    CHECK_AGREES(memoryBusWidth, MemoryBusWidth);
    CHECK_AGREES(l2CacheSize, L2CacheSize);
    CHECK_AGREES(major, ComputeCapabilityMajor);
    CHECK_AGREES(minor, ComputeCapabilityMinor);
    CHECK_AGREES(computeMode, ComputeMode);
    CHECK_AGREES(concurrentKernels, ConcurrentKernels);
    CHECK_AGREES(cooperativeLaunch, CooperativeLaunch);
    CHECK_AGREES(canMapHostMemory, CanMapHostMemory);
    CHECK_AGREES(integrated, Integrated);
    CHECK_AGREES(pciBusID, PciBusId);
    CHECK_AGREES(pciDeviceID, PciDeviceId);
    CHECK_AGREES(textureAlignment, TextureAlignment);
    if (kPropertiesHaveManagedMemory) CHECK_AGREES(managedMemory, ManagedMemory);
  }
  passed();
}
