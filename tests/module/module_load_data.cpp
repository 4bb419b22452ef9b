// SPDX-License-Identifier: MIT
// hipModuleLoadData and hipModuleLoadDataEx load a code object from memory, and refuse bytes that
// are not one.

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

static std::vector<char> read_file(const char* path) {
  FILE* file = fopen(path, "rb");
  if (file == nullptr) failed("cannot open %s", path);
  std::vector<char> bytes;
  for (int byte = fgetc(file); byte != EOF; byte = fgetc(file)) bytes.push_back(byte);
  fclose(file);
  // NVIDIA's images may be text, which must be terminated.
  bytes.push_back('\0');
  return bytes;
}

static void check_and_unload(hipModule_t module) {
  hipFunction_t increment = nullptr;
  HIPCHECK(hipModuleGetFunction(&increment, module, "increment"));
  HIPASSERT_EQ(run_on(increment, 41), 42);
  HIPCHECK(hipModuleUnload(module));
}

int main(int argc, char** argv) {
  init(argc, argv);
  // AMD may go on reading the image, so it outlives the modules.
  const std::vector<char> image = read_file(code_object_path(argv[0]));

  describe("hipModuleLoadData");
  hipModule_t module = nullptr;
  HIPCHECK(hipModuleLoadData(&module, image.data()));
  check_and_unload(module);

  // The options steer NVIDIA's just-in-time compiler; AMD ignores them.
  describe("hipModuleLoadDataEx");
  module = nullptr;
  HIPCHECK(hipModuleLoadDataEx(&module, image.data(), 0, nullptr, nullptr));
  check_and_unload(module);

  describe("not a code object");
  const char text[4096] = "This is not a code object.";
  HIPCHECK_FAILS(hipModuleLoadData(&module, text));
  HIPCHECK_FAILS(hipModuleLoadDataEx(&module, text, 0, nullptr, nullptr));
  passed();
}
