// SPDX-License-Identifier: MIT
// Differences between platforms that the kernel and module tests depend on.
#pragma once

#include "hip_versions.h"

namespace hiplit {

// AMD documents the hipFuncSet* calls as hints, and may neither check nor record them.
#ifdef __HIP_PLATFORM_AMD__
constexpr bool kFunctionHintsMayBeIgnored = true;
#else
constexpr bool kFunctionHintsMayBeIgnored = false;
#endif

}  // namespace hiplit
