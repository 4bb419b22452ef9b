// SPDX-License-Identifier: MIT
// Pool memory that one stream fills and another reads and frees never loses its data, at any
// release threshold: https://github.com/ROCm/rocm-systems/issues/10943

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include "pools.h"
#include "routes.h"
#include "test_common.h"

using namespace hiplit;

constexpr size_t kRounds = 200, kBytes = 64 * KiB;

// With no pool, the control: hipMalloc and hipFree.
void run_rounds(hipMemPool_t pool, const char* label) {
  hipStream_t producer = nullptr, consumer = nullptr;
  HIPCHECK(hipStreamCreateWithFlags(&producer, hipStreamNonBlocking));
  HIPCHECK(hipStreamCreateWithFlags(&consumer, hipStreamNonBlocking));
  hipEvent_t filled = nullptr;
  HIPCHECK(hipEventCreateWithFlags(&filled, hipEventDisableTiming));
  const Buffer<> source(Memory::pinned, pattern(kBytes + kRounds)), result(Memory::pinned, kBytes);

  for (size_t round = 0; round < kRounds; ++round) {
    describe("%s, round %zu", label, round);
    void* d_block = nullptr;
    HIPCHECK(pool ? hipMallocFromPoolAsync(&d_block, kBytes, pool, producer)
                  : hipMalloc(&d_block, kBytes));
    HIPCHECK(
        hipMemcpyAsync(d_block, source.data() + round, kBytes, hipMemcpyHostToDevice, producer));
    HIPCHECK(hipEventRecord(filled, producer));

    HIPCHECK(hipStreamWaitEvent(consumer, filled, 0));
    HIPCHECK(hipMemcpyAsync(result.data(), d_block, kBytes, hipMemcpyDeviceToHost, consumer));
    HIPCHECK(pool ? hipFreeAsync(d_block, consumer) : hipFree(d_block));
    HIPCHECK(hipStreamSynchronize(consumer));
    HIPASSERT_ARRAY(result, view(source.data() + round, kBytes));
  }

  HIPCHECK(hipEventDestroy(filled));
  HIPCHECK(hipStreamDestroy(consumer));
  HIPCHECK(hipStreamDestroy(producer));
}

int main(int argc, char** argv) {
  const Options options = init(argc, argv);

  require_pools();
  run_rounds(nullptr, "hipMalloc");

  for (const uint64_t threshold : {uint64_t{0}, UINT64_MAX}) {
    hipMemPool_t pool = create_pool(options.device, threshold);
    run_rounds(pool, threshold == 0 ? "a pool that keeps nothing" : "a pool that keeps everything");
    HIPCHECK(hipMemPoolDestroy(pool));
  }
  passed();
}
