// SPDX-License-Identifier: MIT
// Stream capture: recording what is submitted to streams as a graph.
#pragma once

#include <hip/api/error.h>
#include <hip/api/graph.h>
#include <hip/driver_types.h>

typedef enum hipStreamCaptureMode {
  hipStreamCaptureModeGlobal = 0,
  hipStreamCaptureModeThreadLocal,
  hipStreamCaptureModeRelaxed
} hipStreamCaptureMode;

typedef enum hipStreamCaptureStatus {
  hipStreamCaptureStatusNone = 0,
  hipStreamCaptureStatusActive,
  hipStreamCaptureStatusInvalidated
} hipStreamCaptureStatus;

typedef enum hipStreamUpdateCaptureDependenciesFlags {
  hipStreamAddCaptureDependencies = 0,
  hipStreamSetCaptureDependencies
} hipStreamUpdateCaptureDependenciesFlags;

HIP_CPU_API hipError_t hipStreamBeginCapture(hipStream_t stream, hipStreamCaptureMode mode);
HIP_CPU_API hipError_t hipStreamBeginCaptureToGraph(hipStream_t stream, hipGraph_t graph,
                                                    const hipGraphNode_t* dependencies,
                                                    const hipGraphEdgeData* edgeData, size_t count,
                                                    hipStreamCaptureMode mode);
HIP_CPU_API hipError_t hipStreamEndCapture(hipStream_t stream, hipGraph_t* graph);
HIP_CPU_API hipError_t hipStreamIsCapturing(hipStream_t stream, hipStreamCaptureStatus* status);
HIP_CPU_API hipError_t hipStreamGetCaptureInfo(hipStream_t stream, hipStreamCaptureStatus* status,
                                               unsigned long long* id);
HIP_CPU_API hipError_t hipStreamGetCaptureInfo_v2(
    hipStream_t stream, hipStreamCaptureStatus* status,
    unsigned long long* id HIP_CPU_DEFAULT(nullptr), hipGraph_t* graph HIP_CPU_DEFAULT(nullptr),
    const hipGraphNode_t** dependencies HIP_CPU_DEFAULT(nullptr),
    size_t* count HIP_CPU_DEFAULT(nullptr));
HIP_CPU_API hipError_t hipStreamUpdateCaptureDependencies(hipStream_t stream,
                                                          hipGraphNode_t* dependencies,
                                                          size_t count,
                                                          unsigned int flags HIP_CPU_DEFAULT(0));
HIP_CPU_API hipError_t hipThreadExchangeStreamCaptureMode(hipStreamCaptureMode* mode);
