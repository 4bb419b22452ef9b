// SPDX-License-Identifier: MIT
// hiprtc compiles source text, with headers held in memory and with options, into code that loads
// and runs.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp NVCC_OPTIONS -lnvrtc
 * REQUIRES: !cpu -- the CPU platform has no hiprtc
 * TEST: %t
 * HIT_END
 */

#include "buffers.h"
#include "hiprtc_checks.h"
#include "module_checks.h"
#include "test_common.h"

using namespace hiplit;

constexpr char kHeader[] = "__device__ inline int triple(int value) { return 3 * value; }\n";
constexpr char kSource[] = R"(
#include "triple.h"
extern "C" __global__ void transform(int* value) { *value = triple(*value) + OFFSET; }
)";

static int compile_and_run(const char* option, int input) {
  const char* headers[] = {kHeader};
  const char* header_names[] = {"triple.h"};
  hiprtcProgram program = nullptr;
  HIPRTC_CHECK(hiprtcCreateProgram(&program, kSource, "transform.cu", 1, headers, header_names));
  // With no architecture among the options, the code suits the current device.
  HIPRTC_CHECK(hiprtcCompileProgram(program, 1, &option));
  const std::vector<char> code = code_of(program);
  HIPRTC_CHECK(hiprtcDestroyProgram(&program));

  hipModule_t module = nullptr;
  HIPCHECK(hipModuleLoadData(&module, code.data()));
  hipFunction_t transform = nullptr;
  HIPCHECK(hipModuleGetFunction(&transform, module, "transform"));
  const int output = run_on(transform, input);
  HIPCHECK(hipModuleUnload(module));
  return output;
}

int main(int argc, char** argv) {
  init(argc, argv);

  int major = -1, minor = -1;
  HIPRTC_CHECK(hiprtcVersion(&major, &minor));
  HIPASSERT_GT(major, 0);
  HIPASSERT_GE(minor, 0);

  HIPASSERT_EQ(compile_and_run("-DOFFSET=1", 100), 301);
  // A cache of compiled code must tell the options apart.
  HIPASSERT_EQ(compile_and_run("-DOFFSET=2", 100), 302);
  passed();
}
