// SPDX-License-Identifier: MIT
// hipPointerGetAttribute, one at a time, and hipDrvPointerGetAttributes, all at once, describe the
// allocation that an address lies in.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp
 * TEST: %t
 * REQUIRES: hipPointerGetAttribute && hipDrvPointerGetAttributes -- the calls under test
 * HIT_END
 */

#include "hip_versions.h"
#include "test_common.h"

using namespace hiplit;

constexpr size_t kBytes = 64 * KiB, kOffset = 1000;

struct Description {
  unsigned memory_type = 99;
  int device = -99;
  void* device_pointer = nullptr;
  void* start = nullptr;
  size_t size = 0;
  unsigned long long id = 0;
};

Description query(const void* address, bool all_at_once) {
  Description found;
  hipPointer_attribute attributes[] = {
      HIP_POINTER_ATTRIBUTE_MEMORY_TYPE,    HIP_POINTER_ATTRIBUTE_DEVICE_ORDINAL,
      HIP_POINTER_ATTRIBUTE_DEVICE_POINTER, HIP_POINTER_ATTRIBUTE_RANGE_START_ADDR,
      HIP_POINTER_ATTRIBUTE_BUFFER_ID,      HIP_POINTER_ATTRIBUTE_RANGE_SIZE};
  void* outputs[] = {&found.memory_type, &found.device, &found.device_pointer,
                     &found.start,       &found.id,     &found.size};
  constexpr unsigned kCount = sizeof outputs / sizeof outputs[0];
  if (all_at_once) {
    HIPCHECK(hipDrvPointerGetAttributes(kCount, attributes, outputs, to_device_ptr(address)));
  } else {
    for (unsigned i = 0; i < kCount; ++i) {
      HIPCHECK(hipPointerGetAttribute(outputs[i], attributes[i], to_device_ptr(address)));
    }
  }
  return found;
}

int main(int argc, char** argv) {
  const Options options = init(argc, argv);

  unsigned char *d_memory = nullptr, *pinned = nullptr;
  HIPCHECK(hipMalloc(&d_memory, kBytes));
  HIPCHECK(hipHostMalloc(&pinned, 2 * kBytes, hipHostMallocMapped));

  for (const bool all_at_once : {false, true}) {
    describe("%s", all_at_once ? "hipDrvPointerGetAttributes" : "hipPointerGetAttribute");
    const Description on_device = query(d_memory + kOffset, all_at_once);
    HIPASSERT_EQ(on_device.memory_type, kDriverDevice);
    HIPASSERT_EQ(on_device.device, options.device);
    HIPASSERT_EQ(on_device.device_pointer, d_memory + kOffset);
    HIPASSERT_EQ(on_device.start, d_memory);
    HIPASSERT_EQ(on_device.size, kBytes);
    HIPASSERT_EQ(on_device.id, query(d_memory, all_at_once).id);

    const Description on_host = query(pinned + kOffset, all_at_once);
    HIPASSERT_EQ(on_host.memory_type, kDriverHost);
    HIPASSERT_EQ(on_host.start, pinned);
    HIPASSERT_EQ(on_host.size, 2 * kBytes);
    HIPASSERT_NE(on_host.id, on_device.id);
  }

  HIPCHECK(hipHostFree(pinned));
  HIPCHECK(hipFree(d_memory));
  passed();
}
