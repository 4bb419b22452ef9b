// SPDX-License-Identifier: MIT
// The parameters of graph nodes: as added, as set in a graph, and as set in an executable graph.
#include <utility>

#include "fault.h"

namespace faults {

FAULTS(kernel_nodes) {
  const auto strike = [](const char* fault, void (*edit)(hipKernelNodeParams&)) {
    before(fault, input<-1>(edit), api::hipGraphAddKernelNode, api::hipGraphKernelNodeSetParams,
           api::hipGraphExecKernelNodeSetParams);
    after(fault, output<1>(edit), api::hipGraphKernelNodeGetParams);
  };
  strike("shape_drops_last_block", [](auto& kernel) { one_less(kernel.gridDim.x); });
  strike("shape_ignores_block_y", [](auto& kernel) { at_most_one(kernel.blockDim.y); });
  strike("shape_halves_shared_memory", [](auto& kernel) { halved(kernel.sharedMemBytes); });
  before(
      "copies_backwards", [](auto& from, auto& to) { std::swap(from, to); },
      api::hipGraphKernelNodeCopyAttributes);
}

FAULTS(memset_nodes) {
  const auto strike = [](const char* fault, void (*edit)(hipMemsetParams&)) {
    before(fault, input<-1>(edit), api::hipGraphAddMemsetNode, api::hipGraphMemsetNodeSetParams,
           api::hipGraphExecMemsetNodeSetParams);
    after(fault, output<1>(edit), api::hipGraphMemsetNodeGetParams);
  };
  strike("one_element_long", [](auto& fill) { one_more(fill.width); });
  strike("ignores_pitch", [](auto& fill) { fill.pitch = fill.width * fill.elementSize; });
  strike("value_cut_to_a_byte", [](auto& fill) { fill.value &= 0xff; });
}

FAULTS(memcpy_nodes) {
  const auto linear = [](const char* fault, void (*edit)(size_t&)) {
    before(fault, argument<-2>(edit), api::hipGraphAddMemcpyNode1D,
           api::hipGraphMemcpyNodeSetParams1D, api::hipGraphExecMemcpyNodeSetParams1D);
  };
  linear("one_byte_short", one_less);
  linear("one_byte_long", one_more);

  const auto symbol = [](const char* fault, auto edit) {
    before(fault, edit, api::hipGraphAddMemcpyNodeToSymbol, api::hipGraphAddMemcpyNodeFromSymbol,
           api::hipGraphMemcpyNodeSetParamsToSymbol, api::hipGraphMemcpyNodeSetParamsFromSymbol,
           api::hipGraphExecMemcpyNodeSetParamsToSymbol,
           api::hipGraphExecMemcpyNodeSetParamsFromSymbol);
  };
  symbol("ignores_offset", argument<-2>(to_zero));
  symbol("one_byte_long", argument<-3>(one_more));

  const auto box = [](const char* fault, void (*edit)(hipMemcpy3DParms&)) {
    before(fault, input<-1>(edit), api::hipGraphMemcpyNodeSetParams,
           api::hipGraphExecMemcpyNodeSetParams);
    after(fault, output<1>(edit), api::hipGraphMemcpyNodeGetParams);
  };
  box("drops_last_row", [](auto& copy) { one_less(copy.extent.height); });
  box("ignores_positions", [](auto& copy) { copy.srcPos = copy.dstPos = {}; });
}

FAULTS(host_nodes) {
  const auto keep_old = [](const char* fault, auto member) {
    before(
        fault,
        [member](auto&... all) {
          hipHostNodeParams old = {};
          if (hipGraphHostNodeGetParams(first_of_type<hipGraphNode_t>(all...), &old) ==
              hipSuccess) {
            input<-1>([&](hipHostNodeParams& host) { host.*member = old.*member; })(all...);
          }
        },
        api::hipGraphHostNodeSetParams, api::hipGraphExecHostNodeSetParams);
  };
  keep_old("stale_function", &hipHostNodeParams::fn);
  keep_old("stale_user_data", &hipHostNodeParams::userData);
}

// An update that is meant for one executable graph also reaches the graph that it came from.
FAULTS(leaking_updates) {
  const auto also = [](auto& for_executable, auto& for_graph) {
    after(
        "also_changes_the_graph", [&for_graph](auto&, auto&... rest) { (void)for_graph(rest...); },
        for_executable);
  };
  also(api::hipGraphExecKernelNodeSetParams, api::hipGraphKernelNodeSetParams);
  also(api::hipGraphExecMemsetNodeSetParams, api::hipGraphMemsetNodeSetParams);
  also(api::hipGraphExecMemcpyNodeSetParams1D, api::hipGraphMemcpyNodeSetParams1D);
  also(api::hipGraphExecHostNodeSetParams, api::hipGraphHostNodeSetParams);
  also(api::hipGraphExecEventRecordNodeSetEvent, api::hipGraphEventRecordNodeSetEvent);
}

}  // namespace faults
