// SPDX-License-Identifier: MIT
// hipHostRegister lets kernels reach ordinary memory in place, at any alignment, until
// hipHostUnregister; neither changes its contents.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include "accounting.h"
#include "kernel_access.h"
#include "test_common.h"

using namespace hiplit;

constexpr size_t kSizes[] = {1, 4 * KiB, 64 * KiB + 1};
constexpr unsigned kFlags[] = {hipHostRegisterDefault, hipHostRegisterMapped,
                               hipHostRegisterPortable | hipHostRegisterMapped};

int main(int argc, char** argv) {
  const Options options = init(argc, argv);

  unsigned seed = 0;
  for (const size_t bytes : options.sizes_or(kSizes)) {
    for (const size_t offset : {0, 3}) {
      const Bytes data = pattern(bytes, ++seed);
      Buffer<> host(Memory::pageable, bytes, offset);

      // The same range each time: once unregistered, it can be registered again.
      for (const unsigned flags : kFlags) {
        describe("%zu bytes at offset %zu with flags 0x%x", bytes, offset, flags);
        host.write(data);
        HIPCHECK(hipHostRegister(host.data(), bytes, flags));
        HIPASSERT(is_known_to_hip(host.data() + bytes - 1));

        // The device's address for it need not be the host's.
        void* d_address = nullptr;
        HIPCHECK(hipHostGetDevicePointer(&d_address, host.data(), 0));
        HIPASSERT_NE(d_address, nullptr);
        invert_on_device(d_address, bytes);
        HIPCHECK(hipDeviceSynchronize());

        HIPCHECK(hipHostUnregister(host.data()));
        HIPASSERT(!is_known_to_hip(host.data()));
        HIPASSERT_ARRAY(host, inverted(data));
      }
    }
  }
  passed();
}
