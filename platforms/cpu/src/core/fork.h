// SPDX-License-Identifier: MIT
// A child process inherits none of the runtime's threads. As on a GPU, it can use HIP only if it was
// forked before they were needed; otherwise its calls fail rather than hang.
#pragma once

#include <pthread.h>

namespace hip_cpu {

inline bool& forked_after_use() {
  static bool forked = false;
  return forked;
}

inline void refuse_forked_children() {
  [[maybe_unused]] static const int registered =
      pthread_atfork(nullptr, nullptr, [] { forked_after_use() = true; });
}

}  // namespace hip_cpu
