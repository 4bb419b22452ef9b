// SPDX-License-Identifier: MIT
// Copies of about 4 GiB arrive whole, to and from pinned and pageable memory and within the device.
// A size held in 32 bits would cut them short: https://github.com/ROCm/hip/issues/3716

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * TAGS: large exclusive
 * TIMEOUT: 600
 * HIT_END
 */

#include "routes.h"
#include "test_common.h"

using namespace hiplit;

constexpr size_t kSizes[] = {4 * GiB - 4096, 4 * GiB - 4095, 4 * GiB, 4 * GiB + 1};
constexpr size_t kCapacity = 4 * GiB + 4096;

int main(int argc, char** argv) {
  init(argc, argv);
  size_t free_bytes = 0, total_bytes = 0;
  HIPCHECK(hipMemGetInfo(&free_bytes, &total_bytes));
  if (free_bytes < 2 * kCapacity + GiB) skipped("needs 9 GiB of free device memory");

  const Bytes data = pattern(kCapacity);
  Buffer<> d_first(Memory::device, kCapacity), d_second(Memory::device, kCapacity);

  for (const Memory memory : {Memory::pinned, Memory::pageable}) {
    Buffer<> host(memory, kCapacity);
    for (const size_t bytes : kSizes) {
      describe("%zu bytes, through %s memory", bytes, name(memory));
      d_first.poison();
      d_second.poison();
      memcpy(host.data(), data.data(), kCapacity);

      HIPCHECK(hipMemcpy(d_first.data(), host.data(), bytes, hipMemcpyHostToDevice));
      HIPCHECK(hipMemcpy(d_second.data(), d_first.data(), bytes, hipMemcpyDeviceToDevice));
      host.poison();
      HIPCHECK(hipMemcpy(host.data(), d_second.data(), bytes, hipMemcpyDeviceToHost));

      HIPASSERT_ARRAY(view(host.data(), bytes), view(data.data(), bytes));
      const Bytes untouched = poisoned(kCapacity - bytes);
      HIPASSERT_ARRAY(view(host.data() + bytes, untouched.size()), untouched);
      HIPASSERT_ARRAY(download(d_first.data() + bytes, untouched.size()), untouched);
      HIPASSERT_ARRAY(download(d_second.data() + bytes, untouched.size()), untouched);
    }
  }
  passed();
}
