// SPDX-License-Identifier: MIT
// A launch returns before its kernel runs, having copied the arguments: the host may change them at
// once, however many launches are waiting.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include "buffers.h"
#include "stream_hold.h"
#include "test_common.h"

using namespace hiplit;

struct Entry {
  unsigned index;
  unsigned value;
};

__global__ void store(unsigned* table, Entry entry) { table[entry.index] = entry.value; }

int main(int argc, char** argv) {
  init(argc, argv);

  const std::vector<unsigned> values = pattern<unsigned>(100);
  const Buffer<unsigned> table(Memory::pinned, values.size());
  hipStream_t stream = nullptr;
  HIPCHECK(hipStreamCreate(&stream));

  // The first launch of a kernel may wait for the device while its code is loaded.
  store<<<1, 1, 0, stream>>>(table.data(), Entry{0, 0});
  HIPCHECK(hipGetLastError());
  HIPCHECK(hipStreamSynchronize(stream));
  const std::vector<unsigned> before = table.read();

  StreamHold hold(stream);
  unsigned* destination = table.data();
  Entry entry = {};
  void* arguments[] = {&destination, &entry};
  for (unsigned i = 0; i < values.size(); ++i) {
    entry = {i, values[i]};
    HIPCHECK(hipLaunchKernel(reinterpret_cast<const void*>(store), dim3(1), dim3(1), arguments, 0,
                             stream));
  }
  entry = {0, 0};
  StreamHold::let_others_run();
  HIPASSERT_ARRAY(table, before);

  hold.release();
  HIPCHECK(hipStreamSynchronize(stream));
  HIPASSERT_ARRAY(table, values);

  HIPCHECK(hipStreamDestroy(stream));
  passed();
}
