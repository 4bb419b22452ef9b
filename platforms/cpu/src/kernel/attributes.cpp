// SPDX-License-Identifier: MIT
// A kernel's attributes and occupancy.
#include <algorithm>

#include "core/settings.h"
#include "kernel/registry.h"

using namespace hip_cpu;

namespace {

const Kernel& module_function(hipFunction_t function) {
  return *kernel_at(function, hipErrorInvalidHandle);
}

hipFuncAttributes attributes_of(const Kernel& kernel) {
  const hipDeviceProp_t& device = current_device().properties;
  hipFuncAttributes attributes{};
  attributes.binaryVersion = attributes.ptxVersion = device.major * 10 + device.minor;
  attributes.maxDynamicSharedSizeBytes = static_cast<int>(kernel.max_dynamic_shared_bytes());
  attributes.maxThreadsPerBlock = kernel.max_threads();
  attributes.numRegs = 16;  // A core's general registers. They never limit occupancy.
  attributes.preferredShmemCarveout = kernel.shared_carveout;
  attributes.sharedSizeBytes = kernel.static_shared_bytes();
  return attributes;
}

void count_active_blocks(int* blocks, const Kernel& kernel, int block_size, size_t shared_bytes,
                         unsigned flags) {
  require_flags(flags, hipOccupancyDisableCachingOverride);
  require(block_size > 0);
  deref(blocks) = kernel.resident_blocks(block_size, shared_bytes);
}

// The largest of the block sizes that keep the most threads resident.
void choose_block_size(int* grid_size, int* block_size, const Kernel& kernel, size_t shared_bytes,
                       int limit, unsigned flags) {
  require_flags(flags, hipOccupancyDisableCachingOverride);
  require(grid_size != nullptr && block_size != nullptr && limit >= 0);
  const int warp_size = settings().warp_size;
  int best_size = 0, best_blocks = 0;
  for (int size = limit == 0 ? kernel.max_threads() : std::min(limit, kernel.max_threads());
       size > 0; size = (size - 1) / warp_size * warp_size) {
    const int blocks = kernel.resident_blocks(size, shared_bytes);
    if (size * blocks > best_size * best_blocks) {
      best_size = size;
      best_blocks = blocks;
    }
  }
  *grid_size = best_blocks * current_device().properties.multiProcessorCount;
  *block_size = best_size;
}

}  // namespace

hipError_t hipFuncGetAttributes(hipFuncAttributes* attributes, const void* kernel) {
  return api([&] {
    hipFuncAttributes& result = deref(attributes);
    result = attributes_of(*kernel_at(kernel));
  });
}

hipError_t hipFuncGetAttribute(int* value, hipFunction_attribute attribute,
                               hipFunction_t function) {
  return api([&] {
    int& result = deref(value);
    const hipFuncAttributes all = attributes_of(module_function(function));
    // In the order of hipFunction_attribute.
    const int values[HIP_FUNC_ATTRIBUTE_MAX] = {all.maxThreadsPerBlock,
                                                static_cast<int>(all.sharedSizeBytes),
                                                static_cast<int>(all.constSizeBytes),
                                                static_cast<int>(all.localSizeBytes),
                                                all.numRegs,
                                                all.ptxVersion,
                                                all.binaryVersion,
                                                all.cacheModeCA,
                                                all.maxDynamicSharedSizeBytes,
                                                all.preferredShmemCarveout};
    require(static_cast<unsigned>(attribute) < HIP_FUNC_ATTRIBUTE_MAX);
    result = values[attribute];
  });
}

hipError_t hipFuncSetAttribute(const void* kernel, hipFuncAttribute attribute, int value) {
  return api([&] {
    Kernel& target = *kernel_at(kernel);
    if (attribute == hipFuncAttributeMaxDynamicSharedMemorySize) {
      require(value >= 0 && value + target.static_shared_bytes() <= kSharedMemoryPerBlock);
      target.dynamic_shared_limit = value;
    } else {
      require(attribute == hipFuncAttributePreferredSharedMemoryCarveout);
      require(value >= -1 && value <= 100);
      target.shared_carveout = value;
    }
  });
}

// These two are preferences, which HIP lets a device with fixed caches and banks pass over.
hipError_t hipFuncSetCacheConfig(const void* kernel, hipFuncCache_t config) {
  return api([&] {
    kernel_at(kernel);
    require(static_cast<unsigned>(config) <= hipFuncCachePreferEqual);
  });
}

hipError_t hipFuncSetSharedMemConfig(const void* kernel, hipSharedMemConfig config) {
  return api([&] {
    kernel_at(kernel);
    require(static_cast<unsigned>(config) <= hipSharedMemBankSizeEightByte);
  });
}

hipError_t hipGetFuncBySymbol(hipFunction_t* function, const void* kernel) {
  return api([&] {
    hipFunction_t& result = deref(function);
    result = static_cast<hipFunction_t>(const_cast<void*>(kernel_at(kernel)->entry.address));
  });
}

hipError_t hipOccupancyMaxActiveBlocksPerMultiprocessor(int* blocks, const void* kernel,
                                                        int blockSize, size_t sharedBytes) {
  return hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(blocks, kernel, blockSize,
                                                               sharedBytes, hipOccupancyDefault);
}

hipError_t hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(int* blocks, const void* kernel,
                                                                 int blockSize, size_t sharedBytes,
                                                                 unsigned flags) {
  return api(
      [&] { count_active_blocks(blocks, *kernel_at(kernel), blockSize, sharedBytes, flags); });
}

hipError_t hipOccupancyMaxPotentialBlockSize(int* gridSize, int* blockSize, const void* kernel,
                                             size_t sharedBytes, int blockSizeLimit) {
  return api([&] {
    choose_block_size(gridSize, blockSize, *kernel_at(kernel), sharedBytes, blockSizeLimit,
                      hipOccupancyDefault);
  });
}

hipError_t hipModuleOccupancyMaxActiveBlocksPerMultiprocessor(int* blocks, hipFunction_t function,
                                                              int blockSize, size_t sharedBytes) {
  return hipModuleOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(
      blocks, function, blockSize, sharedBytes, hipOccupancyDefault);
}

hipError_t hipModuleOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(
    int* blocks, hipFunction_t function, int blockSize, size_t sharedBytes, unsigned flags) {
  return api([&] {
    count_active_blocks(blocks, module_function(function), blockSize, sharedBytes, flags);
  });
}

hipError_t hipModuleOccupancyMaxPotentialBlockSize(int* gridSize, int* blockSize,
                                                   hipFunction_t function, size_t sharedBytes,
                                                   int blockSizeLimit) {
  return hipModuleOccupancyMaxPotentialBlockSizeWithFlags(
      gridSize, blockSize, function, sharedBytes, blockSizeLimit, hipOccupancyDefault);
}

hipError_t hipModuleOccupancyMaxPotentialBlockSizeWithFlags(int* gridSize, int* blockSize,
                                                            hipFunction_t function,
                                                            size_t sharedBytes, int blockSizeLimit,
                                                            unsigned flags) {
  return api([&] {
    choose_block_size(gridSize, blockSize, module_function(function), sharedBytes, blockSizeLimit,
                      flags);
  });
}
