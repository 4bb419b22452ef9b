// SPDX-License-Identifier: MIT
// The frame of every exported function: take the runtime's lock, run a body, record its error.
//
//   hipError_t hipGetDevice(int* device) {
//     return api([&] { deref(device) = current_device().ordinal; });
//   }
#pragma once

#include <hip/hip_runtime_api.h>

#include "core/lock.h"

namespace hip_cpu {

struct Error {
  hipError_t code;
};

// Ends the exported function, or the running task, with this error.
[[noreturn]] void fail(hipError_t code);

inline void require(bool condition, hipError_t otherwise = hipErrorInvalidValue) {
  if (!condition) fail(otherwise);
}

inline void require_success(hipError_t status) { require(status == hipSuccess, status); }

// What a caller's pointer argument points at; null is hipErrorInvalidValue.
template <class T>
T& deref(T* argument) {
  require(argument != nullptr);
  return *argument;
}

// Writes a result that the caller may decline by passing null.
template <class T, class Value>
void give(T* optional_result, const Value& value) {
  if (optional_result != nullptr) *optional_result = value;
}

inline void require_flags(unsigned long long flags, unsigned long long known) {
  require((flags & ~known) == 0);
}

hipError_t run_api(void (*invoke)(const void*), const void* body);

// Runs `body` under the runtime's lock. Calls may nest.
template <class Body>
hipError_t api(const Body& body) {
  return run_api([](const void* erased) { (*static_cast<const Body*>(erased))(); }, &body);
}

// The process's one T. It is made on first use and never destroyed, so that the program's static
// constructors and destructors, and work still running at exit, can all use it.
template <class T>
T& immortal() {
  static T& instance = *new T;
  return instance;
}

}  // namespace hip_cpu
