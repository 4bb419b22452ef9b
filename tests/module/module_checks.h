// SPDX-License-Identifier: MIT
// What the module tests share.
#pragma once

#include <vector>

#include "buffers.h"
#include "test_common.h"

// A test's code object lies beside its binary, as NAME.code.
inline const char* code_object_path(const char* program) {
  static char path[4096];
  snprintf(path, sizeof path, "%s.code", program);
  return path;
}

// Runs a kernel that takes an int* with one thread, and returns what it makes of `value`.
inline int run_on(hipFunction_t kernel, int value) {
  const hiplit::Buffer<int> d_value(hiplit::Memory::device, std::vector<int>{value});
  int* address = d_value.data();
  void* arguments[] = {&address};
  HIPCHECK(hipModuleLaunchKernel(kernel, 1, 1, 1, 1, 1, 1, 0, nullptr, arguments, nullptr));
  return d_value.read()[0];
}
