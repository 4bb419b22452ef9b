// SPDX-License-Identifier: MIT
// hiprtc reports source that does not compile, with a log that names the mistake.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp NVCC_OPTIONS -lnvrtc
 * REQUIRES: !cpu -- the CPU platform has no hiprtc
 * TEST: %t
 * HIT_END
 */

#include "hiprtc_checks.h"
#include "test_common.h"

using namespace hiplit;

constexpr char kSource[] = "__global__ void broken(int* out) { *out = undeclared_name; }\n";

int main(int argc, char** argv) {
  init(argc, argv);

  hiprtcProgram program = nullptr;
  HIPRTC_CHECK(hiprtcCreateProgram(&program, kSource, "broken.cu", 0, nullptr, nullptr));
  const hiprtcResult result = hiprtcCompileProgram(program, 0, nullptr);
  HIPASSERT_EQ(result, HIPRTC_ERROR_COMPILATION);
  HIPASSERT(strstr(hiprtcGetErrorString(result), "COMPILATION") != nullptr);

  size_t bytes = 0;
  HIPRTC_CHECK(hiprtcGetProgramLogSize(program, &bytes));
  // Only some platforms count and write a terminator, so leave room for one.
  std::vector<char> log(bytes + 1, '\0');
  HIPRTC_CHECK(hiprtcGetProgramLog(program, log.data()));
  if (strstr(log.data(), "undeclared_name") == nullptr) {
    failed("the log does not name the mistake:\n%s", log.data());
  }

  HIPRTC_CHECK(hiprtcDestroyProgram(&program));
  passed();
}
