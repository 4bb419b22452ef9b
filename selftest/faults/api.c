// SPDX-License-Identifier: MIT
// `hiplit mutate` preprocesses this to learn the signatures of HIP's functions.
#include <hip/hip_runtime_api.h>
