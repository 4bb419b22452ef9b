// SPDX-License-Identifier: MIT
// hipFuncGetAttribute reports the launch bounds and the static shared memory of each of a module's
// kernels.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp
 * BUILD_CMD: %t.code %hc --genco %S/kernels.cpp -o %T/%t.code
 * TEST: %t
 * HIT_END
 */

#include "module_checks.h"
#include "test_common.h"

using namespace hiplit;

static int attribute(hipFunction_t kernel, hipFunction_attribute which) {
  int value = -1;
  HIPCHECK(hipFuncGetAttribute(&value, which, kernel));
  return value;
}

int main(int argc, char** argv) {
  init(argc, argv);

  hipModule_t module = nullptr;
  HIPCHECK(hipModuleLoad(&module, code_object_path(argv[0])));
  hipFunction_t plain = nullptr, bounded = nullptr;
  HIPCHECK(hipModuleGetFunction(&plain, module, "increment"));
  HIPCHECK(hipModuleGetFunction(&bounded, module, "bounded_with_shared"));

  HIPASSERT_EQ(attribute(plain, HIP_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK),
               device_attribute(hipDeviceAttributeMaxThreadsPerBlock));
  HIPASSERT_EQ(attribute(bounded, HIP_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK), 128);
  HIPASSERT_EQ(attribute(plain, HIP_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES), 0);
  HIPASSERT_EQ(attribute(bounded, HIP_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES), 512 * sizeof(int));

  // These are the compiler's choice.
  HIPASSERT_GE(attribute(bounded, HIP_FUNC_ATTRIBUTE_NUM_REGS), 0);
  HIPASSERT_GE(attribute(bounded, HIP_FUNC_ATTRIBUTE_LOCAL_SIZE_BYTES), 0);

  HIPCHECK(hipModuleUnload(module));
  passed();
}
