// SPDX-License-Identifier: MIT
// Loads a code object from the working directory, without saying that it depends on it.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp
 * TEST: %t
 * HIT_END
 */

#include "../../src/test_common.h"

int main() {
  int value = 14, *value_d = nullptr;
  HIPCHECK(hipMalloc(&value_d, sizeof value));
  HIPCHECK(hipMemcpy(value_d, &value, sizeof value, hipMemcpyHostToDevice));
  hipModule_t module;
  hipFunction_t triple;
  HIPCHECK(hipModuleLoad(&module, "triple.code"));
  HIPCHECK(hipModuleGetFunction(&triple, module, "triple"));
  void* arguments[] = {&value_d};
  HIPCHECK(hipModuleLaunchKernel(triple, 1, 1, 1, 1, 1, 1, 0, nullptr, arguments, nullptr));
  HIPCHECK(hipMemcpy(&value, value_d, sizeof value, hipMemcpyDeviceToHost));
  HIPASSERT(value == 42);
  passed();
}
