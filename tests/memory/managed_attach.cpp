// SPDX-License-Identifier: MIT
// Managed memory keeps its contents while hipStreamAttachMemAsync hands it from the host to a
// stream, to all streams, and back.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * REQUIRES: hipStreamAttachMemAsync -- the call under test
 * HIT_END
 */

#include "kernel_access.h"
#include "managed.h"
#include "test_common.h"

using namespace hiplit;

constexpr size_t kBytes = 64 * KiB;

int main(int argc, char** argv) {
  init(argc, argv);
  require_managed_memory();
  hipStream_t stream = nullptr;
  HIPCHECK(hipStreamCreate(&stream));

  unsigned char* managed = nullptr;
  HIPCHECK(hipMallocManaged(&managed, kBytes, hipMemAttachHost));
  HIPASSERT_NE(managed, nullptr);
  // The NVIDIA headers declare the parameter with this type. AMD's accept it too.
  auto* range = reinterpret_cast<hipDeviceptr_t*>(managed);

  for (const unsigned flags : {hipMemAttachSingle, hipMemAttachGlobal}) {
    describe("flags 0x%x", flags);
    const Bytes data = pattern(kBytes, flags);
    memcpy(managed, data.data(), kBytes);

    // A length of zero means the whole allocation.
    HIPCHECK(hipStreamAttachMemAsync(stream, range, 0, flags));
    invert_on_device(managed, kBytes, stream);
    HIPCHECK(hipStreamAttachMemAsync(stream, range, kBytes, hipMemAttachHost));
    HIPCHECK(hipStreamSynchronize(stream));
    HIPASSERT_ARRAY(view(managed, kBytes), inverted(data));
  }

  describe("no memory");
  HIPCHECK_ERROR(hipStreamAttachMemAsync(stream, nullptr, 0, hipMemAttachGlobal),
                 hipErrorInvalidValue);

  HIPCHECK(hipFree(managed));
  HIPCHECK(hipStreamDestroy(stream));
  passed();
}
