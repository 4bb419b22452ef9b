// SPDX-License-Identifier: MIT
#include <hip/hip_runtime_api.h>

int count_devices(void) {
  int count = 0;
  return hipGetDeviceCount(&count) == hipSuccess ? count : 0;
}
