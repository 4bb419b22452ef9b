// SPDX-License-Identifier: MIT
// Times the CPU runtime's own costs: small calls, and large copies and fills beside the C library's.
// Each figure is the best of many short rounds, so that other work on the machine matters little.
//
//   ./hiplit cc --platform cpu -O2 -Iinclude selftest/speed/cpu_runtime.cpp -o runtime && ./runtime
#include <algorithm>
#include <chrono>

#include "test_common.h"

__global__ void add_one(int* counter) { ++*counter; }

template <class Work>
double best_microseconds(int rounds, int calls, const Work& work) {
  double best = HUGE_VAL;
  for (int round = 0; round < rounds; ++round) {
    const auto start = std::chrono::steady_clock::now();
    for (int call = 0; call < calls; ++call) work();
    const std::chrono::duration<double, std::micro> took = std::chrono::steady_clock::now() - start;
    best = std::min(best, took.count() / calls);
  }
  return best;
}

void time_small_calls() {
  constexpr int kRounds = 100, kCalls = 1000;
  const auto report = [](const char* name, const auto& work) {
    printf("%-34s %6.2f us\n", name, best_microseconds(kRounds, kCalls, work));
  };
  int* counter = nullptr;
  int seen = 0;
  HIPCHECK(hipMalloc(&counter, sizeof(int)));
  HIPCHECK(hipMemset(counter, 0, sizeof(int)));
  report("launch and hipDeviceSynchronize", [&] {
    add_one<<<1, 1>>>(counter);
    HIPCHECK(hipDeviceSynchronize());
  });
  report("hipMemcpy of 4 bytes",
         [&] { HIPCHECK(hipMemcpy(&seen, counter, sizeof seen, hipMemcpyDeviceToHost)); });
  HIPASSERT_EQ(seen, kRounds * kCalls);
  report("hipMalloc and hipFree of 64 bytes", [] {
    void* ptr = nullptr;
    HIPCHECK(hipMalloc(&ptr, 64));
    HIPCHECK(hipFree(ptr));
  });
}

void time_large_transfers() {
  constexpr size_t kBytes = 512 * hiplit::MiB;
  const auto report = [](const char* name, const auto& work) {
    printf("%-34s %6.1f GB/s\n", name, kBytes / 1e3 / best_microseconds(10, 1, work));
  };
  char* src = nullptr;
  char* dst = nullptr;
  HIPCHECK(hipMalloc(&src, kBytes));
  HIPCHECK(hipMalloc(&dst, kBytes));
  report("memset of 512 MiB", [&] { memset(src, 1, kBytes); });
  report("memcpy of 512 MiB", [&] { memcpy(dst, src, kBytes); });
  report("hipMemset of 512 MiB", [&] { HIPCHECK(hipMemset(src, 2, kBytes)); });
  report("hipMemcpy of 512 MiB", [&] { HIPCHECK(hipMemcpy(dst, src, kBytes, hipMemcpyDefault)); });
  HIPASSERT_EQ(std::count(dst, dst + kBytes, 2), kBytes);
}

int main() {
  time_small_calls();
  time_large_transfers();
}
