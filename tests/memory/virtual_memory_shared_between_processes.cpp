// SPDX-License-Identifier: MIT
// A process that imports physical memory from a file descriptor maps, reads and writes the
// exporter's data.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * REQUIRES: hipMemExportToShareableHandle -- the call under test
 * HIT_END
 */

#include "child_process.h"
#include "kernel_access.h"
#include "test_common.h"
#include "virtual_memory.h"

using namespace hiplit;

constexpr hipMemAllocationHandleType kHandleType = hipMemHandleTypePosixFileDescriptor;

void import_and_invert(const ChildProcess& channel, int device) {
  describe("the importing process");
  int descriptor = -1;
  const auto bytes = channel.receive<size_t>(&descriptor);
  select_device(device);

  hipMemGenericAllocationHandle_t memory = {};
  HIPCHECK(hipMemImportFromShareableHandle(&memory, import_argument(descriptor), kHandleType));
  {
    const Mapping mapping(memory, bytes, device);
    HIPASSERT_ARRAY(download(mapping.data(), bytes), pattern(bytes));
    invert_on_device(mapping.data(), bytes);
  }
  HIPCHECK(hipMemRelease(memory));
}

int main(int argc, char** argv) {
  const Options options = parse_options(argc, argv);
  const ChildProcess child(
      [&](const ChildProcess& channel) { import_and_invert(channel, options.device); });
  select_device(options.device);
  require_virtual_memory();

  hipMemAllocationProp properties = allocation_properties(options.device);
  requested_handle_type(properties) = kHandleType;
  const size_t bytes = granule_bytes(properties);
  hipMemGenericAllocationHandle_t memory = {};
  const hipError_t status = hipMemCreate(&memory, bytes, &properties, 0);
  if (status == hipErrorNotSupported) skipped("the device cannot share memory by file descriptor");
  HIPCHECK(status);

  {
    const Mapping mapping(memory, bytes, options.device);
    const Bytes data = pattern(bytes);
    HIPCHECK(hipMemcpy(mapping.data(), data.data(), bytes, hipMemcpyHostToDevice));
    HIPCHECK(hipDeviceSynchronize());

    int descriptor = -1;
    HIPCHECK(hipMemExportToShareableHandle(&descriptor, memory, kHandleType, 0));
    child.send(bytes, descriptor);
    child.join();
    HIPASSERT_ARRAY(download(mapping.data(), bytes), inverted(data));
  }
  HIPCHECK(hipMemRelease(memory));
  passed();
}
