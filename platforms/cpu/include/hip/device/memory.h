// SPDX-License-Identifier: MIT
// Memory fences, and loads with a cache hint.
#pragma once

// The threads of a block take turns on one host thread, so only the compiler could reorder them.
inline void __threadfence_block() { __atomic_signal_fence(__ATOMIC_SEQ_CST); }

inline void __threadfence() {
#ifdef __SANITIZE_THREAD__
  // GCC refuses to instrument a fence. A locked operation orders memory just as well.
  int unused = 0;
  __atomic_fetch_add(&unused, 0, __ATOMIC_SEQ_CST);
#else
  __atomic_thread_fence(__ATOMIC_SEQ_CST);
#endif
}

inline void __threadfence_system() { __threadfence(); }

#define HIP_CPU_HINTED_LOAD(name)   \
  template <typename T>             \
  inline T name(const T* address) { \
    return *address;                \
  }

HIP_CPU_HINTED_LOAD(__ldg)
HIP_CPU_HINTED_LOAD(__ldca)
HIP_CPU_HINTED_LOAD(__ldcg)
HIP_CPU_HINTED_LOAD(__ldcs)

#undef HIP_CPU_HINTED_LOAD
