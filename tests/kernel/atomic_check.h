// SPDX-License-Identifier: MIT
// Has many threads apply one atomic function to one variable, in each kind of memory, and checks
// that they took turns.
#pragma once

#include "buffers.h"
#include "hip_versions.h"
#include "test_common.h"

// An atomic function `name(address, value)`, and what it should leave in place of `old`.
#define ATOMIC_OPERATION(Operation, function, ...)    \
  struct Operation {                                  \
    static constexpr const char* kName = #function;   \
    template <typename T>                             \
    static __device__ T apply(T* address, T value) {  \
      return function(address, value);                \
    }                                                 \
    template <typename T>                             \
    static T model([[maybe_unused]] T old, T value) { \
      return __VA_ARGS__;                             \
    }                                                 \
  }

namespace hiplit {

constexpr unsigned kAtomicThreads = 256;

enum class Place { shared, device, coherent_host, non_coherent_host, managed };

template <typename Operation, typename T>
__global__ void apply_atomically(T* variable, bool in_shared_memory, const T* values, T* olds) {
  __shared__ T copy;
  const unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
  if (!in_shared_memory) {
    olds[i] = Operation::apply(variable, values[i]);
    return;
  }
  if (i == 0) copy = *variable;
  __syncthreads();
  olds[i] = Operation::apply(&copy, values[i]);
  __syncthreads();
  if (i == 0) *variable = copy;
}

// Three elements in the given place: a variable, between two that must not change.
class AtomicVariable {
 public:
  AtomicVariable(Place place, size_t bytes)
      : on_host_(place == Place::coherent_host || place == Place::non_coherent_host) {
    if (on_host_) {
      const unsigned flag =
          place == Place::coherent_host ? hipHostMallocCoherent : hipHostMallocNonCoherent;
      HIPCHECK(hipHostMalloc(&memory_, 3 * bytes, flag));
    } else if (place == Place::managed) {
      HIPCHECK(hipMallocManaged(&memory_, 3 * bytes));
    } else {
      HIPCHECK(hipMalloc(&memory_, 3 * bytes));
    }
  }
  AtomicVariable(const AtomicVariable&) = delete;
  AtomicVariable& operator=(const AtomicVariable&) = delete;
  ~AtomicVariable() { HIPCHECK(on_host_ ? hipHostFree(memory_) : hipFree(memory_)); }

  void* memory() const { return memory_; }

 private:
  bool on_host_;
  void* memory_ = nullptr;
};

inline bool has_atomics_in(Place place) {
  if (place == Place::shared || place == Place::device) return true;
  if (place == Place::managed && device_attribute(hipDeviceAttributeManagedMemory) == 0)
    return false;
  return has_atomics_on_host_memory();
}

// One thread's turn: the value that it found in the variable, and the one that it should have left.
struct Turn {
  long double found, left;
};

// In whatever order the threads ran, the turns form one chain from the first value to the last:
// each value is found as often as it is left, and only after some turn has written it.
inline void check_turns(long double first, const Turn (&turns)[kAtomicThreads], long double last) {
  for (const Turn& turn : turns) {
    bool was_written = turn.found == first;
    int surplus = (turn.left == first) - (turn.left == last);
    for (const Turn& other : turns) {
      was_written |= other.left == turn.found && other.found != turn.found;
      surplus += (other.left == turn.left) - (other.found == turn.left);
    }
    if (!was_written) failed("a thread got back %.21Lg, which the variable never held", turn.found);
    if (surplus != 0)
      failed("the update to %.21Lg was lost; the last value is %.21Lg", turn.left, last);
  }
}

// Runs a kernel of apply_atomically. `elements` holds the variable between its two neighbours,
// before and after; `olds` receives what the threads found.
inline void run_atomic(const void* kernel, Place place, size_t element_bytes, void* elements,
                       const void* values, void* olds) {
  const size_t bytes = kAtomicThreads * element_bytes;
  const AtomicVariable variable(place, element_bytes);
  const Buffer<> d_values(Memory::device, bytes), d_olds(Memory::device, bytes);
  HIPCHECK(hipMemcpy(variable.memory(), elements, 3 * element_bytes, hipMemcpyDefault));
  HIPCHECK(hipMemcpy(d_values.data(), values, bytes, hipMemcpyHostToDevice));

  bool in_shared_memory = place == Place::shared;
  void* pointers[] = {static_cast<char*>(variable.memory()) + element_bytes, d_values.data(),
                      d_olds.data()};
  void* arguments[] = {&pointers[0], &in_shared_memory, &pointers[1], &pointers[2]};
  const unsigned blocks = in_shared_memory ? 1 : 4;
  HIPCHECK(
      hipLaunchKernel(kernel, dim3(blocks), dim3(kAtomicThreads / blocks), arguments, 0, nullptr));
  HIPCHECK(hipDeviceSynchronize());

  HIPCHECK(hipMemcpy(elements, variable.memory(), 3 * element_bytes, hipMemcpyDefault));
  HIPCHECK(hipMemcpy(olds, d_olds.data(), bytes, hipMemcpyDeviceToHost));
}

// Not inlined into each check, which would take most of these tests' compile time.
template <typename T>
__attribute__((noinline)) void check_in_each_place(const char* name,
                                                   void (*kernel)(T*, bool, const T*, T*),
                                                   T (*model)(T, T), T first, const T* values,
                                                   Place last_place) {
  constexpr const char* kPlaces[] = {"shared", "device", "coherent host", "non-coherent host",
                                     "managed"};
  for (int index = 0; index <= static_cast<int>(last_place); ++index) {
    const auto place = static_cast<Place>(index);
    describe("%s on %zu bytes in %s memory, from %.21Lg", name, sizeof(T), kPlaces[index],
             static_cast<long double>(first));
    if (!has_atomics_in(place)) {
      printf("not supported by this device: %s\n", hiplit_current_case);
      continue;
    }
    T elements[] = {T(77), first, T(99)}, olds[kAtomicThreads];
    run_atomic(reinterpret_cast<const void*>(kernel), place, sizeof(T), elements, values, olds);
    HIPASSERT(elements[0] == T(77) && elements[2] == T(99));
    Turn turns[kAtomicThreads];
    for (size_t i = 0; i < kAtomicThreads; ++i) {
      turns[i].found = olds[i];
      turns[i].left = model(olds[i], values[i]);
    }
    check_turns(first, turns, elements[1]);
  }
}

// Thread i applies the operation with values[i] to a variable that starts as `first`.
template <typename Operation, typename T>
void check_atomic(T first, const std::vector<T>& values, Place last_place = Place::managed) {
  check_in_each_place<T>(Operation::kName, apply_atomically<Operation, T>,
                         Operation::template model<T>, first, values.data(), last_place);
}

}  // namespace hiplit
