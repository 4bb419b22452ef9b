// SPDX-License-Identifier: MIT
// Atomic functions. Each returns the value that it replaced.
//
// Every scope is the whole process. The operations are sequentially consistent, where a GPU's are
// relaxed: x86-64 charges nothing for that, and the thread sanitizer, which cannot see fences,
// then accepts data that is published by a fence and an atomic.
#pragma once

#include <hip/device/math.h>
#include <hip/device/support.h>

namespace hip_cpu {
namespace device {
namespace atomic {

// Compares bits, so that it works for a NaN too. On failure `expected` gets the present value.
template <typename T>
inline bool replace(T* address, T& expected, T desired) {
  return __atomic_compare_exchange(address, &expected, &desired, false, __ATOMIC_SEQ_CST,
                                   __ATOMIC_SEQ_CST);
}

template <typename T, typename Change>
inline T update(T* address, Change change) {
  T old;
  __atomic_load(address, &old, __ATOMIC_RELAXED);
  while (!atomic::replace<T>(address, old, change(old))) {
  }
  return old;
}

// Integers have an instruction for each of these; the last argument prefers it.
template <typename T, typename = decltype(T() % 1)>
inline T add(T* address, T value, int) {
  return __atomic_fetch_add(address, value, __ATOMIC_SEQ_CST);
}
template <typename T, typename = decltype(T() % 1)>
inline T subtract(T* address, T value, int) {
  return __atomic_fetch_sub(address, value, __ATOMIC_SEQ_CST);
}
template <typename T>
inline T add(T* address, T value, long) {
  return atomic::update(address, [value](T old) { return old + value; });
}
template <typename T>
inline T subtract(T* address, T value, long) {
  return atomic::add(address, -value, 0);
}

template <typename T>
inline T exchange(T* address, T value) {
  T old;
  __atomic_exchange(address, &value, &old, __ATOMIC_SEQ_CST);
  return old;
}

}  // namespace atomic
}  // namespace device
}  // namespace hip_cpu

#define HIP_CPU_ATOMIC(name, ...)                                  \
  template <typename T>                                            \
  inline T name(T* address, hip_cpu::device::Converted<T> value) { \
    return __VA_ARGS__;                                            \
  }
// The new value is an expression in `old` and `value`.
#define HIP_CPU_ATOMIC_UPDATE(name, ...) \
  HIP_CPU_ATOMIC(                        \
      name, hip_cpu::device::atomic::update(address, [value](T old) -> T { return __VA_ARGS__; }))

// The operations that also have forms named safe and unsafe.
#define HIP_CPU_REAL_ATOMICS(prefix, scope)                                           \
  HIP_CPU_ATOMIC(prefix##Add##scope, hip_cpu::device::atomic::add(address, value, 0)) \
  HIP_CPU_ATOMIC_UPDATE(prefix##Min##scope, hip_cpu::device::lesser(old, value))      \
  HIP_CPU_ATOMIC_UPDATE(prefix##Max##scope, hip_cpu::device::greater(old, value))

#define HIP_CPU_ATOMICS(scope)                                                           \
  HIP_CPU_REAL_ATOMICS(atomic, scope)                                                    \
  HIP_CPU_ATOMIC(atomicSub##scope, hip_cpu::device::atomic::subtract(address, value, 0)) \
  HIP_CPU_ATOMIC(atomicExch##scope, hip_cpu::device::atomic::exchange(address, value))   \
  HIP_CPU_ATOMIC(atomicAnd##scope, __atomic_fetch_and(address, value, __ATOMIC_SEQ_CST)) \
  HIP_CPU_ATOMIC(atomicOr##scope, __atomic_fetch_or(address, value, __ATOMIC_SEQ_CST))   \
  HIP_CPU_ATOMIC(atomicXor##scope, __atomic_fetch_xor(address, value, __ATOMIC_SEQ_CST)) \
  HIP_CPU_ATOMIC_UPDATE(atomicInc##scope, old >= value ? 0 : old + 1)                    \
  HIP_CPU_ATOMIC_UPDATE(atomicDec##scope, old == 0 || old > value ? value : old - 1)     \
  template <typename T>                                                                  \
  inline T atomicCAS##scope(T* address, hip_cpu::device::Converted<T> expected,          \
                            hip_cpu::device::Converted<T> value) {                       \
    hip_cpu::device::atomic::replace(address, expected, value);                          \
    return expected;                                                                     \
  }

HIP_CPU_ATOMICS()
HIP_CPU_ATOMICS(_system)
HIP_CPU_ATOMICS(_block)
HIP_CPU_REAL_ATOMICS(safeAtomic, )
HIP_CPU_REAL_ATOMICS(unsafeAtomic, )

HIP_CPU_OVERRIDABLE void atomicAddNoRet(float* address, float value) { atomicAdd(address, value); }

#undef HIP_CPU_ATOMICS
#undef HIP_CPU_REAL_ATOMICS
#undef HIP_CPU_ATOMIC_UPDATE
#undef HIP_CPU_ATOMIC
