// SPDX-License-Identifier: MIT
// In a kernel, memcpy and memset of no bytes load, run and write nothing, with and without
// optimisation. An optimiser deletes such calls, and so hides a compiler that mishandles them.
// Reported in https://github.com/CHIP-SPV/chipStar/issues/1634.

/* HIT_START
 * BUILD: %t_O0 %s ../../src/test_common.cpp HIPCC_OPTIONS -O0 NVCC_OPTIONS -G
 * BUILD: %t_O3 %s ../../src/test_common.cpp HIPCC_OPTIONS -O3
 * TEST: %t_O0
 * TEST: %t_O3
 * HIT_END
 */

#include "test_common.h"

// Copies to the start of a row of eight characters, and fills from its middle.
template <size_t Length>
__device__ void constant_length(char* row, const char* source) {
  memcpy(row, source, Length);
  memset(row + 4, '#', Length);
}

__global__ void write_rows(char* text, size_t zero, size_t three) {
  const char local[] = "abc";
  __shared__ char shared[4];
  memcpy(shared, local, sizeof shared);

  constant_length<0>(text, local);
  constant_length<0>(text, shared);
  constant_length<0>(shared, text);
  memcpy(text, local, zero);
  memset(text + 4, '#', zero);

  // Calls that do write show that the kernel ran.
  constant_length<1>(text + 8, local);
  constant_length<3>(text + 16, shared);
  memcpy(text + 24, shared, three);
  memset(text + 28, '#', three);
}

int main(int argc, char** argv) {
  hiplit::init(argc, argv);

  char text[] = ".......|.......|.......|.......|";
  char* d_text = nullptr;
  HIPCHECK(hipMalloc(&d_text, sizeof text));
  HIPCHECK(hipMemcpy(d_text, text, sizeof text, hipMemcpyHostToDevice));

  write_rows<<<1, 1>>>(d_text, 0, 3);
  HIPCHECK(hipGetLastError());

  HIPCHECK(hipMemcpy(text, d_text, sizeof text, hipMemcpyDeviceToHost));
  HIPASSERT_STREQ(text, ".......|a...#..|abc.###|abc.###|");
  HIPCHECK(hipFree(d_text));
  passed();
}
