// SPDX-License-Identifier: MIT
// What the runtime tells AddressSanitizer and ThreadSanitizer. In other builds these do nothing.
#pragma once

#include <cstddef>

extern "C" {
void __asan_poison_memory_region(const volatile void* ptr, size_t bytes);
void __asan_unpoison_memory_region(const volatile void* ptr, size_t bytes);
void __tsan_acquire(void* token);
void __tsan_release(void* token);
void AnnotateIgnoreSyncBegin(const char* file, int line);
void AnnotateIgnoreSyncEnd(const char* file, int line);
void AnnotateIgnoreWritesBegin(const char* file, int line);
void AnnotateIgnoreWritesEnd(const char* file, int line);
}

namespace hip_cpu::sanitizer {

#ifdef HIPLIT_SANITIZE_ADDRESS
constexpr bool kAddress = true;
#else
constexpr bool kAddress = false;
#endif

#ifdef HIPLIT_SANITIZE_THREAD
constexpr bool kThread = true;
#else
constexpr bool kThread = false;
#endif

inline void forbid_access([[maybe_unused]] const void* ptr, [[maybe_unused]] size_t bytes) {
  if constexpr (kAddress) __asan_poison_memory_region(ptr, bytes);
}

inline void allow_access([[maybe_unused]] const void* ptr, [[maybe_unused]] size_t bytes) {
  if constexpr (kAddress) __asan_unpoison_memory_region(ptr, bytes);
}

// Hides this thread's synchronisation and its memory accesses, reads included, until unhide().
inline void hide() {
  if constexpr (kThread) {
    AnnotateIgnoreSyncBegin(__FILE__, __LINE__);
    AnnotateIgnoreWritesBegin(__FILE__, __LINE__);
  }
}

inline void unhide() {
  if constexpr (kThread) {
    AnnotateIgnoreWritesEnd(__FILE__, __LINE__);
    AnnotateIgnoreSyncEnd(__FILE__, __LINE__);
  }
}

// The ordering that HIP promises: what a thread did before publish(token) happens before what
// another does after observe(token). Both are called while hidden.
inline void publish([[maybe_unused]] void* token) {
  if constexpr (kThread) {
    unhide();
    __tsan_release(token);
    hide();
  }
}

inline void observe([[maybe_unused]] void* token) {
  if constexpr (kThread) {
    unhide();
    __tsan_acquire(token);
    hide();
  }
}

}  // namespace hip_cpu::sanitizer
