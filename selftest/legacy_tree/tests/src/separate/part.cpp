// SPDX-License-Identifier: MIT
#include "test_common.h"

__global__ void square(int* value) { *value *= *value; }

int square_on_device(int value) {
  int* value_d = nullptr;
  HIPCHECK(hipMalloc(&value_d, sizeof value));
  HIPCHECK(hipMemcpy(value_d, &value, sizeof value, hipMemcpyHostToDevice));
  square<<<1, 1>>>(value_d);
  HIPCHECK(hipMemcpy(&value, value_d, sizeof value, hipMemcpyDeviceToHost));
  HIPCHECK(hipFree(value_d));
  return value;
}
