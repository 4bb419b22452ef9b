// SPDX-License-Identifier: MIT
// HIPCHECK for hiprtc, which has a status type of its own.
#pragma once

#include <hip/hiprtc.h>

#include <vector>

#include "test_common.h"

#define HIPRTC_CHECK(...) check_hiprtc((__VA_ARGS__), HIPLIT_SITE(#__VA_ARGS__))

inline void check_hiprtc(hiprtcResult result, const hiplit::detail::Site& site) {
  if (result != HIPRTC_SUCCESS) {
    hiplit::detail::mismatch(site, "HIPRTC_SUCCESS", hiprtcGetErrorString(result));
  }
}

// The program's compiled code, ready for hipModuleLoadData.
inline std::vector<char> code_of(hiprtcProgram program) {
  size_t bytes = 0;
  HIPRTC_CHECK(hiprtcGetCodeSize(program, &bytes));
  HIPASSERT_GT(bytes, 0);
  std::vector<char> code(bytes);
  HIPRTC_CHECK(hiprtcGetCode(program, code.data()));
  return code;
}
