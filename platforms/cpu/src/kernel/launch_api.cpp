// SPDX-License-Identifier: MIT
// The ways to launch a kernel.
#include <algorithm>
#include <climits>
#include <cstdio>
#include <cstdlib>

#include "kernel/launch.h"
#include "kernel/registry.h"
#include "stream/kernel_task.h"

using namespace hip_cpu;

namespace {

// Launches nest when working out one's arguments makes another.
thread_local PendingLaunch* innermost_launch = nullptr;

TaskPtr kernel_task(const void* kernel, dim3 grid, dim3 block, size_t shared_bytes, void** args,
                    void** extra = nullptr, bool cooperative = false) {
  hipKernelNodeParams parameters{};
  parameters.func = const_cast<void*>(kernel);
  parameters.gridDim = grid;
  parameters.blockDim = block;
  parameters.sharedMemBytes = std::min<size_t>(shared_bytes, UINT_MAX);
  parameters.kernelParams = args;
  parameters.extra = extra;
  Launch launch;
  const hipError_t status = Launch::create(parameters, &launch, cooperative);
  require(status == hipSuccess, status);
  return std::make_shared<KernelTask>(std::move(launch));
}

// The module functions name the same mistakes differently.
TaskPtr module_task(hipFunction_t function, dim3 grid, dim3 block, size_t shared_bytes, void** args,
                    void** extra, bool cooperative) {
  require(is_kernel(function), hipErrorInvalidHandle);
  try {
    return kernel_task(function, grid, block, shared_bytes, args, extra, cooperative);
  } catch (const Error& error) {
    fail(error.code == hipErrorInvalidConfiguration ? hipErrorInvalidValue : error.code);
  }
}

void record_if_given(hipEvent_t event, hipStream_t stream) {
  const hipError_t status = event != nullptr ? hipEventRecord(event, stream) : hipSuccess;
  require(status == hipSuccess, status);
}

}  // namespace

PendingLaunch::PendingLaunch(dim3 grid, dim3 block, size_t shared_bytes, hipStream_t stream)
    : grid(grid),
      block(block),
      shared_bytes(shared_bytes),
      stream(stream),
      outer_(std::exchange(innermost_launch, this)) {}

PendingLaunch::~PendingLaunch() {
  innermost_launch = outer_;
  if (taken_ || std::uncaught_exceptions() != 0) return;
  std::fputs("hip-cpu: error: a function that is not __global__ was launched\n", stderr);
  static_cast<void>(api([] { fail(hipErrorInvalidDeviceFunction); }));
}

const PendingLaunch& PendingLaunch::take(const char* kernel_name) {
  if (innermost_launch == nullptr || innermost_launch->taken_) {
    std::fprintf(stderr, "hip-cpu: error: kernel '%s' was called without <<<grid, block>>>\n",
                 kernel_name);
    std::abort();
  }
  innermost_launch->taken_ = true;
  return *innermost_launch;
}

hipError_t hipLaunchKernel(const void* kernel, dim3 grid, dim3 block, void** args,
                           size_t sharedBytes, hipStream_t stream) {
  return api([&] { submit(stream, kernel_task(kernel, grid, block, sharedBytes, args)); });
}

hipError_t hipLaunchCooperativeKernel(const void* kernel, dim3 grid, dim3 block, void** args,
                                      unsigned sharedBytes, hipStream_t stream) {
  return api(
      [&] { submit(stream, kernel_task(kernel, grid, block, sharedBytes, args, nullptr, true)); });
}

hipError_t hipExtLaunchKernel(const void* kernel, dim3 grid, dim3 block, void** args,
                              size_t sharedBytes, hipStream_t stream, hipEvent_t start,
                              hipEvent_t stop, int flags) {
  return api([&] {
    require_flags(flags, hipExtAnyOrderLaunch);
    TaskPtr task = kernel_task(kernel, grid, block, sharedBytes, args);
    record_if_given(start, stream);
    submit(stream, std::move(task));
    record_if_given(stop, stream);
  });
}

hipError_t hipModuleLaunchKernel(hipFunction_t function, unsigned gridX, unsigned gridY,
                                 unsigned gridZ, unsigned blockX, unsigned blockY, unsigned blockZ,
                                 unsigned sharedBytes, hipStream_t stream, void** args,
                                 void** extra) {
  return api([&] {
    submit(stream, module_task(function, {gridX, gridY, gridZ}, {blockX, blockY, blockZ},
                               sharedBytes, args, extra, false));
  });
}

hipError_t hipModuleLaunchCooperativeKernel(hipFunction_t function, unsigned gridX, unsigned gridY,
                                            unsigned gridZ, unsigned blockX, unsigned blockY,
                                            unsigned blockZ, unsigned sharedBytes,
                                            hipStream_t stream, void** args) {
  return api([&] {
    submit(stream, module_task(function, {gridX, gridY, gridZ}, {blockX, blockY, blockZ},
                               sharedBytes, args, nullptr, true));
  });
}
