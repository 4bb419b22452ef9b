// SPDX-License-Identifier: MIT
// Has many threads apply one atomic function to one variable, in each kind of memory, and checks
// that they took turns.
#pragma once

#include <algorithm>

#include "buffers.h"
#include "hip_versions_devlib.h"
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

// In whatever order the threads ran, each found what another left, or the first value, and only
// the last value was left without being found.
inline void check_turns(long double first, std::vector<long double> found,
                        std::vector<long double> left, long double last) {
  std::vector<long double> written = {first};
  for (size_t i = 0; i < found.size(); ++i) {
    if (left[i] != found[i]) written.push_back(left[i]);
  }
  for (const long double value : found) {
    if (std::find(written.begin(), written.end(), value) == written.end()) {
      failed("a thread got back %.21Lg, which the variable never held", value);
    }
  }
  found.push_back(last);
  left.push_back(first);
  for (const long double value : left) {
    const auto match = std::find(found.begin(), found.end(), value);
    if (match == found.end())
      failed("the update to %.21Lg was lost; the last value is %.21Lg", value, last);
    found.erase(match);
  }
}

// Thread i applies the operation with values[i] to a variable that starts as `first`.
template <typename Operation, typename T>
void check_atomic(T first, const std::vector<T>& values, Place last_place = Place::managed) {
  constexpr const char* kPlaces[] = {"shared", "device", "coherent host", "non-coherent host",
                                     "managed"};
  const Buffer<T> d_values(Memory::device, values);
  for (int index = 0; index <= static_cast<int>(last_place); ++index) {
    const auto place = static_cast<Place>(index);
    describe("%s on %zu-byte %s in %s memory", Operation::kName, sizeof(T),
             std::is_floating_point_v<T> ? "reals"
             : std::is_signed_v<T>       ? "signed integers"
                                         : "unsigned integers",
             kPlaces[index]);
    if (!has_atomics_in(place)) {
      printf("not supported by this device: %s\n", hiplit_current_case);
      continue;
    }
    const AtomicVariable variable(place, sizeof(T));
    T* const elements = static_cast<T*>(variable.memory());
    T state[] = {T(77), first, T(99)};
    HIPCHECK(hipMemcpy(elements, state, sizeof state, hipMemcpyDefault));

    const Buffer<T> d_olds(Memory::device, kAtomicThreads);
    const unsigned blocks = place == Place::shared ? 1 : 4;
    apply_atomically<Operation, T><<<blocks, kAtomicThreads / blocks>>>(
        elements + 1, place == Place::shared, d_values.data(), d_olds.data());
    HIPCHECK(hipGetLastError());
    HIPCHECK(hipDeviceSynchronize());

    HIPCHECK(hipMemcpy(state, elements, sizeof state, hipMemcpyDefault));
    HIPASSERT(state[0] == T(77) && state[2] == T(99));
    const std::vector<T> olds = d_olds.read();
    std::vector<long double> found(kAtomicThreads), left(kAtomicThreads);
    for (size_t i = 0; i < kAtomicThreads; ++i) {
      found[i] = olds[i];
      left[i] = Operation::model(olds[i], values[i]);
    }
    check_turns(first, found, left, state[1]);
  }
}

}  // namespace hiplit
