// SPDX-License-Identifier: MIT
// hipHostMalloc gives memory that kernels reach in place, hipHostGetFlags returns the flags it was
// given, and hipHostFree takes it back.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include "accounting.h"
#include "kernel_access.h"
#include "test_common.h"

using namespace hiplit;

constexpr size_t kSizes[] = {1, 64 * KiB + 1};
constexpr unsigned kFlags[] = {hipHostMallocDefault,
                               hipHostMallocPortable,
                               hipHostMallocMapped,
                               hipHostMallocWriteCombined,
                               hipHostMallocPortable | hipHostMallocMapped,
                               hipHostMallocMapped | hipHostMallocCoherent,
                               hipHostMallocMapped | hipHostMallocNonCoherent};

int main(int argc, char** argv) {
  const Options options = init(argc, argv);

  for (const size_t bytes : options.sizes_or(kSizes)) {
    for (const unsigned flags : kFlags) {
      describe("%zu bytes with flags 0x%x", bytes, flags);
      unsigned char* host = nullptr;
      HIPCHECK(hipHostMalloc(&host, bytes, flags));

      // CUDA maps all pinned memory, and says so whether or not it was asked to.
      unsigned reported = ~0U;
      HIPCHECK(hipHostGetFlags(&reported, host));
      HIPASSERT_EQ(reported & flags, flags);
      HIPASSERT_EQ(reported | hipHostMallocMapped, flags | hipHostMallocMapped);

      for (const size_t offset : {size_t{0}, bytes / 2}) {
        void* d_address = nullptr;
        HIPCHECK(hipHostGetDevicePointer(&d_address, host + offset, 0));
        check_shared_with_host(host + offset, d_address, bytes - offset);
      }

      HIPASSERT(is_known_to_hip(host + bytes - 1));
      HIPCHECK(hipHostFree(host));
      HIPASSERT(!is_known_to_hip(host));
    }
  }
  passed();
}
