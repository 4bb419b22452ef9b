// SPDX-License-Identifier: MIT
// A question about memory that HIP never had, or advice on it, is refused.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include "buffers.h"
#include "managed.h"
#include "test_common.h"

using namespace hiplit;

int main(int argc, char** argv) {
  const Options options = init(argc, argv);
  const Buffer<> ordinary(Memory::pageable, KiB);

  void* d_address = nullptr;
  unsigned flags = 0;
  hipDeviceptr_t base = {};
  size_t bytes = 0;
  HIPCHECK_FAILS(hipHostGetDevicePointer(&d_address, nullptr, 0));
  HIPCHECK_FAILS(hipHostGetFlags(&flags, ordinary.data()));
  HIPCHECK_FAILS(hipMemGetAddressRange(&base, &bytes, ordinary.device_ptr()));

  if (device_attribute(hipDeviceAttributeManagedMemory) != 0) {
    HIPCHECK_FAILS(hipMemAdvise(nullptr, kPart, hipMemAdviseSetReadMostly, options.device));
    HIPCHECK_FAILS(hipMemPrefetchAsync(nullptr, kPart, options.device, nullptr));
  }
  passed();
}
