// SPDX-License-Identifier: MIT
// Many small cases in one program, so that one compile serves them all. `PROGRAM NAME` runs one.
#pragma once

#include <sched.h>

#include "test_common.h"

struct RuntimeCase {
  RuntimeCase(const char* case_name, void (*case_body)())
      : name(case_name), body(case_body), next(first) {
    first = this;
  }

  static int run(const char* wanted) {
    for (const RuntimeCase* candidate = first; candidate != nullptr; candidate = candidate->next) {
      if (strcmp(candidate->name, wanted) != 0) continue;
      candidate->body();
      return 0;
    }
    failed("there is no case %s", wanted);
  }

  static inline const RuntimeCase* first = nullptr;
  const char* name;
  void (*body)();
  const RuntimeCase* next;
};

#define CASE(name)                            \
  void name();                                \
  const RuntimeCase name##_case(#name, name); \
  void name()

inline int* device_ints(size_t count) {
  int* values = nullptr;
  HIPCHECK(hipMalloc(&values, count * sizeof(int)));
  return values;
}

inline int* pinned_zero() {
  int* value = nullptr;
  HIPCHECK(hipHostMalloc(&value, sizeof(int)));
  *value = 0;
  return value;
}

inline hipStream_t new_stream(unsigned flags = hipStreamDefault) {
  hipStream_t stream = nullptr;
  HIPCHECK(hipStreamCreateWithFlags(&stream, flags));
  return stream;
}

// A failed assert in a kernel is an error here.
inline void finish() {
  HIPCHECK(hipGetLastError());
  HIPCHECK(hipDeviceSynchronize());
}

__device__ inline unsigned long long all_lanes() { return ~0ULL >> (64 - warpSize); }

// Relaxed, so that waiting for a flag tells ThreadSanitizer of no ordering.
__host__ __device__ inline void await_flag(const int* flag) {
  while (__atomic_load_n(flag, __ATOMIC_RELAXED) == 0) sched_yield();
}

static __global__ void raise_flag(int* flag) { __atomic_store_n(flag, 1, __ATOMIC_RELAXED); }

static __global__ void store(int* values, int index, int value) { values[index] = value; }
