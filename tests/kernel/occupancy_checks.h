// SPDX-License-Identifier: MIT
// What the occupancy functions must say of a kernel that needs hardly any registers.
#pragma once

#include "test_common.h"

// `active_blocks(threads, shared_bytes)` returns the blocks that fit on one multiprocessor.
template <typename ActiveBlocks>
void check_active_blocks(ActiveBlocks active_blocks) {
  using namespace hiplit;
  const int max_threads = device_attribute(hipDeviceAttributeMaxThreadsPerBlock);
  const int resident_threads = device_attribute(hipDeviceAttributeMaxThreadsPerMultiProcessor);
  const int max_shared = device_attribute(hipDeviceAttributeMaxSharedMemoryPerBlock);
  const int resident_shared = device_attribute(hipDeviceAttributeMaxSharedMemoryPerMultiprocessor);

  for (int threads = 64; threads <= max_threads; threads *= 2) {
    describe("blocks of %d threads", threads);
    const int blocks = active_blocks(threads, 0);
    HIPASSERT_GE(blocks, 1);
    HIPASSERT_LE(blocks * threads, resident_threads);
    // Smaller blocks may run into a limit on the number of blocks first.
    if (threads >= 256) HIPASSERT_GT(2 * blocks * threads, resident_threads);
  }

  const int without_shared = active_blocks(64, 0);
  int previous = without_shared;
  for (const int bytes : {max_shared / 8, max_shared / 2, max_shared}) {
    describe("%d bytes of shared memory", bytes);
    const int blocks = active_blocks(64, bytes);
    HIPASSERT_GE(blocks, 1);
    HIPASSERT_LE(blocks, previous);
    HIPASSERT_LE(blocks * bytes, resident_shared);
    previous = blocks;
  }
  HIPASSERT_LT(previous, without_shared);
}

struct Suggestion {
  int blocks = -1, threads = -1;
};

// `suggest(shared_bytes, thread_limit)` returns a Suggestion. Its grid must just fill the device.
template <typename Suggest, typename ActiveBlocks>
void check_suggestions(Suggest suggest, ActiveBlocks active_blocks) {
  using namespace hiplit;
  const int max_threads = device_attribute(hipDeviceAttributeMaxThreadsPerBlock);
  const int multiprocessors = device_attribute(hipDeviceAttributeMultiprocessorCount);

  for (const int bytes : {0, device_attribute(hipDeviceAttributeMaxSharedMemoryPerBlock)}) {
    for (const int limit : {0, 128, 256}) {
      describe("%d bytes of shared memory, limit %d", bytes, limit);
      const Suggestion suggestion = suggest(bytes, limit);
      HIPASSERT_GT(suggestion.threads, 0);
      HIPASSERT_LE(suggestion.threads, limit != 0 ? limit : max_threads);
      const int blocks = active_blocks(suggestion.threads, bytes);
      HIPASSERT_EQ(suggestion.blocks, blocks * multiprocessors);
      HIPASSERT_GE(blocks * suggestion.threads, active_blocks(128, bytes) * 128 / 2);
    }
  }
}
