// SPDX-License-Identifier: MIT
// When many threads call printf at once, every line appears once and whole. Threads print in any
// order, but the lines of one thread keep theirs.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include "buffers.h"
#include "captured_output.h"
#include "test_common.h"

using namespace hiplit;

constexpr unsigned kBlocks = 4, kThreads = 70, kTotal = kBlocks * kThreads;

// Threads print different numbers of lines, so that the lanes of a warp diverge.
__host__ __device__ unsigned line_count(unsigned thread) { return thread % 4; }

__global__ void print() {
  const unsigned thread = blockIdx.x * blockDim.x + threadIdx.x;
  for (unsigned line = 0; line < line_count(thread); ++line) {
    printf("%u is printing line %u of %u\n", thread, line, line_count(thread));
  }
}

int main(int argc, char** argv) {
  init(argc, argv);

  std::vector<char> output = captured_output([] {
    print<<<kBlocks, kThreads>>>();
    HIPCHECK(hipGetLastError());
    HIPCHECK(hipDeviceSynchronize());
  });

  std::vector<unsigned> lines_seen(kTotal, 0);
  for (char* line = strtok(output.data(), "\n"); line != nullptr; line = strtok(nullptr, "\n")) {
    const unsigned thread = strtoul(line, nullptr, 10);
    HIPASSERT_LT(thread, kTotal);
    char expected[64];
    snprintf(expected, sizeof expected, "%u is printing line %u of %u", thread,
             lines_seen[thread]++, line_count(thread));
    HIPASSERT_STREQ(line, expected);
  }
  HIPASSERT_ARRAY(lines_seen, generate(kTotal, [](unsigned thread) { return line_count(thread); }));
  passed();
}
