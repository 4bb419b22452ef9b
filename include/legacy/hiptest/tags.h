// SPDX-License-Identifier: MIT
// Types that choose a kind of host memory or of copy, as template arguments.
#pragma once

namespace HipTest {

struct Pinned {
  static const bool isPinned = true;
  static const char* str() { return "Pinned"; }
  static void* Alloc(size_t bytes) { return hiplit::detail::allocate_on_host(bytes, isPinned); }
};

struct Unpinned {
  static const bool isPinned = false;
  static const char* str() { return "Unpinned"; }
  static void* Alloc(size_t bytes) { return hiplit::detail::allocate_on_host(bytes, isPinned); }
};

struct Memcpy {
  static const char* str() { return "Memcpy"; }
};

struct MemcpyAsync {
  static const char* str() { return "MemcpyAsync"; }
};

template <typename Kind>
struct MemTraits;

template <>
struct MemTraits<Memcpy> {
  static void Copy(void* to, const void* from, size_t bytes, hipMemcpyKind kind, hipStream_t) {
    HIPCHECK_STRICT(hipMemcpy(to, from, bytes, kind));
  }
};

template <>
struct MemTraits<MemcpyAsync> {
  static void Copy(void* to, const void* from, size_t bytes, hipMemcpyKind kind,
                   hipStream_t stream) {
    HIPCHECK_STRICT(hipMemcpyAsync(to, from, bytes, kind, stream));
  }
};

}  // namespace HipTest
