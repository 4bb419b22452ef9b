// SPDX-License-Identifier: MIT
// hipFree and hipHostFree wait for queued work, so a copy that still needs the memory gets its
// data.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include "routes.h"
#include "stream_hold.h"
#include "test_common.h"

using namespace hiplit;

constexpr size_t kBytes = 4 * MiB;

int main(int argc, char** argv) {
  init(argc, argv);
  hipStream_t stream = nullptr;
  HIPCHECK(hipStreamCreateWithFlags(&stream, hipStreamNonBlocking));

  for (const bool on_device : {true, false}) {
    describe("%s", on_device ? "hipFree" : "hipHostFree");
    const Bytes data = pattern(kBytes, on_device);
    const Buffer<> d_result(Memory::device, kBytes);
    void* source = nullptr;
    HIPCHECK(on_device ? hipMalloc(&source, kBytes)
                       : hipHostMalloc(&source, kBytes, hipHostMallocDefault));
    HIPCHECK(hipMemcpy(source, data.data(), kBytes, hipMemcpyDefault));
    HIPCHECK(hipDeviceSynchronize());

    StreamHold hold(stream);
    HIPCHECK(hipMemcpyAsync(d_result.data(), source, kBytes, hipMemcpyDefault, stream));
    hold.release_soon();
    HIPCHECK(on_device ? hipFree(source) : hipHostFree(source));
    HIPASSERT(hold.released());

    HIPCHECK(hipStreamSynchronize(stream));
    HIPASSERT_ARRAY(d_result, data);
  }

  HIPCHECK(hipStreamDestroy(stream));
  passed();
}
