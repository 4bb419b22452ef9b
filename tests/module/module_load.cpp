// SPDX-License-Identifier: MIT
// hipModuleLoad loads a code object from a file, and hipModuleGetFunction finds each of its kernels
// by name. A missing file or name is an error.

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

int main(int argc, char** argv) {
  init(argc, argv);

  hipModule_t module = nullptr;
  HIPCHECK(hipModuleLoad(&module, code_object_path(argv[0])));

  hipFunction_t increment = nullptr, decrement = nullptr;
  HIPCHECK(hipModuleGetFunction(&increment, module, "increment"));
  HIPCHECK(hipModuleGetFunction(&decrement, module, "decrement"));
  HIPASSERT_EQ(run_on(increment, 100), 101);
  HIPASSERT_EQ(run_on(decrement, 100), 99);

  for (const char* name : {"absent", "incremen", "increment_", "Increment", "table"}) {
    describe("a kernel named %s", name);
    hipFunction_t missing = nullptr;
    HIPCHECK_ERROR(hipModuleGetFunction(&missing, module, name), hipErrorNotFound);
  }
  describe("after the failed searches");
  HIPASSERT_EQ(run_on(increment, 7), 8);
  HIPCHECK(hipModuleUnload(module));

  HIPCHECK_ERROR(hipModuleLoad(&module, "no such file.code"), hipErrorFileNotFound);
  passed();
}
