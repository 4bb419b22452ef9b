// SPDX-License-Identifier: MIT
// A process that opens an IPC memory handle reads and writes the exporter's allocation, which
// outlives the closing of the handle.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * REQUIRES: hipIpcGetMemHandle -- the call under test
 * HIT_END
 */

#include "accounting.h"
#include "child_process.h"
#include "kernel_access.h"
#include "test_common.h"

using namespace hiplit;

// Runtimes carve small allocations out of larger blocks, and must share the right part.
constexpr size_t kSizes[] = {4 * KiB, 4 * KiB, 2 * MiB + 1};

void open_and_invert(const ChildProcess& channel, int device) {
  unsigned seed = 0;
  for (const size_t bytes : kSizes) {
    describe("the importing process, %zu bytes", bytes);
    const auto handle = channel.receive<hipIpcMemHandle_t>();
    select_device(device);
    void* d_memory = nullptr;
    HIPCHECK(hipIpcOpenMemHandle(&d_memory, handle, hipIpcMemLazyEnablePeerAccess));
    HIPASSERT_ARRAY(download(static_cast<unsigned char*>(d_memory), bytes), pattern(bytes, ++seed));
    invert_on_device(d_memory, bytes);
    HIPCHECK(hipDeviceSynchronize());

    HIPASSERT(is_known_to_hip(d_memory));
    HIPCHECK(hipIpcCloseMemHandle(d_memory));
    HIPASSERT(!is_known_to_hip(d_memory));
  }
}

int main(int argc, char** argv) {
  const Options options = parse_options(argc, argv);
  const ChildProcess child(
      [&](const ChildProcess& channel) { open_and_invert(channel, options.device); });
  select_device(options.device);

  std::vector<unsigned char*> d_blocks;
  for (const size_t bytes : kSizes) {
    unsigned char* d_block = nullptr;
    HIPCHECK(hipMalloc(&d_block, bytes));
    d_blocks.push_back(d_block);
    HIPCHECK(
        hipMemcpy(d_block, pattern(bytes, d_blocks.size()).data(), bytes, hipMemcpyHostToDevice));
    HIPCHECK(hipDeviceSynchronize());

    hipIpcMemHandle_t handle = {};
    HIPCHECK(hipIpcGetMemHandle(&handle, d_block));
    child.send(handle);
  }
  child.join();

  for (size_t i = 0; i < d_blocks.size(); ++i) {
    describe("the exporting process, %zu bytes", kSizes[i]);
    HIPASSERT_ARRAY(download(d_blocks[i], kSizes[i]), inverted(pattern(kSizes[i], i + 1)));
    HIPCHECK(hipFree(d_blocks[i]));
  }
  passed();
}
