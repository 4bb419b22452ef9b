// SPDX-License-Identifier: MIT
// A launch's own copy of its kernel's arguments.
#pragma once

#include <hip/kernel/abi.h>

#include <vector>

namespace hip_cpu {

class Arguments {
 public:
  // From a pointer to each argument, or from the buffer that `extra` describes. Fails with
  // hipErrorInvalidValue if both are given, or if an argument is missing.
  Arguments(const KernelEntry& kernel, void* const* pointers, void* const* extra);
  Arguments(const Arguments&) = delete;
  Arguments& operator=(const Arguments&) = delete;

  void** pointers() const { return const_cast<void**>(pointers_.data()); }

 private:
  std::vector<char> bytes_;
  std::vector<void*> pointers_;
};

}  // namespace hip_cpu
