// SPDX-License-Identifier: MIT
// The structure of graphs, their capture, instantiation and update.
#include <utility>

#include "fault.h"

namespace faults {

FAULTS(graph_structure) {
  const auto add_node = [](auto&... functions) {
    before("drops_dependencies_order", argument<3>(to_zero), functions...);
  };
  add_node(api::hipGraphAddKernelNode, api::hipGraphAddMemcpyNode, api::hipGraphAddMemcpyNode1D,
           api::hipGraphAddMemcpyNodeToSymbol, api::hipGraphAddMemcpyNodeFromSymbol,
           api::hipGraphAddMemsetNode, api::hipGraphAddHostNode, api::hipGraphAddChildGraphNode,
           api::hipGraphAddEmptyNode, api::hipGraphAddEventRecordNode,
           api::hipGraphAddEventWaitNode);
  before("keeps_first_dependency_only", argument<3>(at_most_one), api::hipGraphAddKernelNode,
         api::hipGraphAddMemcpyNode1D, api::hipGraphAddMemsetNode, api::hipGraphAddHostNode,
         api::hipGraphAddEmptyNode, api::hipGraphAddChildGraphNode);
  before("drops_last_edge", argument<3>(one_less), api::hipGraphAddDependencies,
         api::hipGraphRemoveDependencies);
  const auto swap_ends = [](auto&, auto& from, auto& to, auto&) { std::swap(from, to); };
  before("edges_reversed", swap_ends, api::hipGraphAddDependencies, api::hipGraphGetEdges);
  after("count_one_short", output<-1>(one_less), api::hipGraphGetNodes, api::hipGraphGetRootNodes,
        api::hipGraphGetEdges, api::hipGraphNodeGetDependencies,
        api::hipGraphNodeGetDependentNodes);
  instead(
      "lists_every_node", [](auto&, auto... all) { return hipGraphGetNodes(all...); },
      api::hipGraphGetRootNodes);
  after("memset_reported_as_memcpy", output<1>([](hipGraphNodeType& type) {
          if (type == hipGraphNodeTypeMemset) type = hipGraphNodeTypeMemcpy;
        }),
        api::hipGraphNodeGetType);
  after(
      "gives_the_original", [](auto* copy, auto original, auto&...) { *copy = original; },
      api::hipGraphClone, api::hipGraphNodeFindInClone);
}

FAULTS(graph_execution) {
  after(
      "runs_twice", [](auto... all) { (void)hipGraphLaunch(all...); }, api::hipGraphLaunch);
  instead(
      "second_launch_does_nothing",
      [](auto& real, hipGraphExec_t exec, hipStream_t stream) {
        static thread_local hipGraphExec_t last = nullptr;
        return std::exchange(last, exec) == exec && exec ? hipSuccess : real(exec, stream);
      },
      api::hipGraphLaunch);
  instead(
      "upload_launches", [](auto&, auto... all) { return hipGraphLaunch(all...); },
      api::hipGraphUpload);
  instead(
      "stale_update_reports_success",
      [](auto&, auto, auto, auto, hipGraphExecUpdateResult* result) {
        if (result != nullptr) *result = hipGraphExecUpdateSuccess;
        return hipSuccess;
      },
      api::hipGraphExecUpdate);
  instead(
      "refused_update_has_no_reason",
      [](auto& real, auto exec, auto graph, auto node, hipGraphExecUpdateResult* result) {
        const hipError_t status = real(exec, graph, node, result);
        if (result != nullptr) *result = hipGraphExecUpdateSuccess;
        return status;
      },
      api::hipGraphExecUpdate);
  after(
      "repeated_update_leaks_memory",
      [](auto&...) {
        void* lost = nullptr;
        (void)hipMalloc(&lost, 180 << 10);
      },
      api::hipGraphExecUpdate, api::hipGraphExecKernelNodeSetParams, api::hipGraphLaunch);
  instead(
      "only_first_update_counts",
      [](auto& real, hipGraphExec_t exec, auto... rest) {
        static thread_local hipGraphExec_t last = nullptr;
        return std::exchange(last, exec) == exec && exec ? hipSuccess : real(exec, rest...);
      },
      api::hipGraphExecKernelNodeSetParams, api::hipGraphExecMemsetNodeSetParams,
      api::hipGraphExecMemcpyNodeSetParams1D, api::hipGraphExecHostNodeSetParams);
  before("cannot_enable_again", argument<2>(to_zero), api::hipGraphNodeSetEnabled);
  after("always_enabled", output<2>(to_one), api::hipGraphNodeGetEnabled);
}

FAULTS(capture) {
  before("mode_always_relaxed", argument<1>([](auto& mode) { mode = hipStreamCaptureModeRelaxed; }),
         api::hipStreamBeginCapture);
  before("mode_always_global", argument<1>(to_zero), api::hipStreamBeginCapture);
  after("invalidated_shown_as_active", output<1>([](hipStreamCaptureStatus& status) {
          if (status == hipStreamCaptureStatusInvalidated) status = hipStreamCaptureStatusActive;
        }),
        api::hipStreamIsCapturing, api::hipStreamGetCaptureInfo);
  after("one_id_for_all", output<2>(to_one), api::hipStreamGetCaptureInfo,
        api::hipStreamGetCaptureInfo_v2);
  after("no_dependencies", output<5>(to_zero), api::hipStreamGetCaptureInfo_v2);
  before("set_dependencies_adds", argument<3>(to_zero), api::hipStreamUpdateCaptureDependencies);
  before("add_dependencies_sets", argument<3>(to_one), api::hipStreamUpdateCaptureDependencies);
  after("old_mode_always_global", output<0>(to_zero), api::hipThreadExchangeStreamCaptureMode);
}

FAULTS(user_objects) {
  before("ignores_count", argument<1>(at_most_one), api::hipUserObjectRetain,
         api::hipUserObjectRelease);
  before("ignores_count", argument<2>(at_most_one), api::hipGraphRetainUserObject,
         api::hipGraphReleaseUserObject);
  before("ignores_count", argument<3>(at_most_one), api::hipUserObjectCreate);
  before("ignores_move_flag", argument<3>(to_zero), api::hipGraphRetainUserObject);
}

}  // namespace faults
