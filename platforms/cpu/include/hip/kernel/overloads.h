// SPDX-License-Identifier: MIT
// The C++ forms of the functions that take a kernel: they need no cast to void*.
#pragma once

#include <hip/api/launch.h>
#include <hip/kernel/abi.h>

template <class... Types>
hipError_t hipLaunchKernel(void (*kernel)(Types...), dim3 grid, dim3 block, void** args,
                           size_t sharedBytes = 0, hipStream_t stream = nullptr) {
  return hipLaunchKernel(reinterpret_cast<const void*>(kernel), grid, block, args, sharedBytes,
                         stream);
}

template <class Kernel>
hipError_t hipLaunchCooperativeKernel(Kernel kernel, dim3 grid, dim3 block, void** args,
                                      unsigned sharedBytes = 0, hipStream_t stream = nullptr) {
  return hipLaunchCooperativeKernel((const void*)kernel, grid, block, args, sharedBytes, stream);
}

template <class... Types>
hipError_t hipFuncGetAttributes(hipFuncAttributes* attributes, void (*kernel)(Types...)) {
  return hipFuncGetAttributes(attributes, reinterpret_cast<const void*>(kernel));
}

template <class... Types>
hipError_t hipFuncSetAttribute(void (*kernel)(Types...), hipFuncAttribute attribute, int value) {
  return hipFuncSetAttribute(reinterpret_cast<const void*>(kernel), attribute, value);
}

template <class... Types>
hipError_t hipFuncSetCacheConfig(void (*kernel)(Types...), hipFuncCache_t config) {
  return hipFuncSetCacheConfig(reinterpret_cast<const void*>(kernel), config);
}

template <class Kernel>
hipError_t hipOccupancyMaxActiveBlocksPerMultiprocessor(int* blocks, Kernel kernel, int blockSize,
                                                        size_t sharedBytes) {
  return hipOccupancyMaxActiveBlocksPerMultiprocessor(blocks, (const void*)kernel, blockSize,
                                                      sharedBytes);
}

template <class Kernel>
hipError_t hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(int* blocks, Kernel kernel,
                                                                 int blockSize, size_t sharedBytes,
                                                                 unsigned flags) {
  return hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(blocks, (const void*)kernel,
                                                               blockSize, sharedBytes, flags);
}

template <class Kernel>
hipError_t hipOccupancyMaxPotentialBlockSize(int* gridSize, int* blockSize, Kernel kernel,
                                             size_t sharedBytes = 0, int blockSizeLimit = 0) {
  return hipOccupancyMaxPotentialBlockSize(gridSize, blockSize, (const void*)kernel, sharedBytes,
                                           blockSizeLimit);
}

// The one flag concerns a cache that this platform does not model.
template <class Kernel>
hipError_t hipOccupancyMaxPotentialBlockSizeWithFlags(int* gridSize, int* blockSize, Kernel kernel,
                                                      size_t sharedBytes = 0,
                                                      int blockSizeLimit = 0, unsigned flags = 0) {
  if (flags > hipOccupancyDisableCachingOverride) return hipErrorInvalidValue;
  return hipOccupancyMaxPotentialBlockSize(gridSize, blockSize, kernel, sharedBytes,
                                           blockSizeLimit);
}

// For a kernel whose dynamic shared memory grows with its block.
template <class Kernel, class BytesForBlock>
hipError_t hipOccupancyMaxPotentialBlockSizeVariableSMemWithFlags(int* gridSize, int* blockSize,
                                                                  Kernel kernel,
                                                                  BytesForBlock sharedBytes,
                                                                  int blockSizeLimit = 0,
                                                                  unsigned flags = 0) {
  if (gridSize == nullptr || blockSize == nullptr || blockSizeLimit < 0)
    return hipErrorInvalidValue;
  *gridSize = *blockSize = 0;
  for (int size = blockSizeLimit != 0 && blockSizeLimit < 1024 ? blockSizeLimit : 1024; size > 0;
       size = (size - 1) / warpSize * warpSize) {
    int grid = 0, block = 0;
    const hipError_t error = hipOccupancyMaxPotentialBlockSizeWithFlags(
        &grid, &block, kernel, sharedBytes(size), size, flags);
    if (error != hipSuccess) return error;
    if (grid * block <= *gridSize * *blockSize) continue;
    *gridSize = grid;
    *blockSize = block;
  }
  return hipSuccess;
}

template <class Kernel, class BytesForBlock>
hipError_t hipOccupancyMaxPotentialBlockSizeVariableSMem(int* gridSize, int* blockSize,
                                                         Kernel kernel, BytesForBlock sharedBytes,
                                                         int blockSizeLimit = 0) {
  return hipOccupancyMaxPotentialBlockSizeVariableSMemWithFlags(gridSize, blockSize, kernel,
                                                                sharedBytes, blockSizeLimit);
}
