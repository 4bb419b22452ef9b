// SPDX-License-Identifier: MIT
// What every test uses: checking macros, the verdicts and the standard flags.
// A failed check prints its file, line, expression, expected and actual value, and ends the test.
// The macros are safe on any host thread, and need nothing linked; the flags need test_common.cpp.
#pragma once

#include <hip/hip_runtime.h>
#include <stdint.h>
#include <string.h>

#include <initializer_list>
#include <type_traits>

#include "verdict.h"

// The call must return hipSuccess.
#define HIPCHECK(...) ::hiplit::detail::check_status((__VA_ARGS__), HIPLIT_SITE(#__VA_ARGS__))
// The call must return one of the listed errors. The thread's last error is cleared afterwards.
#define HIPCHECK_ERROR(call, ...) \
  ::hiplit::detail::check_error((call), {__VA_ARGS__}, HIPLIT_SITE(#call))
// The call must return an error, where HIP does not say which. Clears the last error too.
#define HIPCHECK_FAILS(...) ::hiplit::detail::check_fails((__VA_ARGS__), HIPLIT_SITE(#__VA_ARGS__))

// The condition must hold. Prefer the forms below, which show the values.
#define HIPASSERT(...) \
  ::hiplit::detail::check_true(static_cast<bool>(__VA_ARGS__), HIPLIT_SITE(#__VA_ARGS__))
// Compare numbers, enumerators or pointers by value, whatever their widths and signs.
#define HIPASSERT_EQ(actual, expected) \
  HIPLIT_COMPARE(actual, ==, expected, #actual " == " #expected)
#define HIPASSERT_NE(actual, other) HIPLIT_COMPARE(actual, !=, other, #actual " != " #other)
#define HIPASSERT_LT(actual, limit) HIPLIT_COMPARE(actual, <, limit, #actual " < " #limit)
#define HIPASSERT_LE(actual, limit) HIPLIT_COMPARE(actual, <=, limit, #actual " <= " #limit)
#define HIPASSERT_GT(actual, limit) HIPLIT_COMPARE(actual, >, limit, #actual " > " #limit)
#define HIPASSERT_GE(actual, limit) HIPLIT_COMPARE(actual, >=, limit, #actual " >= " #limit)
// The values may differ by at most `tolerance`. NaN never passes.
#define HIPASSERT_NEAR(actual, expected, tolerance) \
  ::hiplit::detail::check_near((actual), (expected), (tolerance), HIPLIT_SITE(#actual))
#define HIPASSERT_STREQ(actual, expected) \
  ::hiplit::detail::check_text((actual), (expected), HIPLIT_SITE(#actual))

#define HIPLIT_SITE(text) (::hiplit::detail::Site{__FILE__, __LINE__, text})
#define HIPLIT_COMPARE(actual, relation, expected, text)                                      \
  ::hiplit::detail::check_relation((actual), (expected),                                      \
                                   [](long double a, long double b) { return a relation b; }, \
                                   #relation, HIPLIT_SITE(text))

namespace hiplit {

constexpr size_t KiB = 1024, MiB = 1024 * KiB, GiB = 1024 * MiB;

// Names the case that this thread checks from here on, such as one turn of a sweep. A failure
// prints it.
HIPLIT_PRINTF_LIKE(1) inline void describe(const char* format, ...) {
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(hiplit_current_case, sizeof hiplit_current_case, format, arguments);
  va_end(arguments);
}

// The flags that every binary takes.
struct Options {
  int device;   // --device
  size_t size;  // --size, in bytes; 0 if it was not given

  size_t size_or(size_t fallback) const { return size != 0 ? size : fallback; }
  // `for (size_t bytes : options.sizes_or(kSizes))` sweeps kSizes, or runs --size alone.
  struct Sizes {
    const size_t *first, *last;
    const size_t* begin() const { return first; }
    const size_t* end() const { return last; }
  };
  template <size_t Count>
  Sizes sizes_or(const size_t (&fallback)[Count]) const {
    return size != 0 ? Sizes{&size, &size + 1} : Sizes{fallback, fallback + Count};
  }
};

// A further flag of one program. `*value` receives its argument, or its name if it takes none.
struct Flag {
  const char* name;
  const char* argument;  // what --help calls the argument; null if there is none
  const char* help;
  const char** value;
};

// Reads the flags and selects the device. A test calls it first.
Options init(int argc, char** argv, std::initializer_list<Flag> extra_flags = {});
// The two halves of init(), for a program that must make the first HIP call itself.
Options parse_options(int argc, char** argv, std::initializer_list<Flag> extra_flags = {});
void select_device(int device);

// Reads a whole number (decimal or 0x), with K, M or G for powers of 1024. False if it is not one.
bool parse_size(const char* text, size_t* size, bool zero_means_octal = false);

// An attribute of the current device.
int device_attribute(hipDeviceAttribute_t attribute);

namespace detail {

struct Site {
  const char* file;
  int line;
  const char* expression;
};

struct Text {
  char characters[128];
};

// Any number, enumerator or pointer. A long double holds every 64-bit integer exactly.
struct Value {
  enum Kind { integer, real, address, status };

  template <typename T>
  Value(T value)
      : kind(std::is_same<T, hipError_t>::value ? status
             : std::is_floating_point<T>::value ? real
                                                : integer),
        number(static_cast<long double>(value)) {}
  template <typename T>
  Value(T* pointer) : kind(address), number(reinterpret_cast<uintptr_t>(pointer)) {}
  Value(decltype(nullptr)) : kind(address), number(0) {}

  Text text() const {
    Text text;
    const size_t capacity = sizeof text.characters;
    if (kind == status) {
      const auto error = static_cast<hipError_t>(static_cast<int>(number));
      snprintf(text.characters, capacity, "%s (%.0Lf)", hipGetErrorName(error), number);
    } else if (kind == address) {
      snprintf(text.characters, capacity, "0x%llx", static_cast<unsigned long long>(number));
    } else {
      snprintf(text.characters, capacity, kind == real ? "%.17Lg" : "%.0Lf", number);
    }
    return text;
  }

  Kind kind;
  long double number;
};

[[noreturn]] inline void mismatch(const Site& site, const char* expected, const char* actual) {
  hiplit_fail(site.file, site.line, "%s\n  expected: %s\n  actual:   %s", site.expression, expected,
              actual);
}

inline void check_status(hipError_t status, const Site& site) {
  if (status != hipSuccess) mismatch(site, "hipSuccess", Value(status).text().characters);
}

inline void check_error(hipError_t status, std::initializer_list<hipError_t> accepted,
                        const Site& site) {
  (void)hipGetLastError();
  char names[512] = "";
  for (const hipError_t error : accepted) {
    if (status == error) return;
    const size_t used = strlen(names);
    snprintf(names + used, sizeof names - used, "%s%s", used != 0 ? " or " : "",
             hipGetErrorName(error));
  }
  mismatch(site, names, Value(status).text().characters);
}

inline void check_fails(hipError_t status, const Site& site) {
  (void)hipGetLastError();
  if (status == hipSuccess) mismatch(site, "an error", "hipSuccess");
}

inline void check_true(bool condition, const Site& site) {
  if (!condition) mismatch(site, "true", "false");
}

inline void check_relation(const Value& actual, const Value& expected,
                           bool (*holds)(long double, long double), const char* relation,
                           const Site& site) {
  if (holds(actual.number, expected.number)) return;
  if (strcmp(relation, "==") == 0) {
    mismatch(site, expected.text().characters, actual.text().characters);
  }
  char wanted[160];
  snprintf(wanted, sizeof wanted, "%s %s", relation, expected.text().characters);
  mismatch(site, wanted, actual.text().characters);
}

inline void check_near(double actual, double expected, double tolerance, const Site& site) {
  if (actual == expected || (actual - expected <= tolerance && expected - actual <= tolerance)) {
    return;
  }
  char wanted[96];
  snprintf(wanted, sizeof wanted, "%.17g within %.3g", expected, tolerance);
  mismatch(site, wanted, Value(actual).text().characters);
}

inline void check_text(const char* actual, const char* expected, const Site& site) {
  if (actual == nullptr) mismatch(site, expected, "a null pointer");
  if (strcmp(actual, expected) != 0) mismatch(site, expected, actual);
}

}  // namespace detail
}  // namespace hiplit
