// SPDX-License-Identifier: MIT
// HIP's warp functions without a mask act on the active lanes. CUDA has only their _sync forms.
#pragma once

#include_next <hip/nvidia_detail/nvidia_hip_runtime.h>

#if defined(__CUDACC__) && HIP_VERSION_MAJOR < 7
#define __all(predicate) __all_sync(__activemask(), predicate)
// A plain renaming, because CUDA's C++ library has a class of this name.
#define __any hiplitAny
static inline __device__ int hiplitAny(int predicate) {
  return __any_sync(__activemask(), predicate);
}
#define __ballot(predicate) __ballot_sync(__activemask(), predicate)
#define __shfl(...) __shfl_sync(__activemask(), __VA_ARGS__)
#define __shfl_down(...) __shfl_down_sync(__activemask(), __VA_ARGS__)
#define __shfl_up(...) __shfl_up_sync(__activemask(), __VA_ARGS__)
#define __shfl_xor(...) __shfl_xor_sync(__activemask(), __VA_ARGS__)
#endif
