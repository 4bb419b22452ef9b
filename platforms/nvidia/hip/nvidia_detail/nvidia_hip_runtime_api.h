// SPDX-License-Identifier: MIT
// Lets HIP 5's NVIDIA headers compile against CUDA 12 and 13. This folder comes first on the
// include path, so HIP includes this file, which adapts CUDA only while it includes the real one.
// It compiles as C too.
#pragma once

#include <cuda.h>
#include <cuda_fp16.h>
#include <cuda_runtime_api.h>
#include <hip/hip_version.h>
#include <string.h>

#if CUDA_VERSION >= 12000 && HIP_VERSION < 50500000
#include "../../texture_references.h"
#endif

#if CUDA_VERSION < 13000 || HIP_VERSION_MAJOR >= 7
#include_next <hip/nvidia_detail/nvidia_hip_runtime_api.h>
#else

static inline struct cudaMemLocation hiplitLocation(int device) {
  struct cudaMemLocation location;
  location.type = device == cudaCpuDeviceId ? cudaMemLocationTypeHost : cudaMemLocationTypeDevice;
  location.id = device == cudaCpuDeviceId ? 0 : device;
  return location;
}

// Multi-device cooperative launch is gone. Its parameters remain a type that HIP names.
struct cudaLaunchParams {
  void* func;
  dim3 gridDim;
  dim3 blockDim;
  void** args;
  size_t sharedMem;
  cudaStream_t stream;
};
#define cudaCooperativeLaunchMultiDeviceNoPreSync 0x01
#define cudaCooperativeLaunchMultiDeviceNoPostSync 0x02
#define cudaLaunchCooperativeKernelMultiDevice(launches, count, flags) cudaErrorNotSupported
#define cudaDevAttrCooperativeMultiDeviceLaunch cudaDevAttrMax

// Calls that gained parameters. cuda.h has macros of two of these names.
#pragma push_macro("cuCtxCreate")
#undef cuCtxCreate
#define cuCtxCreate(context, flags, device) cuCtxCreate_v4(context, NULL, flags, device)
#define cuStreamGetCaptureInfo_v2(stream, status, id, graph, nodes, count) \
  cuStreamGetCaptureInfo(stream, status, id, graph, nodes, NULL, count)
#define cudaMemAdvise(memory, bytes, advice, device) \
  cudaMemAdvise(memory, bytes, advice, hiplitLocation(device))
#define cudaMemPrefetchAsync(memory, bytes, device, stream) \
  cudaMemPrefetchAsync(memory, bytes, hiplitLocation(device), 0, stream)
#define cudaGraphAddDependencies(graph, from, to, count) \
  cudaGraphAddDependencies(graph, from, to, NULL, count)
#define cudaGraphRemoveDependencies(graph, from, to, count) \
  cudaGraphRemoveDependencies(graph, from, to, NULL, count)
#define cudaGraphGetEdges(graph, from, to, count) cudaGraphGetEdges(graph, from, to, NULL, count)
#define cudaGraphNodeGetDependencies(node, nodes, count) \
  cudaGraphNodeGetDependencies(node, nodes, NULL, count)
#define cudaGraphNodeGetDependentNodes(node, nodes, count) \
  cudaGraphNodeGetDependentNodes(node, nodes, NULL, count)
#define cudaStreamUpdateCaptureDependencies(stream, nodes, count, flags) \
  cudaStreamUpdateCaptureDependencies(stream, nodes, NULL, count, flags)

// Five fields left cudaDeviceProp. HIP's copying of them is diverted to a field that both structs
// have, and the wrapper below fills them from attributes.
#define clockRate tccDriver
#define memoryClockRate tccDriver
#define computeMode tccDriver
#define kernelExecTimeoutEnabled tccDriver
#define cooperativeMultiDeviceLaunch tccDriver
#define hipGetDeviceProperties hiplitPartialDeviceProperties
#define hipDeviceGetAttribute hiplitCudaDeviceAttribute

#include_next <hip/nvidia_detail/nvidia_hip_runtime_api.h>

#undef hipDeviceGetAttribute
#undef hipGetDeviceProperties
#undef cooperativeMultiDeviceLaunch
#undef kernelExecTimeoutEnabled
#undef computeMode
#undef memoryClockRate
#undef clockRate
#undef cudaStreamUpdateCaptureDependencies
#undef cudaGraphNodeGetDependentNodes
#undef cudaGraphNodeGetDependencies
#undef cudaGraphGetEdges
#undef cudaGraphRemoveDependencies
#undef cudaGraphAddDependencies
#undef cudaMemPrefetchAsync
#undef cudaMemAdvise
#undef cuStreamGetCaptureInfo_v2
#pragma pop_macro("cuCtxCreate")
#undef cudaDevAttrCooperativeMultiDeviceLaunch
#undef cudaLaunchCooperativeKernelMultiDevice

static inline hipError_t hipDeviceGetAttribute(int* value, hipDeviceAttribute_t attribute,
                                               int device) {
  if (attribute != hipDeviceAttributeCooperativeMultiDeviceLaunch) {
    return hiplitCudaDeviceAttribute(value, attribute, device);
  }
  // Any attribute serves to validate the arguments.
  const hipError_t status = hiplitCudaDeviceAttribute(value, hipDeviceAttributeWarpSize, device);
  if (status == hipSuccess) *value = 0;
  return status;
}

static inline hipError_t hipGetDeviceProperties(hipDeviceProp_t* properties, int device) {
  const hipError_t status = hiplitPartialDeviceProperties(properties, device);
  if (status != hipSuccess) return status;
  const struct {
    int* field;
    enum cudaDeviceAttr attribute;
  } moved[] = {{&properties->clockRate, cudaDevAttrClockRate},
               {&properties->clockInstructionRate, cudaDevAttrClockRate},
               {&properties->memoryClockRate, cudaDevAttrMemoryClockRate},
               {&properties->computeMode, cudaDevAttrComputeMode},
               {&properties->kernelExecTimeoutEnabled, cudaDevAttrKernelExecTimeout}};
  for (size_t i = 0; i < sizeof moved / sizeof moved[0]; ++i) {
    const cudaError_t error = cudaDeviceGetAttribute(moved[i].field, moved[i].attribute, device);
    if (error != cudaSuccess) return hipCUDAErrorTohipError(error);
  }
  properties->cooperativeMultiDeviceLaunch = 0;
  return hipSuccess;
}

#endif
