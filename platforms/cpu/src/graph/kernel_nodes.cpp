// SPDX-License-Identifier: MIT
// Kernel nodes and their attributes.
#include "graph/executable.h"
#include "stream/kernel_task.h"

using namespace hip_cpu;

namespace {

const Launch& launch_in(hipGraphNode_t node) {
  return task_in<KernelTask>(node, hipGraphNodeTypeKernel).launch();
}

NodeContent kernel_content(const hipKernelNodeParams& parameters, bool cooperative) {
  Launch launch;
  require_success(Launch::create(parameters, &launch, cooperative));
  return content_of(std::make_shared<KernelTask>(std::move(launch)));
}

void set_cooperative(hipGraphNode_t node, bool cooperative) {
  set_node(node, kernel_content(launch_in(node).parameters(), cooperative));
}

// These two are hints, which are only remembered.
hipKernelNodeAttrValue& hint_of(hipGraphNode_t node, hipKernelNodeAttrID attribute) {
  require(attribute == hipKernelNodeAttributeAccessPolicyWindow ||
          attribute == hipKernelNodeAttributePriority);
  return node_at(node, hipGraphNodeTypeKernel).attributes[attribute];
}

}  // namespace

hipError_t hipGraphAddKernelNode(hipGraphNode_t* node, hipGraph_t graph,
                                 const hipGraphNode_t* dependencies, size_t count,
                                 const hipKernelNodeParams* params) {
  return api(
      [&] { add_node(node, graph, dependencies, count, kernel_content(deref(params), false)); });
}

hipError_t hipGraphKernelNodeSetParams(hipGraphNode_t node, const hipKernelNodeParams* params) {
  return api([&] { set_node(node, kernel_content(deref(params), launch_in(node).cooperative())); });
}

hipError_t hipGraphExecKernelNodeSetParams(hipGraphExec_t exec, hipGraphNode_t node,
                                           const hipKernelNodeParams* params) {
  return api([&] {
    set_in_executable(exec, node, kernel_content(deref(params), launch_in(node).cooperative()));
  });
}

hipError_t hipGraphKernelNodeGetParams(hipGraphNode_t node, hipKernelNodeParams* params) {
  return api([&] { deref(params) = launch_in(node).parameters(); });
}

hipError_t hipGraphKernelNodeGetAttribute(hipGraphNode_t node, hipKernelNodeAttrID attribute,
                                          hipKernelNodeAttrValue* value) {
  return api([&] {
    if (attribute == hipKernelNodeAttributeCooperative) {
      deref(value).cooperative = launch_in(node).cooperative();
    } else {
      deref(value) = hint_of(node, attribute);
    }
  });
}

hipError_t hipGraphKernelNodeSetAttribute(hipGraphNode_t node, hipKernelNodeAttrID attribute,
                                          const hipKernelNodeAttrValue* value) {
  return api([&] {
    if (attribute == hipKernelNodeAttributeCooperative)
      return set_cooperative(node, deref(value).cooperative != 0);
    if (attribute == hipKernelNodeAttributeAccessPolicyWindow) {
      const hipAccessPolicyWindow& window = deref(value).accessPolicyWindow;
      require(window.hitRatio >= 0 && window.hitRatio <= 1 &&
              window.missProp != hipAccessPropertyPersisting);
    }
    hint_of(node, attribute) = deref(value);
  });
}

hipError_t hipGraphKernelNodeCopyAttributes(hipGraphNode_t src, hipGraphNode_t dst) {
  return api([&] {
    set_cooperative(dst, launch_in(src).cooperative());
    dst->attributes = src->attributes;
  });
}
