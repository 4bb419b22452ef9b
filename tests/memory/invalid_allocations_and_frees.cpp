// SPDX-License-Identifier: MIT
// Allocating with nowhere to put the result, or releasing memory that HIP never had, is refused and
// does no harm.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include "kernel_access.h"
#include "test_common.h"

using namespace hiplit;

constexpr size_t kBytes = 4 * KiB;

int main(int argc, char** argv) {
  init(argc, argv);
  const Buffer<> d_bystander(Memory::device, kBytes);
  const Buffer<> ordinary(Memory::pageable, kBytes);
  void** const nowhere = nullptr;
  size_t pitch = 0;

  HIPCHECK_ERROR(hipMalloc(nowhere, kBytes), hipErrorInvalidValue);
  HIPCHECK_ERROR(hipHostMalloc(nowhere, kBytes, hipHostMallocDefault), hipErrorInvalidValue);
  HIPCHECK_ERROR(hipMallocPitch(nowhere, &pitch, kBytes, 2), hipErrorInvalidValue);
  HIPCHECK_ERROR(hipHostRegister(nullptr, kBytes, hipHostRegisterDefault), hipErrorInvalidValue);

  // HIP documents the first code, and runtimes return the second.
  HIPCHECK_ERROR(hipFree(ordinary.data()), hipErrorInvalidDevicePointer, hipErrorInvalidValue);
  HIPCHECK_ERROR(hipHostFree(ordinary.data()), hipErrorInvalidValue);
  HIPCHECK_ERROR(hipHostUnregister(ordinary.data()), hipErrorHostMemoryNotRegistered,
                 hipErrorInvalidValue);

  HIPASSERT_ARRAY(ordinary, poisoned(kBytes));
  check_device_memory(d_bystander.data(), kBytes);
  passed();
}
