// SPDX-License-Identifier: MIT
// Each type of graph node: adding one, reading and changing it, and changing its executable copy.
#pragma once

#include <hip/api/error.h>
#include <hip/api/graph.h>
#include <hip/api/pool.h>
#include <hip/driver_types.h>

typedef struct hipKernelNodeParams {
  dim3 blockDim;
  void** extra;
  void* func;
  dim3 gridDim;
  void** kernelParams;
  unsigned int sharedMemBytes;
} hipKernelNodeParams;

typedef struct hipMemsetParams {
  void* dst;
  unsigned int elementSize;
  size_t height;
  size_t pitch;
  unsigned int value;
  size_t width;
} hipMemsetParams;

typedef struct hipHostNodeParams {
  hipHostFn_t fn;
  void* userData;
} hipHostNodeParams;

typedef struct hipMemAllocNodeParams {
  hipMemPoolProps poolProps;
  const hipMemAccessDesc* accessDescs;
  size_t accessDescCount;
  size_t bytesize;
  void* dptr;
} hipMemAllocNodeParams;

typedef enum hipAccessProperty {
  hipAccessPropertyNormal = 0,
  hipAccessPropertyStreaming = 1,
  hipAccessPropertyPersisting = 2
} hipAccessProperty;

typedef enum hipLaunchAttributeID {
  hipLaunchAttributeAccessPolicyWindow = 1,
  hipLaunchAttributeCooperative = 2,
  hipLaunchAttributePriority = 8
} hipLaunchAttributeID;

typedef struct hipAccessPolicyWindow {
  void* base_ptr;
  hipAccessProperty hitProp;
  float hitRatio;
  hipAccessProperty missProp;
  size_t num_bytes;
} hipAccessPolicyWindow;

typedef union hipLaunchAttributeValue {
  hipAccessPolicyWindow accessPolicyWindow;
  int cooperative;
  int priority;
} hipLaunchAttributeValue;

#define hipKernelNodeAttrID hipLaunchAttributeID
#define hipKernelNodeAttrValue hipLaunchAttributeValue
#define hipKernelNodeAttributeAccessPolicyWindow hipLaunchAttributeAccessPolicyWindow
#define hipKernelNodeAttributeCooperative hipLaunchAttributeCooperative
#define hipKernelNodeAttributePriority hipLaunchAttributePriority

HIP_CPU_API hipError_t hipGraphAddEmptyNode(hipGraphNode_t* node, hipGraph_t graph,
                                            const hipGraphNode_t* dependencies, size_t count);

HIP_CPU_API hipError_t hipGraphAddKernelNode(hipGraphNode_t* node, hipGraph_t graph,
                                             const hipGraphNode_t* dependencies, size_t count,
                                             const hipKernelNodeParams* params);
HIP_CPU_API hipError_t hipGraphKernelNodeGetParams(hipGraphNode_t node,
                                                   hipKernelNodeParams* params);
HIP_CPU_API hipError_t hipGraphKernelNodeSetParams(hipGraphNode_t node,
                                                   const hipKernelNodeParams* params);
HIP_CPU_API hipError_t hipGraphExecKernelNodeSetParams(hipGraphExec_t exec, hipGraphNode_t node,
                                                       const hipKernelNodeParams* params);
HIP_CPU_API hipError_t hipGraphKernelNodeGetAttribute(hipGraphNode_t node,
                                                      hipKernelNodeAttrID attribute,
                                                      hipKernelNodeAttrValue* value);
HIP_CPU_API hipError_t hipGraphKernelNodeSetAttribute(hipGraphNode_t node,
                                                      hipKernelNodeAttrID attribute,
                                                      const hipKernelNodeAttrValue* value);
HIP_CPU_API hipError_t hipGraphKernelNodeCopyAttributes(hipGraphNode_t src, hipGraphNode_t dst);

HIP_CPU_API hipError_t hipGraphAddMemcpyNode(hipGraphNode_t* node, hipGraph_t graph,
                                             const hipGraphNode_t* dependencies, size_t count,
                                             const hipMemcpy3DParms* params);
HIP_CPU_API hipError_t hipGraphMemcpyNodeGetParams(hipGraphNode_t node, hipMemcpy3DParms* params);
HIP_CPU_API hipError_t hipGraphMemcpyNodeSetParams(hipGraphNode_t node,
                                                   const hipMemcpy3DParms* params);
HIP_CPU_API hipError_t hipGraphExecMemcpyNodeSetParams(hipGraphExec_t exec, hipGraphNode_t node,
                                                       const hipMemcpy3DParms* params);
HIP_CPU_API hipError_t hipGraphAddMemcpyNode1D(hipGraphNode_t* node, hipGraph_t graph,
                                               const hipGraphNode_t* dependencies, size_t count,
                                               void* dst, const void* src, size_t bytes,
                                               hipMemcpyKind kind);
HIP_CPU_API hipError_t hipGraphMemcpyNodeSetParams1D(hipGraphNode_t node, void* dst,
                                                     const void* src, size_t bytes,
                                                     hipMemcpyKind kind);
HIP_CPU_API hipError_t hipGraphExecMemcpyNodeSetParams1D(hipGraphExec_t exec, hipGraphNode_t node,
                                                         void* dst, const void* src, size_t bytes,
                                                         hipMemcpyKind kind);
HIP_CPU_API hipError_t hipGraphAddMemcpyNodeFromSymbol(hipGraphNode_t* node, hipGraph_t graph,
                                                       const hipGraphNode_t* dependencies,
                                                       size_t count, void* dst, const void* symbol,
                                                       size_t bytes, size_t offset,
                                                       hipMemcpyKind kind);
HIP_CPU_API hipError_t hipGraphMemcpyNodeSetParamsFromSymbol(hipGraphNode_t node, void* dst,
                                                             const void* symbol, size_t bytes,
                                                             size_t offset, hipMemcpyKind kind);
HIP_CPU_API hipError_t hipGraphExecMemcpyNodeSetParamsFromSymbol(hipGraphExec_t exec,
                                                                 hipGraphNode_t node, void* dst,
                                                                 const void* symbol, size_t bytes,
                                                                 size_t offset, hipMemcpyKind kind);
HIP_CPU_API hipError_t hipGraphAddMemcpyNodeToSymbol(hipGraphNode_t* node, hipGraph_t graph,
                                                     const hipGraphNode_t* dependencies,
                                                     size_t count, const void* symbol,
                                                     const void* src, size_t bytes, size_t offset,
                                                     hipMemcpyKind kind);
HIP_CPU_API hipError_t hipGraphMemcpyNodeSetParamsToSymbol(hipGraphNode_t node, const void* symbol,
                                                           const void* src, size_t bytes,
                                                           size_t offset, hipMemcpyKind kind);
HIP_CPU_API hipError_t hipGraphExecMemcpyNodeSetParamsToSymbol(hipGraphExec_t exec,
                                                               hipGraphNode_t node,
                                                               const void* symbol, const void* src,
                                                               size_t bytes, size_t offset,
                                                               hipMemcpyKind kind);

HIP_CPU_API hipError_t hipGraphAddMemsetNode(hipGraphNode_t* node, hipGraph_t graph,
                                             const hipGraphNode_t* dependencies, size_t count,
                                             const hipMemsetParams* params);
HIP_CPU_API hipError_t hipGraphMemsetNodeGetParams(hipGraphNode_t node, hipMemsetParams* params);
HIP_CPU_API hipError_t hipGraphMemsetNodeSetParams(hipGraphNode_t node,
                                                   const hipMemsetParams* params);
HIP_CPU_API hipError_t hipGraphExecMemsetNodeSetParams(hipGraphExec_t exec, hipGraphNode_t node,
                                                       const hipMemsetParams* params);

HIP_CPU_API hipError_t hipGraphAddHostNode(hipGraphNode_t* node, hipGraph_t graph,
                                           const hipGraphNode_t* dependencies, size_t count,
                                           const hipHostNodeParams* params);
HIP_CPU_API hipError_t hipGraphHostNodeGetParams(hipGraphNode_t node, hipHostNodeParams* params);
HIP_CPU_API hipError_t hipGraphHostNodeSetParams(hipGraphNode_t node,
                                                 const hipHostNodeParams* params);
HIP_CPU_API hipError_t hipGraphExecHostNodeSetParams(hipGraphExec_t exec, hipGraphNode_t node,
                                                     const hipHostNodeParams* params);

HIP_CPU_API hipError_t hipGraphAddChildGraphNode(hipGraphNode_t* node, hipGraph_t graph,
                                                 const hipGraphNode_t* dependencies, size_t count,
                                                 hipGraph_t child);
HIP_CPU_API hipError_t hipGraphChildGraphNodeGetGraph(hipGraphNode_t node, hipGraph_t* child);
HIP_CPU_API hipError_t hipGraphExecChildGraphNodeSetParams(hipGraphExec_t exec, hipGraphNode_t node,
                                                           hipGraph_t child);

HIP_CPU_API hipError_t hipGraphAddEventRecordNode(hipGraphNode_t* node, hipGraph_t graph,
                                                  const hipGraphNode_t* dependencies, size_t count,
                                                  hipEvent_t event);
HIP_CPU_API hipError_t hipGraphEventRecordNodeGetEvent(hipGraphNode_t node, hipEvent_t* event);
HIP_CPU_API hipError_t hipGraphEventRecordNodeSetEvent(hipGraphNode_t node, hipEvent_t event);
HIP_CPU_API hipError_t hipGraphExecEventRecordNodeSetEvent(hipGraphExec_t exec, hipGraphNode_t node,
                                                           hipEvent_t event);
HIP_CPU_API hipError_t hipGraphAddEventWaitNode(hipGraphNode_t* node, hipGraph_t graph,
                                                const hipGraphNode_t* dependencies, size_t count,
                                                hipEvent_t event);
HIP_CPU_API hipError_t hipGraphEventWaitNodeGetEvent(hipGraphNode_t node, hipEvent_t* event);
HIP_CPU_API hipError_t hipGraphEventWaitNodeSetEvent(hipGraphNode_t node, hipEvent_t event);
HIP_CPU_API hipError_t hipGraphExecEventWaitNodeSetEvent(hipGraphExec_t exec, hipGraphNode_t node,
                                                         hipEvent_t event);

HIP_CPU_API hipError_t hipGraphAddMemAllocNode(hipGraphNode_t* node, hipGraph_t graph,
                                               const hipGraphNode_t* dependencies, size_t count,
                                               hipMemAllocNodeParams* params);
HIP_CPU_API hipError_t hipGraphMemAllocNodeGetParams(hipGraphNode_t node,
                                                     hipMemAllocNodeParams* params);
HIP_CPU_API hipError_t hipGraphAddMemFreeNode(hipGraphNode_t* node, hipGraph_t graph,
                                              const hipGraphNode_t* dependencies, size_t count,
                                              void* ptr);
HIP_CPU_API hipError_t hipGraphMemFreeNodeGetParams(hipGraphNode_t node, void* ptr);
