// SPDX-License-Identifier: MIT
// A trace of allocations and frees that works with hipMalloc works with hipMallocAsync too, from a
// single byte up, and live blocks keep their data: https://github.com/ROCm/hip/issues/3775

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include "kernel_access.h"
#include "pools.h"
#include "test_common.h"

using namespace hiplit;

constexpr size_t kSteps = 48, kSlots = 5;
constexpr size_t kSizes[] = {1, 100, 4 * KiB, 33, 2 * MiB + 1, 64 * KiB + 1, 512, 300 * KiB};

int main(int argc, char** argv) {
  init(argc, argv);
  require_pools();
  hipStream_t stream = nullptr;
  HIPCHECK(hipStreamCreate(&stream));
  const Bytes data = pattern(2 * MiB + 1 + kSteps);

  for (const bool pooled : {true, false}) {
    struct Block {
      unsigned char* d_memory;
      size_t bytes, step;
    } slots[kSlots] = {};
    const auto check_and_free = [&](const Block& block) {
      if (block.bytes == 0) return;
      HIPASSERT_ARRAY(download(block.d_memory, block.bytes), view(&data[block.step], block.bytes));
      HIPCHECK(pooled ? hipFreeAsync(block.d_memory, stream) : hipFree(block.d_memory));
      HIPCHECK(hipStreamSynchronize(stream));
    };

    for (size_t step = 0; step < kSteps; ++step) {
      describe("%s, step %zu", pooled ? "hipMallocAsync" : "hipMalloc", step);
      // Uneven lifetimes leave holes for later blocks to fill.
      Block& block = slots[(step * step / 3) % kSlots];
      check_and_free(block);

      const size_t bytes = kSizes[step % std::size(kSizes)];
      void* d_memory = nullptr;
      HIPCHECK(pooled ? hipMallocAsync(&d_memory, bytes, stream) : hipMalloc(&d_memory, bytes));
      if (step < std::size(kSizes)) check_device_memory(d_memory, bytes, stream);
      HIPCHECK(hipMemcpyAsync(d_memory, &data[step], bytes, hipMemcpyHostToDevice, stream));
      HIPCHECK(hipStreamSynchronize(stream));
      block = {static_cast<unsigned char*>(d_memory), bytes, step};
    }
    for (const Block& block : slots) check_and_free(block);
  }

  HIPCHECK(hipStreamDestroy(stream));
  passed();
}
