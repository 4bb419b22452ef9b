// SPDX-License-Identifier: MIT
// Kernels that write to each kind of memory, for AddressSanitizer. `PROGRAM CASE` stays in bounds,
// `PROGRAM CASE overrun` goes one element too far and `PROGRAM CASE freed` comes too late.
#include "runtime_cases.h"

namespace {

constexpr int kCount = 1001;
constexpr size_t kBytes = kCount * sizeof(int);
const char* fault = "";

void use_and_free(int* values, hipError_t (*release)(void*)) {
  store<<<1, 1>>>(values, strcmp(fault, "overrun") == 0 ? kCount : kCount - 1, 1);
  HIPCHECK(release(values));
  if (strcmp(fault, "freed") == 0) store<<<1, 1>>>(values, 0, 1);
  HIPCHECK(hipDeviceSynchronize());
}

hipError_t free_async(void* ptr) { return hipFreeAsync(ptr, nullptr); }

}  // namespace

CASE(device) { use_and_free(device_ints(kCount), hipFree); }

CASE(pinned) {
  int* values = nullptr;
  HIPCHECK(hipHostMalloc(&values, kBytes));
  use_and_free(values, hipHostFree);
}

CASE(managed) {
  int* values = nullptr;
  HIPCHECK(hipMallocManaged(&values, kBytes));
  use_and_free(values, hipFree);
}

CASE(reused_from_pool) {
  int* values = nullptr;
  HIPCHECK(hipMallocAsync(&values, kBytes + 100, nullptr));
  HIPCHECK(free_async(values));
  HIPCHECK(hipMallocAsync(&values, kBytes, nullptr));
  use_and_free(values, free_async);
}

int main(int argc, char** argv) {
  if (argc > 2) fault = argv[2];
  return RuntimeCase::run(argv[1]);
}
