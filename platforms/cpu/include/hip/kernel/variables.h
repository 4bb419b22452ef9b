// SPDX-License-Identifier: MIT
// What the translator's output calls for shared and device variables.
#pragma once

#include <hip/kernel/abi.h>

namespace hip_cpu {

template <class T>
bool register_symbol(T& variable, bool managed) {
  return register_variable((const void*)__builtin_addressof(variable), sizeof variable, managed);
}

template <class T>
T& registered(T& variable) {
  hip_cpu::register_symbol(variable, false);
  return variable;
}

// The bytes of shared memory that a kernel's body declares, added up before main.
template <class Body>
struct SharedTotal {
  static size_t bytes;
};
template <class Body>
size_t SharedTotal<Body>::bytes = 0;

template <class Body, size_t Declaration, size_t Bytes>
struct SharedPart {
  static size_t counted;
};
template <class Body, size_t Declaration, size_t Bytes>
size_t SharedPart<Body, Declaration, Bytes>::counted = SharedTotal<Body>::bytes += Bytes;

template <class T>
T& static_shared() {
  return *(T*)allocate_static_shared(sizeof(T));
}

template <class T, class Body, size_t Declaration>
T& static_shared() {
  static_cast<void>(&SharedPart<Body, Declaration, sizeof(T)>::counted);
  return static_shared<T>();
}

template <class T>
T& dynamic_shared() {
  return *(T*)dynamic_shared_memory();
}

}  // namespace hip_cpu
