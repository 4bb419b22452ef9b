// SPDX-License-Identifier: MIT
// Collects what kernels print.
#pragma once

#include <unistd.h>

#include <vector>

#include "test_common.h"

// Returns, as a C string, all that reaches standard output while `action` runs.
template <typename Action>
std::vector<char> captured_output(Action action) {
  FILE* file = tmpfile();
  if (file == nullptr) failed("cannot create a temporary file");
  fflush(stdout);
  const int original = dup(STDOUT_FILENO);
  HIPASSERT_NE(original, -1);
  HIPASSERT_NE(dup2(fileno(file), STDOUT_FILENO), -1);

  action();

  fflush(stdout);
  const off_t bytes = lseek(STDOUT_FILENO, 0, SEEK_END);
  HIPASSERT_NE(dup2(original, STDOUT_FILENO), -1);
  close(original);

  std::vector<char> text(bytes + 1, '\0');
  HIPASSERT_EQ(pread(fileno(file), text.data(), bytes, 0), bytes);
  fclose(file);
  return text;
}
