// SPDX-License-Identifier: MIT
// Modules: code objects loaded at run time, and their kernels.
#pragma once

#include <hip/api/error.h>
#include <hip/driver_types.h>

#define HIP_LAUNCH_PARAM_BUFFER_POINTER ((void*)0x01)
#define HIP_LAUNCH_PARAM_BUFFER_SIZE ((void*)0x02)
#define HIP_LAUNCH_PARAM_END ((void*)0x03)

typedef enum hipFunction_attribute {
  HIP_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK,
  HIP_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES,
  HIP_FUNC_ATTRIBUTE_CONST_SIZE_BYTES,
  HIP_FUNC_ATTRIBUTE_LOCAL_SIZE_BYTES,
  HIP_FUNC_ATTRIBUTE_NUM_REGS,
  HIP_FUNC_ATTRIBUTE_PTX_VERSION,
  HIP_FUNC_ATTRIBUTE_BINARY_VERSION,
  HIP_FUNC_ATTRIBUTE_CACHE_MODE_CA,
  HIP_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES,
  HIP_FUNC_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT,
  HIP_FUNC_ATTRIBUTE_MAX
} hipFunction_attribute;

typedef enum hipJitOption {
  hipJitOptionMaxRegisters = 0,
  hipJitOptionThreadsPerBlock,
  hipJitOptionWallTime,
  hipJitOptionInfoLogBuffer,
  hipJitOptionInfoLogBufferSizeBytes,
  hipJitOptionErrorLogBuffer,
  hipJitOptionErrorLogBufferSizeBytes,
  hipJitOptionOptimizationLevel,
  hipJitOptionTargetFromContext,
  hipJitOptionTarget,
  hipJitOptionFallbackStrategy,
  hipJitOptionGenerateDebugInfo,
  hipJitOptionLogVerbose,
  hipJitOptionGenerateLineInfo,
  hipJitOptionCacheMode,
  hipJitOptionSm3xOpt,
  hipJitOptionFastCompile,
  hipJitOptionGlobalSymbolNames,
  hipJitOptionGlobalSymbolAddresses,
  hipJitOptionGlobalSymbolCount,
  hipJitOptionLto,
  hipJitOptionFtz,
  hipJitOptionPrecDiv,
  hipJitOptionPrecSqrt,
  hipJitOptionFma,
  hipJitOptionPositionIndependentCode,
  hipJitOptionMinCTAPerSM,
  hipJitOptionMaxThreadsPerBlock,
  hipJitOptionOverrideDirectiveValues,
  hipJitOptionNumOptions,
  hipJitOptionIRtoISAOptExt = 10000,
  hipJitOptionIRtoISAOptCountExt
} hipJitOption;

HIP_CPU_API hipError_t hipModuleLoad(hipModule_t* module, const char* path);
HIP_CPU_API hipError_t hipModuleLoadData(hipModule_t* module, const void* image);
HIP_CPU_API hipError_t hipModuleLoadDataEx(hipModule_t* module, const void* image,
                                           unsigned int optionCount, hipJitOption* options,
                                           void** optionValues);
HIP_CPU_API hipError_t hipModuleUnload(hipModule_t module);
HIP_CPU_API hipError_t hipModuleGetFunction(hipFunction_t* function, hipModule_t module,
                                            const char* name);
HIP_CPU_API hipError_t hipModuleGetGlobal(hipDeviceptr_t* ptr, size_t* bytes, hipModule_t module,
                                          const char* name);
HIP_CPU_API hipError_t hipGetFuncBySymbol(hipFunction_t* function, const void* kernel);
HIP_CPU_API hipError_t hipFuncGetAttribute(int* value, hipFunction_attribute attribute,
                                           hipFunction_t function);

HIP_CPU_API hipError_t hipModuleLaunchKernel(hipFunction_t function, unsigned int gridX,
                                             unsigned int gridY, unsigned int gridZ,
                                             unsigned int blockX, unsigned int blockY,
                                             unsigned int blockZ, unsigned int sharedBytes,
                                             hipStream_t stream, void** args, void** extra);
HIP_CPU_API hipError_t hipModuleLaunchCooperativeKernel(hipFunction_t function, unsigned int gridX,
                                                        unsigned int gridY, unsigned int gridZ,
                                                        unsigned int blockX, unsigned int blockY,
                                                        unsigned int blockZ,
                                                        unsigned int sharedBytes,
                                                        hipStream_t stream, void** args);

HIP_CPU_API hipError_t hipModuleOccupancyMaxActiveBlocksPerMultiprocessor(int* blocks,
                                                                          hipFunction_t function,
                                                                          int blockSize,
                                                                          size_t sharedBytes);
HIP_CPU_API hipError_t hipModuleOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(
    int* blocks, hipFunction_t function, int blockSize, size_t sharedBytes, unsigned int flags);
HIP_CPU_API hipError_t hipModuleOccupancyMaxPotentialBlockSize(int* gridSize, int* blockSize,
                                                               hipFunction_t function,
                                                               size_t sharedBytes,
                                                               int blockSizeLimit);
HIP_CPU_API hipError_t hipModuleOccupancyMaxPotentialBlockSizeWithFlags(
    int* gridSize, int* blockSize, hipFunction_t function, size_t sharedBytes, int blockSizeLimit,
    unsigned int flags);
