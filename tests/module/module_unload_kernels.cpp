// SPDX-License-Identifier: MIT
// A code object large enough for a leak of it to show.

#include <hip/hip_runtime.h>

constexpr unsigned kWords = 1 << 20, kWordsInPage = 1024;

extern "C" {

__device__ int ballast[kWords];

// Touches every page of the ballast, and adds the number of calls so far to `*value`.
__global__ void count_calls(int* value) {
  for (unsigned i = 0; i < kWords; i += kWordsInPage) ++ballast[i];
  *value += ballast[0];
}
}
