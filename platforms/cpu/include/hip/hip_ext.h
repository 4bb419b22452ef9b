// SPDX-License-Identifier: MIT
// AMD's launch that records an event on either side of the kernel.
#pragma once

#include <hip/hip_runtime.h>

#ifdef __cplusplus

namespace hip_cpu {

template <class... Types>
struct ExtendedLaunch {
  // Calling this converts the arguments to the kernel's parameter types.
  void operator()(Types... values) const {
    void* args[] = {(void*)__builtin_addressof(values)..., nullptr};
    static_cast<void>(
        hipExtLaunchKernel(kernel, grid, block, args, shared_bytes, stream, start, stop, flags));
  }

  const void* kernel;
  dim3 grid, block;
  size_t shared_bytes;
  hipStream_t stream;
  hipEvent_t start, stop;
  int flags;
};

template <class... Types>
ExtendedLaunch<Types...> extended_launch_for(void (*kernel)(Types...));

}  // namespace hip_cpu

template <class... Values, class Kernel = void (*)(Values...)>
void hipExtLaunchKernelGGL(Kernel kernel, dim3 grid, dim3 block, uint32_t sharedBytes,
                           hipStream_t stream, hipEvent_t start, hipEvent_t stop, uint32_t flags,
                           Values... values) {
  using Launch = decltype(hip_cpu::extended_launch_for(kernel));
  Launch{reinterpret_cast<const void*>(kernel),
         grid,
         block,
         sharedBytes,
         stream,
         start,
         stop,
         static_cast<int>(flags)}(values...);
}

#endif
