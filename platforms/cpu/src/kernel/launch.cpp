// SPDX-License-Identifier: MIT
#include "kernel/launch.h"

#include <cstdio>
#include <cstdlib>
#include <cstring>

#include "core/settings.h"
#include "kernel/arguments.h"
#include "kernel/grid.h"
#include "kernel/registry.h"
#include "memory/allocation.h"

// Host code may read it before any HIP call. The first launch replaces it with the checked setting.
int warpSize = [] {
  const char* setting = std::getenv("HIPLIT_CPU_WARP_SIZE");
  return setting != nullptr && std::strcmp(setting, "32") == 0 ? 32 : 64;
}();

namespace hip_cpu {
namespace {

bool fits(dim3 size, const int (&limits)[3]) {
  const auto within = [](uint32_t extent, uint32_t limit) {
    return extent >= 1 && extent <= limit;
  };
  return within(size.x, limits[0]) && within(size.y, limits[1]) && within(size.z, limits[2]);
}

void check_shape(const Kernel& kernel, const hipKernelNodeParams& launch, bool cooperative) {
  const hipDeviceProp_t& device = current_device().properties;
  require(fits(launch.gridDim, device.maxGridSize) && fits(launch.blockDim, device.maxThreadsDim),
          hipErrorInvalidConfiguration);
  const int threads = static_cast<int>(volume(launch.blockDim));
  require(threads <= kMaxThreadsPerBlock, hipErrorInvalidConfiguration);
  require(threads <= kernel.max_threads(), hipErrorLaunchFailure);
  require(kernel.static_shared_bytes() <= kSharedMemoryPerBlock, hipErrorLaunchOutOfResources);
  require(launch.sharedMemBytes <= kernel.max_dynamic_shared_bytes());
  if (cooperative) {
    const uint64_t resident = kernel.resident_blocks(threads, launch.sharedMemBytes);
    require(volume(launch.gridDim) <= resident * device.multiProcessorCount,
            hipErrorCooperativeLaunchTooLarge);
  }
}

// Only a warning, because the kernel may never follow the pointer.
void warn_of_host_pointers(Kernel& kernel, void* const* arguments) {
  for (size_t index = 0; index < kernel.entry.parameter_count && !kernel.warned_of_pointer;
       ++index) {
    if (!kernel.entry.parameters[index].points_to_data) continue;
    const char* pointer = *static_cast<const char* const*>(arguments[index]);
    // The end of an array is a fair pointer too.
    if (pointer == nullptr || find_allocation(pointer) || find_allocation(pointer - 1)) continue;
    kernel.warned_of_pointer = true;
    std::fprintf(stderr,
                 "hip-cpu: warning: argument %zu of kernel '%s' points to memory that HIP did not "
                 "allocate or has freed, which a GPU may be unable to reach\n",
                 index + 1, kernel.entry.name);
  }
}

}  // namespace

bool require_warp_size(int width, const char* place) {
  if (warpSize == width) return true;
  std::fprintf(
      stderr,
      "hip-cpu: error: %s uses warpSize as the constant %d, but HIPLIT_CPU_WARP_SIZE is %d\n",
      place, width, warpSize);
  std::exit(EXIT_FAILURE);
}

hipError_t Launch::create(const hipKernelNodeParams& parameters, Launch* launch, bool cooperative) {
  try {
    const Locked locked;
    std::shared_ptr<Kernel> kernel = kernel_at(parameters.func);
    check_shape(*kernel, parameters, cooperative);
    if (warpSize != settings().warp_size) warpSize = settings().warp_size;
    launch->arguments_ =
        std::make_shared<Arguments>(kernel->entry, parameters.kernelParams, parameters.extra);
    warn_of_host_pointers(*kernel, launch->arguments_->pointers());
    launch->kernel_ = std::move(kernel);
    launch->parameters_ = parameters;
    launch->parameters_.kernelParams = launch->arguments_->pointers();
    launch->parameters_.extra = nullptr;
    launch->cooperative_ = cooperative;
    return hipSuccess;
  } catch (const Error& error) {
    return error.code;
  }
}

const char* Launch::kernel_name() const { return kernel_->entry.name; }

hipError_t Launch::run() const { return Grid(kernel_->entry, parameters_, cooperative_).run(); }

}  // namespace hip_cpu
