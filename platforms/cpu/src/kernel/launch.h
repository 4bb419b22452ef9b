// SPDX-License-Identifier: MIT
// One launch of a kernel, as a stream or a graph node holds it.
#pragma once

#include <hip/hip_runtime_api.h>

#include <memory>

namespace hip_cpu {

struct Kernel;
class Arguments;

// Validated, immutable and cheap to copy. It owns a copy of the kernel's arguments.
class Launch {
 public:
  // `parameters.func` is a kernel's address or a hipFunction_t; the arguments come from
  // `kernelParams` or from `extra`. Gives the error of the launch call, and records none.
  static hipError_t create(const hipKernelNodeParams& parameters, Launch* launch,
                           bool cooperative = false);

  // `kernelParams` points into this launch's own copy, and lives as long as any copy of it.
  const hipKernelNodeParams& parameters() const { return parameters_; }

  const char* kernel_name() const;
  bool cooperative() const { return cooperative_; }

  // Runs the whole grid, with the calling thread as one of the workers. Any number of threads may
  // call it at once. An error (a failed assert, a stuck barrier) has been explained on stderr, and
  // belongs to whoever synchronises with the work.
  hipError_t run() const;

 private:
  std::shared_ptr<const Kernel> kernel_;
  std::shared_ptr<const Arguments> arguments_;
  hipKernelNodeParams parameters_{};
  bool cooperative_ = false;
};

}  // namespace hip_cpu
