// SPDX-License-Identifier: MIT
// Copy and fill nodes.
#include "graph/executable.h"
#include "transfer/copy.h"
#include "transfer/fill.h"

using namespace hip_cpu;

namespace {

NodeContent copy_content(const Copy& copy) { return content_of(std::make_shared<CopyTask>(copy)); }

NodeContent fill_content(const hipMemsetParams& fill) {
  require(fill.width != 0 && fill.height != 0);
  return content_of(std::make_shared<FillTask>(fill));
}

}  // namespace

hipError_t hipGraphAddMemcpyNode(hipGraphNode_t* node, hipGraph_t graph,
                                 const hipGraphNode_t* dependencies, size_t count,
                                 const hipMemcpy3DParms* params) {
  return api([&] {
    add_node(node, graph, dependencies, count, copy_content(copy_from_parameters(deref(params))));
  });
}

hipError_t hipGraphMemcpyNodeSetParams(hipGraphNode_t node, const hipMemcpy3DParms* params) {
  return api([&] { set_node(node, copy_content(copy_from_parameters(deref(params)))); });
}

hipError_t hipGraphExecMemcpyNodeSetParams(hipGraphExec_t exec, hipGraphNode_t node,
                                           const hipMemcpy3DParms* params) {
  return api(
      [&] { set_in_executable(exec, node, copy_content(copy_from_parameters(deref(params)))); });
}

hipError_t hipGraphMemcpyNodeGetParams(hipGraphNode_t node, hipMemcpy3DParms* params) {
  return api([&] {
    deref(params) = parameters_of(task_in<CopyTask>(node, hipGraphNodeTypeMemcpy).copy());
  });
}

hipError_t hipGraphAddMemcpyNode1D(hipGraphNode_t* node, hipGraph_t graph,
                                   const hipGraphNode_t* dependencies, size_t count, void* dst,
                                   const void* src, size_t bytes, hipMemcpyKind kind) {
  return api([&] {
    add_node(node, graph, dependencies, count, copy_content(linear_copy(dst, src, bytes, kind)));
  });
}

hipError_t hipGraphMemcpyNodeSetParams1D(hipGraphNode_t node, void* dst, const void* src,
                                         size_t bytes, hipMemcpyKind kind) {
  return api([&] { set_node(node, copy_content(linear_copy(dst, src, bytes, kind))); });
}

hipError_t hipGraphExecMemcpyNodeSetParams1D(hipGraphExec_t exec, hipGraphNode_t node, void* dst,
                                             const void* src, size_t bytes, hipMemcpyKind kind) {
  return api(
      [&] { set_in_executable(exec, node, copy_content(linear_copy(dst, src, bytes, kind))); });
}

hipError_t hipGraphAddMemcpyNodeFromSymbol(hipGraphNode_t* node, hipGraph_t graph,
                                           const hipGraphNode_t* dependencies, size_t count,
                                           void* dst, const void* symbol, size_t bytes,
                                           size_t offset, hipMemcpyKind kind) {
  return api([&] {
    add_node(node, graph, dependencies, count,
             copy_content(copy_from_symbol(dst, symbol, bytes, offset, kind)));
  });
}

hipError_t hipGraphMemcpyNodeSetParamsFromSymbol(hipGraphNode_t node, void* dst, const void* symbol,
                                                 size_t bytes, size_t offset, hipMemcpyKind kind) {
  return api(
      [&] { set_node(node, copy_content(copy_from_symbol(dst, symbol, bytes, offset, kind))); });
}

hipError_t hipGraphExecMemcpyNodeSetParamsFromSymbol(hipGraphExec_t exec, hipGraphNode_t node,
                                                     void* dst, const void* symbol, size_t bytes,
                                                     size_t offset, hipMemcpyKind kind) {
  return api([&] {
    set_in_executable(exec, node, copy_content(copy_from_symbol(dst, symbol, bytes, offset, kind)));
  });
}

hipError_t hipGraphAddMemcpyNodeToSymbol(hipGraphNode_t* node, hipGraph_t graph,
                                         const hipGraphNode_t* dependencies, size_t count,
                                         const void* symbol, const void* src, size_t bytes,
                                         size_t offset, hipMemcpyKind kind) {
  return api([&] {
    add_node(node, graph, dependencies, count,
             copy_content(copy_to_symbol(symbol, src, bytes, offset, kind)));
  });
}

hipError_t hipGraphMemcpyNodeSetParamsToSymbol(hipGraphNode_t node, const void* symbol,
                                               const void* src, size_t bytes, size_t offset,
                                               hipMemcpyKind kind) {
  return api(
      [&] { set_node(node, copy_content(copy_to_symbol(symbol, src, bytes, offset, kind))); });
}

hipError_t hipGraphExecMemcpyNodeSetParamsToSymbol(hipGraphExec_t exec, hipGraphNode_t node,
                                                   const void* symbol, const void* src,
                                                   size_t bytes, size_t offset,
                                                   hipMemcpyKind kind) {
  return api([&] {
    set_in_executable(exec, node, copy_content(copy_to_symbol(symbol, src, bytes, offset, kind)));
  });
}

hipError_t hipGraphAddMemsetNode(hipGraphNode_t* node, hipGraph_t graph,
                                 const hipGraphNode_t* dependencies, size_t count,
                                 const hipMemsetParams* params) {
  return api([&] { add_node(node, graph, dependencies, count, fill_content(deref(params))); });
}

hipError_t hipGraphMemsetNodeSetParams(hipGraphNode_t node, const hipMemsetParams* params) {
  return api([&] { set_node(node, fill_content(deref(params))); });
}

hipError_t hipGraphExecMemsetNodeSetParams(hipGraphExec_t exec, hipGraphNode_t node,
                                           const hipMemsetParams* params) {
  return api([&] { set_in_executable(exec, node, fill_content(deref(params))); });
}

hipError_t hipGraphMemsetNodeGetParams(hipGraphNode_t node, hipMemsetParams* params) {
  return api([&] { deref(params) = task_in<FillTask>(node, hipGraphNodeTypeMemset).parameters(); });
}
