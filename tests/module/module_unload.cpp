// SPDX-License-Identifier: MIT
// hipModuleUnload gives back the memory of a module, and the next load starts afresh.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * BUILD_CMD: %t.code %hc --genco %S/module_unload_kernels.cpp -o %T/%t.code
 * TAGS: exclusive
 * TEST: %t
 * HIT_END
 */

#include <unistd.h>

#include "buffers.h"
#include "module_checks.h"
#include "steady_growth.h"
#include "test_common.h"

using namespace hiplit;

constexpr long long kModuleBytes = 4 * MiB, kRounds = 24;

static long long resident_host_bytes() {
  FILE* file = fopen("/proc/self/statm", "r");
  if (file == nullptr) failed("cannot open /proc/self/statm");
  long long pages = 0;
  HIPASSERT_EQ(fscanf(file, "%*s %lld", &pages), 1);
  fclose(file);
  return pages * sysconf(_SC_PAGESIZE);
}

static void load_use_and_unload(const char* path) {
  hipModule_t module = nullptr;
  HIPCHECK(hipModuleLoad(&module, path));
  hipFunction_t count_calls = nullptr;
  HIPCHECK(hipModuleGetFunction(&count_calls, module, "count_calls"));
  HIPASSERT_EQ(run_on(count_calls, 100), 101);
  HIPASSERT_EQ(run_on(count_calls, 100), 102);
  HIPCHECK(hipModuleUnload(module));
}

int main(int argc, char** argv) {
  init(argc, argv);
  const char* path = code_object_path(argv[0]);

  // The first round also pays for what the runtime sets up once.
  load_use_and_unload(path);
  const long long device_before = device_memory_in_use(), host_before = resident_host_bytes();
  for (int round = 0; round < kRounds; ++round) load_use_and_unload(path);

  HIPASSERT_LT(device_memory_in_use(), device_before + kRounds * kModuleBytes / 5);
  const long long host_growth = resident_host_bytes() - host_before;
  // The thread sanitizer keeps its own record of every page that a module touched.
  if (!kHasThreadSanitizer) HIPASSERT_LT(host_growth, kRounds * kModuleBytes / 5);
  passed();
}
