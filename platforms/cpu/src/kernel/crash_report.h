// SPDX-License-Identifier: MIT
// Names the kernel and the thread when a kernel's code crashes the process.
#pragma once

#include <vector>

namespace hip_cpu {

// One for each host thread that runs kernels. A handler of the program's, or of a sanitizer's, is
// left in place.
class CrashReport {
 public:
  CrashReport();
  CrashReport(const CrashReport&) = delete;
  CrashReport& operator=(const CrashReport&) = delete;
  ~CrashReport();

 private:
  std::vector<char> signal_stack_;  // The crash may be that the thread's own has overflowed.
};

}  // namespace hip_cpu
