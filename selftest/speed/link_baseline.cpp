// SPDX-License-Identifier: MIT
// A baseline for host_link that shares no code with the harness, for machines without nvbandwidth.
// It follows that tool's defaults: the median of 3 samples, each of 16 copies of 512 MiB after 4 to
// warm up. Prints the upload's and the download's GB/s.
#include <hip/hip_runtime.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <iterator>
#include <numeric>

constexpr size_t kBytes = size_t{512} << 20;
constexpr int kWarmUps = 4, kCopies = 16;

static void check(hipError_t status) {
  if (status == hipSuccess) return;
  fprintf(stderr, "error: %s\n", hipGetErrorString(status));
  exit(1);
}

static double gigabytes_per_second(void* to, const void* from) {
  hipStream_t stream = nullptr;
  hipEvent_t start = nullptr, stop = nullptr;
  check(hipStreamCreate(&stream));
  check(hipEventCreate(&start));
  check(hipEventCreate(&stop));
  float milliseconds[3] = {};
  for (float& sample : milliseconds) {
    // The warm-up holds the stream while the timed copies are queued, as a gate would.
    for (int copy = -kWarmUps; copy < kCopies; ++copy) {
      if (copy == 0) check(hipEventRecord(start, stream));
      check(hipMemcpyAsync(to, from, kBytes, hipMemcpyDefault, stream));
    }
    check(hipEventRecord(stop, stream));
    check(hipEventSynchronize(stop));
    check(hipEventElapsedTime(&sample, start, stop));
  }
  check(hipEventDestroy(stop));
  check(hipEventDestroy(start));
  check(hipStreamDestroy(stream));
  std::sort(std::begin(milliseconds), std::end(milliseconds));
  return kCopies * kBytes / 1e6 / milliseconds[1];
}

int main() {
  void *source = nullptr, *d_buffer = nullptr, *destination = nullptr;
  check(hipHostMalloc(&source, kBytes, hipHostMallocDefault));
  check(hipHostMalloc(&destination, kBytes, hipHostMallocDefault));
  check(hipMalloc(&d_buffer, kBytes));
  auto* words = static_cast<unsigned*>(source);
  std::iota(words, words + kBytes / sizeof *words, 1U);

  const double upload = gigabytes_per_second(d_buffer, source);
  const double download = gigabytes_per_second(destination, d_buffer);
  if (memcmp(destination, source, kBytes) != 0) {
    fputs("error: the data changed on the way\n", stderr);
    return 1;
  }
  printf("%.2f %.2f\n", upload, download);
}
