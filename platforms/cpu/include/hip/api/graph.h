// SPDX-License-Identifier: MIT
// Graphs: their structure, their executable form, and the objects and memory they own.
#pragma once

#include <hip/api/error.h>
#include <hip/driver_types.h>

typedef enum hipGraphNodeType {
  hipGraphNodeTypeKernel = 0,
  hipGraphNodeTypeMemcpy = 1,
  hipGraphNodeTypeMemset = 2,
  hipGraphNodeTypeHost = 3,
  hipGraphNodeTypeGraph = 4,
  hipGraphNodeTypeEmpty = 5,
  hipGraphNodeTypeWaitEvent = 6,
  hipGraphNodeTypeEventRecord = 7,
  hipGraphNodeTypeExtSemaphoreSignal = 8,
  hipGraphNodeTypeExtSemaphoreWait = 9,
  hipGraphNodeTypeMemAlloc = 10,
  hipGraphNodeTypeMemFree = 11,
  hipGraphNodeTypeMemcpyFromSymbol = 12,
  hipGraphNodeTypeMemcpyToSymbol = 13,
  hipGraphNodeTypeBatchMemOp = 14,
  hipGraphNodeTypeCount
} hipGraphNodeType;

typedef enum hipGraphExecUpdateResult {
  hipGraphExecUpdateSuccess = 0x0,
  hipGraphExecUpdateError = 0x1,
  hipGraphExecUpdateErrorTopologyChanged = 0x2,
  hipGraphExecUpdateErrorNodeTypeChanged = 0x3,
  hipGraphExecUpdateErrorFunctionChanged = 0x4,
  hipGraphExecUpdateErrorParametersChanged = 0x5,
  hipGraphExecUpdateErrorNotSupported = 0x6,
  hipGraphExecUpdateErrorUnsupportedFunctionChange = 0x7
} hipGraphExecUpdateResult;

typedef enum hipGraphInstantiateFlags {
  hipGraphInstantiateFlagAutoFreeOnLaunch = 1,
  hipGraphInstantiateFlagUpload = 2,
  hipGraphInstantiateFlagDeviceLaunch = 4,
  hipGraphInstantiateFlagUseNodePriority = 8
} hipGraphInstantiateFlags;

typedef enum hipGraphInstantiateResult {
  hipGraphInstantiateSuccess = 0,
  hipGraphInstantiateError = 1,
  hipGraphInstantiateInvalidStructure = 2,
  hipGraphInstantiateNodeOperationNotSupported = 3,
  hipGraphInstantiateMultipleDevicesNotSupported = 4
} hipGraphInstantiateResult;

typedef enum hipGraphDebugDotFlags {
  hipGraphDebugDotFlagsVerbose = 1 << 0,
  hipGraphDebugDotFlagsKernelNodeParams = 1 << 2,
  hipGraphDebugDotFlagsMemcpyNodeParams = 1 << 3,
  hipGraphDebugDotFlagsMemsetNodeParams = 1 << 4,
  hipGraphDebugDotFlagsHostNodeParams = 1 << 5,
  hipGraphDebugDotFlagsEventNodeParams = 1 << 6,
  hipGraphDebugDotFlagsExtSemasSignalNodeParams = 1 << 7,
  hipGraphDebugDotFlagsExtSemasWaitNodeParams = 1 << 8,
  hipGraphDebugDotFlagsKernelNodeAttributes = 1 << 9,
  hipGraphDebugDotFlagsHandles = 1 << 10
} hipGraphDebugDotFlags;

typedef enum hipGraphMemAttributeType {
  hipGraphMemAttrUsedMemCurrent = 0,
  hipGraphMemAttrUsedMemHigh,
  hipGraphMemAttrReservedMemCurrent,
  hipGraphMemAttrReservedMemHigh
} hipGraphMemAttributeType;

typedef enum hipUserObjectFlags { hipUserObjectNoDestructorSync = 0x1 } hipUserObjectFlags;

typedef enum hipUserObjectRetainFlags { hipGraphUserObjectMove = 0x1 } hipUserObjectRetainFlags;

typedef struct hipGraphInstantiateParams {
  hipGraphNode_t errNode_out;
  unsigned long long flags;
  hipGraphInstantiateResult result_out;
  hipStream_t uploadStream;
} hipGraphInstantiateParams;

typedef struct hipGraphEdgeData {
  unsigned char from_port;
  unsigned char reserved[5];
  unsigned char to_port;
  unsigned char type;
} hipGraphEdgeData;

HIP_CPU_API hipError_t hipGraphCreate(hipGraph_t* graph, unsigned int flags);
HIP_CPU_API hipError_t hipGraphDestroy(hipGraph_t graph);
HIP_CPU_API hipError_t hipGraphClone(hipGraph_t* clone, hipGraph_t graph);
HIP_CPU_API hipError_t hipGraphNodeFindInClone(hipGraphNode_t* found, hipGraphNode_t original,
                                               hipGraph_t clone);
HIP_CPU_API hipError_t hipGraphDestroyNode(hipGraphNode_t node);
HIP_CPU_API hipError_t hipGraphAddDependencies(hipGraph_t graph, const hipGraphNode_t* from,
                                               const hipGraphNode_t* to, size_t count);
HIP_CPU_API hipError_t hipGraphRemoveDependencies(hipGraph_t graph, const hipGraphNode_t* from,
                                                  const hipGraphNode_t* to, size_t count);
HIP_CPU_API hipError_t hipGraphGetNodes(hipGraph_t graph, hipGraphNode_t* nodes, size_t* count);
HIP_CPU_API hipError_t hipGraphGetRootNodes(hipGraph_t graph, hipGraphNode_t* nodes, size_t* count);
HIP_CPU_API hipError_t hipGraphGetEdges(hipGraph_t graph, hipGraphNode_t* from, hipGraphNode_t* to,
                                        size_t* count);
HIP_CPU_API hipError_t hipGraphNodeGetDependencies(hipGraphNode_t node, hipGraphNode_t* nodes,
                                                   size_t* count);
HIP_CPU_API hipError_t hipGraphNodeGetDependentNodes(hipGraphNode_t node, hipGraphNode_t* nodes,
                                                     size_t* count);
HIP_CPU_API hipError_t hipGraphNodeGetType(hipGraphNode_t node, hipGraphNodeType* type);
HIP_CPU_API hipError_t hipGraphDebugDotPrint(hipGraph_t graph, const char* path,
                                             unsigned int flags);

HIP_CPU_API hipError_t hipGraphInstantiate(hipGraphExec_t* exec, hipGraph_t graph,
                                           hipGraphNode_t* errorNode, char* log, size_t logBytes);
HIP_CPU_API hipError_t hipGraphInstantiateWithFlags(hipGraphExec_t* exec, hipGraph_t graph,
                                                    unsigned long long flags);
HIP_CPU_API hipError_t hipGraphInstantiateWithParams(hipGraphExec_t* exec, hipGraph_t graph,
                                                     hipGraphInstantiateParams* params);
HIP_CPU_API hipError_t hipGraphExecGetFlags(hipGraphExec_t exec, unsigned long long* flags);
HIP_CPU_API hipError_t hipGraphExecDestroy(hipGraphExec_t exec);
HIP_CPU_API hipError_t hipGraphExecUpdate(hipGraphExec_t exec, hipGraph_t graph,
                                          hipGraphNode_t* errorNode,
                                          hipGraphExecUpdateResult* result);
HIP_CPU_API hipError_t hipGraphUpload(hipGraphExec_t exec, hipStream_t stream);
HIP_CPU_API hipError_t hipGraphLaunch(hipGraphExec_t exec, hipStream_t stream);
HIP_CPU_API hipError_t hipGraphNodeGetEnabled(hipGraphExec_t exec, hipGraphNode_t node,
                                              unsigned int* enabled);
HIP_CPU_API hipError_t hipGraphNodeSetEnabled(hipGraphExec_t exec, hipGraphNode_t node,
                                              unsigned int enabled);

HIP_CPU_API hipError_t hipUserObjectCreate(hipUserObject_t* object, void* ptr, hipHostFn_t destroy,
                                           unsigned int references, unsigned int flags);
HIP_CPU_API hipError_t hipUserObjectRetain(hipUserObject_t object,
                                           unsigned int count HIP_CPU_DEFAULT(1));
HIP_CPU_API hipError_t hipUserObjectRelease(hipUserObject_t object,
                                            unsigned int count HIP_CPU_DEFAULT(1));
HIP_CPU_API hipError_t hipGraphRetainUserObject(hipGraph_t graph, hipUserObject_t object,
                                                unsigned int count HIP_CPU_DEFAULT(1),
                                                unsigned int flags HIP_CPU_DEFAULT(0));
HIP_CPU_API hipError_t hipGraphReleaseUserObject(hipGraph_t graph, hipUserObject_t object,
                                                 unsigned int count HIP_CPU_DEFAULT(1));

HIP_CPU_API hipError_t hipDeviceGetGraphMemAttribute(int device, hipGraphMemAttributeType attribute,
                                                     void* value);
HIP_CPU_API hipError_t hipDeviceSetGraphMemAttribute(int device, hipGraphMemAttributeType attribute,
                                                     void* value);
HIP_CPU_API hipError_t hipDeviceGraphMemTrim(int device);
