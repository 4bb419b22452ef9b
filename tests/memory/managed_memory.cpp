// SPDX-License-Identifier: MIT
// The host and kernels take turns on hipMallocManaged memory through one pointer, until hipFree
// takes it back.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include "accounting.h"
#include "kernel_access.h"
#include "managed.h"
#include "test_common.h"

using namespace hiplit;

constexpr size_t kSizes[] = {1, 4 * KiB, 64 * KiB + 1, 2 * MiB + 1};

int main(int argc, char** argv) {
  const Options options = init(argc, argv);

  require_managed_memory();

  for (const size_t bytes : options.sizes_or(kSizes)) {
    describe("%zu bytes", bytes);
    unsigned char* managed = nullptr;
    HIPCHECK(hipMallocManaged(&managed, bytes, hipMemAttachGlobal));

    // The second turn would show a stale copy left on either side by the first.
    check_shared_with_host(managed, managed, bytes);
    check_shared_with_host(managed, managed, bytes);

    HIPASSERT(is_known_to_hip(managed + bytes - 1));
    HIPCHECK(hipFree(managed));
    HIPASSERT(!is_known_to_hip(managed));
  }

  describe("flags that are not allowed");
  void* refused = nullptr;
  HIPCHECK_ERROR(hipMallocManaged(&refused, 4 * KiB, hipMemAttachGlobal | hipMemAttachHost),
                 hipErrorInvalidValue);
  passed();
}
