// SPDX-License-Identifier: MIT
// The legacy macros. Those that tests use without a semicolon are blocks.
#pragma once

#define KNRM "\x1B[0m"
#define KRED "\x1B[31m"
#define KGRN "\x1B[32m"
#define KYEL "\x1B[33m"
#define KBLU "\x1B[34m"
#define KMAG "\x1B[35m"
#define KCYN "\x1B[36m"
#define KWHT "\x1B[37m"

#ifndef MAX_THREADS
#define MAX_THREADS 100
#endif
#define HIP_SKIP_RETURN_CODE HIPLIT_EXIT_SKIPPED
#define HIP_ENABLE_SKIP_TESTS 1
// It marked functions for the retired hcc compiler.
#define HC

#define aligned_free(pointer) free(pointer)

static inline void hiplit_expect_status(hipError_t actual, hipError_t expected, const char* call,
                                        const char* file, int line) {
  if (actual == expected) return;
  hiplit_fail(file, line, "%s\n  expected: %s (%d)\n  actual:   %s (%d)", call,
              hipGetErrorName(expected), (int)expected, hipGetErrorName(actual), (int)actual);
}

// Legacy tests count on HIPCHECK to let this one error through.
static inline hipError_t hiplit_forgive_peer_access(hipError_t status) {
  return status == hipErrorPeerAccessAlreadyEnabled ? hipSuccess : status;
}

#undef HIPCHECK
#define HIPCHECK(...)                                                                       \
  {                                                                                         \
    hiplit_expect_status(hiplit_forgive_peer_access(__VA_ARGS__), hipSuccess, #__VA_ARGS__, \
                         __FILE__, __LINE__);                                               \
  }
#define HIPCHECK_STRICT(...) \
  hiplit_expect_status((__VA_ARGS__), hipSuccess, #__VA_ARGS__, __FILE__, __LINE__)
#define HIPCHECK_API(call, expected) \
  { hiplit_expect_status((call), (expected), #call, __FILE__, __LINE__); }
#define HIPCHECK_RETURN_ONFAIL(call)                       \
  do {                                                     \
    const hipError_t hiplit_status = (call);               \
    if (hiplit_status != hipSuccess) return hiplit_status; \
  } while (0)
#define HIP_PRINT_STATUS(status) printf("%s at line: %d\n", hipGetErrorName(status), __LINE__)

#define warn(...)                     \
  {                                   \
    printf("warn: ");                 \
    printf(__VA_ARGS__);              \
    printf("\nwarn: TEST WARNING\n"); \
  }

#ifdef __cplusplus

#define checkImageSupport()                                                         \
  {                                                                                 \
    if (!HipTest::isImageSupported()) skipped("the device has no texture support"); \
  }

#define TYPENAME(...) (::hiplit::detail::type_name<__VA_ARGS__>())

namespace hiplit {
namespace detail {

template <typename Named>
const char* type_name() {
  // g++ and clang++ both end this function's signature with "Named = TYPE]".
  static const std::string signature = __PRETTY_FUNCTION__;
  static const size_t start = signature.find("= ") + 2;
  static const std::string name = signature.substr(start, signature.size() - 1 - start);
  return name.c_str();
}

}  // namespace detail
}  // namespace hiplit

#else

#define HIPASSERT(condition) \
  ((condition) ? (void)0 : failed("%s\n  expected: true\n  actual:   false", #condition))

#endif
