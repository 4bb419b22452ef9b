// SPDX-License-Identifier: MIT
// The three ways a test ends. Compiles as C and C++11, and needs nothing linked.
#pragma once

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#define HIPLIT_EXIT_SKIPPED 127
#define HIPLIT_PRINTF_LIKE(format_index) \
  __attribute__((format(printf, (format_index), (format_index) + 1)))

// Ends the test with a pass. It is the only way to pass: returning 0 from main is a failure.
#define passed() hiplit_pass()
// Ends the test with a failure and a printf-style message.
#define failed(...) hiplit_fail(__FILE__, __LINE__, __VA_ARGS__)
// Ends the test as not applicable here, with a printf-style reason.
#define skipped(...) hiplit_skip(__VA_ARGS__)

// What this thread is checking, as set by hiplit::describe(). Weak, so that all sources share it.
// NOLINTNEXTLINE(misc-definitions-in-headers)
__attribute__((weak)) __thread char hiplit_current_case[256];

__attribute__((noreturn)) static inline void hiplit_pass(void) {
  puts("PASSED!");
  fflush(stdout);
  exit(EXIT_SUCCESS);
}

HIPLIT_PRINTF_LIKE(1)
__attribute__((noreturn)) static inline void hiplit_skip(const char* format, ...) {
  va_list arguments;
  va_start(arguments, format);
  fputs("SKIPPED: ", stdout);
  vprintf(format, arguments);
  va_end(arguments);
  putchar('\n');
  fflush(stdout);
  exit(HIPLIT_EXIT_SKIPPED);
}

HIPLIT_PRINTF_LIKE(3)
__attribute__((noreturn)) static inline void hiplit_fail(const char* file, int line,
                                                         const char* format, ...) {
  va_list arguments;
  va_start(arguments, format);
  fflush(stdout);
  fprintf(stderr, "%s:%d: error: ", file, line);
  vfprintf(stderr, format, arguments);
  va_end(arguments);
  if (hiplit_current_case[0] != '\0') fprintf(stderr, "\n  case:     %s", hiplit_current_case);
  fputs("\nerror: TEST FAILED\n", stderr);
  // Skips exit handlers: the runtime's would wait for work that a failed test may never release.
  _Exit(EXIT_FAILURE);
}
