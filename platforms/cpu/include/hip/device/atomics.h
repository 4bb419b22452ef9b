// SPDX-License-Identifier: MIT
// Atomic functions. Each returns the value that it replaced.
//
// Every scope is the whole process. The operations are sequentially consistent, where a GPU's are
// relaxed: x86-64 charges nothing for that, and the thread sanitizer, which cannot see fences,
// then accepts data that is published by a fence and an atomic.
#pragma once

#include <hip/device/math.h>
#include <hip/device/support.h>
#include <hip/kernel/abi.h>

namespace hip_cpu {
namespace device {
namespace atomic {

// The threads of a block take turns on one host thread, so its shared memory needs no bus lock.
inline bool is_contended(const void* address) {
  return reinterpret_cast<size_t>(address) - shared_arena.begin >= shared_arena.bytes;
}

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
  if (atomic::is_contended(address)) {
    while (!atomic::replace<T>(address, old, change(old))) {
    }
  } else {
    T changed = change(old);
    __atomic_store(address, &changed, __ATOMIC_RELAXED);
  }
  return old;
}

// Integers wrap around, and have an instruction that never retries. The last argument prefers it.
// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are operators.
#define HIP_CPU_ATOMIC_SUM(name, op)                                                 \
  template <typename T, typename = decltype(T() % 1)>                                \
  inline T name(T* address, T value, int) {                                          \
    if (atomic::is_contended(address))                                               \
      return __atomic_fetch_##name(address, value, __ATOMIC_SEQ_CST);                \
    return atomic::update(address, [value](T old) {                                  \
      return static_cast<T>(static_cast<size_t>(old) op static_cast<size_t>(value)); \
    });                                                                              \
  }                                                                                  \
  template <typename T>                                                              \
  inline T name(T* address, T value, long) {                                         \
    return atomic::update(address, [value](T old) { return old op value; });         \
  }
// NOLINTEND(bugprone-macro-parentheses)
HIP_CPU_ATOMIC_SUM(add, +)
HIP_CPU_ATOMIC_SUM(sub, -)
#undef HIP_CPU_ATOMIC_SUM

}  // namespace atomic
}  // namespace device
}  // namespace hip_cpu

#define HIP_CPU_ATOMIC(name, ...)                                  \
  template <typename T>                                            \
  inline T name(T* address, hip_cpu::device::Converted<T> value) { \
    return hip_cpu::device::atomic::__VA_ARGS__;                   \
  }
// The new value is an expression in `old` and `value`.
#define HIP_CPU_ATOMIC_UPDATE(name, ...) \
  HIP_CPU_ATOMIC(name, update(address, [value](T old) -> T { return __VA_ARGS__; }))

// The operations that also have forms named safe and unsafe.
#define HIP_CPU_REAL_ATOMICS(prefix, scope)                                      \
  HIP_CPU_ATOMIC(prefix##Add##scope, add(address, value, 0))                     \
  HIP_CPU_ATOMIC_UPDATE(prefix##Min##scope, hip_cpu::device::lesser(old, value)) \
  HIP_CPU_ATOMIC_UPDATE(prefix##Max##scope, hip_cpu::device::greater(old, value))

#define HIP_CPU_ATOMICS(scope)                                                       \
  HIP_CPU_REAL_ATOMICS(atomic, scope)                                                \
  HIP_CPU_ATOMIC(atomicSub##scope, sub(address, value, 0))                           \
  HIP_CPU_ATOMIC(atomicExch##scope, update(address, [value](T) { return value; }))   \
  HIP_CPU_ATOMIC_UPDATE(atomicAnd##scope, (old & value))                             \
  HIP_CPU_ATOMIC_UPDATE(atomicOr##scope, old | value)                                \
  HIP_CPU_ATOMIC_UPDATE(atomicXor##scope, old ^ value)                               \
  HIP_CPU_ATOMIC_UPDATE(atomicInc##scope, old >= value ? 0 : old + 1)                \
  HIP_CPU_ATOMIC_UPDATE(atomicDec##scope, old == 0 || old > value ? value : old - 1) \
  template <typename T>                                                              \
  inline T atomicCAS##scope(T* address, hip_cpu::device::Converted<T> expected,      \
                            hip_cpu::device::Converted<T> value) {                   \
    hip_cpu::device::atomic::replace(address, expected, value);                      \
    return expected;                                                                 \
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
