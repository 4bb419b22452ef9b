// SPDX-License-Identifier: MIT
// Notices the end of a thread that has called HIP.
#pragma once

namespace hip_cpu {

struct ThreadWatch {
  // A thread's first call takes the dynamic loader's lock, so it must not hold the runtime's: a
  // library being loaded may be calling HIP from a constructor.
  static void start() { [[maybe_unused]] thread_local const ThreadWatch watch; }

  ~ThreadWatch() {
    exiting = true;
    if (cleanup != nullptr) cleanup();
  }

  static inline thread_local bool exiting = false;
  static inline thread_local void (*cleanup)() = nullptr;
};

}  // namespace hip_cpu
