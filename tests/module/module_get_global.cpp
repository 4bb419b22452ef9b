// SPDX-License-Identifier: MIT
// hipModuleGetGlobal gives the address and size of a module's variable, as its kernels see it. Each
// load of a code object has variables of its own.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * BUILD_CMD: %t.code %hc --genco %S/kernels.cpp -o %T/%t.code
 * TEST: %t
 * HIT_END
 */

#include "buffers.h"
#include "module_checks.h"
#include "test_common.h"

using namespace hiplit;

static int* find_variable(hipModule_t module, const char* name, size_t expected_bytes) {
  hipDeviceptr_t address = {};
  size_t bytes = 0;
  HIPCHECK(hipModuleGetGlobal(&address, &bytes, module, name));
  HIPASSERT_EQ(bytes, expected_bytes);
  return reinterpret_cast<int*>(address);
}

int main(int argc, char** argv) {
  init(argc, argv);

  hipModule_t module = nullptr, second = nullptr;
  HIPCHECK(hipModuleLoad(&module, code_object_path(argv[0])));
  HIPCHECK(hipModuleLoad(&second, code_object_path(argv[0])));

  const int initial[] = {10, 20, 30, 40, 50};
  const int* d_table = find_variable(module, "table", sizeof initial);
  HIPASSERT_ARRAY(download(d_table, 5), initial);
  int* d_factor = find_variable(module, "factor", sizeof(int));
  HIPASSERT_EQ(download(d_factor, 1)[0], 2);

  const int factor = 7;
  HIPCHECK(hipMemcpy(d_factor, &factor, sizeof factor, hipMemcpyHostToDevice));
  hipFunction_t scale_table = nullptr;
  HIPCHECK(hipModuleGetFunction(&scale_table, module, "scale_table"));
  HIPCHECK(hipModuleLaunchKernel(scale_table, 1, 1, 1, 5, 1, 1, 0, nullptr, nullptr, nullptr));

  const int scaled[] = {70, 140, 210, 280, 350};
  HIPASSERT_ARRAY(download(d_table, 5), scaled);
  HIPASSERT_ARRAY(download(find_variable(second, "table", sizeof initial), 5), initial);

  hipDeviceptr_t address = {};
  size_t bytes = 0;
  HIPCHECK_ERROR(hipModuleGetGlobal(&address, &bytes, module, "absent"), hipErrorNotFound);

  HIPCHECK(hipModuleUnload(second));
  HIPCHECK(hipModuleUnload(module));
  passed();
}
