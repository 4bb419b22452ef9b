// SPDX-License-Identifier: MIT
// hiprtc instantiates the kernel templates that are named before compiling, and gives the mangled
// name of each.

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

constexpr char kSource[] = R"(
namespace samples {
template <typename T, int Factor>
__global__ void scale(T* value) { *value *= Factor; }
}
)";

struct Instance {
  const char* expression;
  int factor;
};
constexpr Instance kInstances[] = {{"samples::scale<int, 3>", 3},
                                   {"samples::scale<int, 2 + 5>", 7}};

int main(int argc, char** argv) {
  init(argc, argv);

  hiprtcProgram program = nullptr;
  HIPRTC_CHECK(hiprtcCreateProgram(&program, kSource, "scale.cu", 0, nullptr, nullptr));
  for (const Instance& instance : kInstances) {
    HIPRTC_CHECK(hiprtcAddNameExpression(program, instance.expression));
  }
  HIPRTC_CHECK(hiprtcCompileProgram(program, 0, nullptr));
  const std::vector<char> code = code_of(program);
  hipModule_t module = nullptr;
  HIPCHECK(hipModuleLoadData(&module, code.data()));

  // A mangled name belongs to the program, and lasts only as long as it does.
  const char* mangled = nullptr;
  for (const Instance& instance : kInstances) {
    describe("%s", instance.expression);
    HIPRTC_CHECK(hiprtcGetLoweredName(program, instance.expression, &mangled));
    hipFunction_t kernel = nullptr;
    HIPCHECK(hipModuleGetFunction(&kernel, module, mangled));
    HIPASSERT_EQ(run_on(kernel, 11), 11 * instance.factor);
  }
  describe("an expression that was never added");
  HIPASSERT_NE(hiprtcGetLoweredName(program, "samples::scale<int, 4>", &mangled), HIPRTC_SUCCESS);

  HIPCHECK(hipModuleUnload(module));
  HIPRTC_CHECK(hiprtcDestroyProgram(&program));
  passed();
}
