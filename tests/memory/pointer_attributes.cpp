// SPDX-License-Identifier: MIT
// hipPointerGetAttributes tells the kinds of memory apart, on every device and at any address
// within an allocation.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include "accounting.h"
#include "hip_versions.h"
#include "routes.h"
#include "test_common.h"

using namespace hiplit;

constexpr size_t kBytes = 4 * KiB + 1;

void check_address(Memory memory, unsigned char* address, int device) {
  if (memory == Memory::pageable) {
    HIPASSERT(!is_known_to_hip(address));
    return;
  }
  hipPointerAttribute_t attributes = poisoned<hipPointerAttribute_t>(1)[0];
  HIPCHECK(hipPointerGetAttributes(&attributes, address));
  HIPASSERT_EQ(is_managed(attributes), memory == Memory::managed);

  if (memory == Memory::device) {
    HIPASSERT_EQ(memory_type(attributes), hipMemoryTypeDevice);
    HIPASSERT_EQ(attributes.device, device);
    HIPASSERT_EQ(attributes.devicePointer, address);
  } else if (memory == Memory::managed) {
    HIPASSERT_EQ(attributes.devicePointer, address);
  } else {
    void* d_address = nullptr;
    HIPCHECK(hipHostGetDevicePointer(&d_address, address, 0));
    HIPASSERT_EQ(memory_type(attributes), hipMemoryTypeHost);
    HIPASSERT_EQ(attributes.hostPointer, address);
    HIPASSERT_EQ(attributes.devicePointer, d_address);
  }
}

int main(int argc, char** argv) {
  const Options options = init(argc, argv);

  int devices = 0;
  HIPCHECK(hipGetDeviceCount(&devices));
  HIPASSERT_GE(devices, 1);

  for (int device = 0; device < devices; ++device) {
    for (const Memory memory : memory_kinds()) {
      HIPCHECK(hipSetDevice(device));
      const Buffer<> buffer(memory, kBytes);
      // The answer names the device that owns the memory, not the current one.
      if (memory == Memory::device) HIPCHECK(hipSetDevice(options.device));
      for (const size_t offset : {size_t{0}, size_t{77}, kBytes - 1}) {
        describe("byte %zu of %s memory from device %d", offset, name(memory), device);
        check_address(memory, buffer.data() + offset, device);
      }
    }
  }
  passed();
}
