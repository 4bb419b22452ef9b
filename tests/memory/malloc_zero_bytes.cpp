// SPDX-License-Identifier: MIT
// An allocation of no bytes succeeds and gives a null pointer, which may be freed.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp
 * TEST: %t
 * HIT_END
 */

#include "test_common.h"

using namespace hiplit;

int main(int argc, char** argv) {
  init(argc, argv);
  int not_null = 0;
  size_t pitch = 0;

  void* memory = &not_null;
  HIPCHECK(hipMalloc(&memory, 0));
  HIPASSERT_EQ(memory, nullptr);
  HIPCHECK(hipFree(memory));

  memory = &not_null;
  HIPCHECK(hipMallocPitch(&memory, &pitch, 0, 4));
  HIPASSERT_EQ(memory, nullptr);

  memory = &not_null;
  HIPCHECK(hipMallocPitch(&memory, &pitch, 4, 0));
  HIPASSERT_EQ(memory, nullptr);

  memory = &not_null;
  HIPCHECK(hipHostMalloc(&memory, 0, hipHostMallocDefault));
  HIPASSERT_EQ(memory, nullptr);
  HIPCHECK(hipHostFree(memory));
  passed();
}
