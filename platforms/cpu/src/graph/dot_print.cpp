// SPDX-License-Identifier: MIT
// A graph in Graphviz's DOT language.
#include <fstream>
#include <iomanip>
#include <sstream>
#include <string>

#include "graph/graph.h"
#include "graph/graph_memory.h"
#include "stream/host_task.h"
#include "stream/kernel_task.h"
#include "transfer/copy.h"
#include "transfer/fill.h"

using namespace hip_cpu;

namespace {

std::ostream& operator<<(std::ostream& out, const dim3& size) {
  return out << size.x << 'x' << size.y << 'x' << size.z;
}

std::string label_of(Node* node, unsigned flags) {
  const auto wants = [flags](unsigned detail) {
    return (flags & (detail | hipGraphDebugDotFlagsVerbose)) != 0;
  };
  const NodeContent& content = node->content;
  std::ostringstream label;
  switch (content.type) {
    case hipGraphNodeTypeKernel: {
      const Launch& launch = task_in<KernelTask>(node, content.type).launch();
      label << "KERNEL " << launch.kernel_name();
      if (wants(hipGraphDebugDotFlagsKernelNodeParams))
        label << "\ngrid " << launch.parameters().gridDim << ", block "
              << launch.parameters().blockDim;
      break;
    }
    case hipGraphNodeTypeMemcpy:
      label << "MEMCPY";
      if (wants(hipGraphDebugDotFlagsMemcpyNodeParams))
        label << '\n' << volume(task_in<CopyTask>(node, content.type).copy().extent) << " bytes";
      break;
    case hipGraphNodeTypeMemset: {
      const hipMemsetParams& fill = task_in<FillTask>(node, content.type).parameters();
      label << "MEMSET";
      if (wants(hipGraphDebugDotFlagsMemsetNodeParams))
        label << '\n'
              << fill.width << 'x' << fill.height << " at " << fill.dst << " to " << fill.value;
      break;
    }
    case hipGraphNodeTypeHost:
      label << "HOST";
      if (wants(hipGraphDebugDotFlagsHostNodeParams))
        label << "\nuser data " << task_in<HostTask>(node, content.type).parameters().userData;
      break;
    case hipGraphNodeTypeEventRecord:
    case hipGraphNodeTypeWaitEvent:
      label << (content.type == hipGraphNodeTypeWaitEvent ? "EVENT_WAIT" : "EVENT_RECORD");
      if (wants(hipGraphDebugDotFlagsEventNodeParams)) label << "\nevent " << content.event.get();
      break;
    case hipGraphNodeTypeMemAlloc:
    case hipGraphNodeTypeMemFree:
      label << (content.type == hipGraphNodeTypeMemAlloc ? "MEM_ALLOC " : "MEM_FREE ")
            << content.memory->parameters().bytesize << " bytes";
      break;
    default:
      label << (content.child ? "CHILD_GRAPH" : "EMPTY");
  }
  if (wants(hipGraphDebugDotFlagsHandles)) label << "\nhandle " << node;
  return label.str();
}

void print_nodes(std::ostream& out, const Graph& graph, unsigned flags) {
  for (Node* node : graph.nodes) {
    out << "node" << node->id << " [label=" << std::quoted(label_of(node, flags)) << "];\n";
    for (const Node* dependency : node->dependencies)
      out << "node" << dependency->id << " -> node" << node->id << ";\n";
    if (!node->content.child) continue;
    out << "subgraph cluster" << node->id << " {\nlabel=\"child graph\";\n";
    print_nodes(out, *node->content.child, flags);
    out << "}\n";
  }
}

}  // namespace

hipError_t hipGraphDebugDotPrint(hipGraph_t graph, const char* path, unsigned flags) {
  return api([&] {
    require(path != nullptr);
    std::ostringstream text;
    print_nodes(text, graph_at(graph), flags);
    const Unlocked unlocked;
    std::ofstream file(path);
    file << "digraph hip_graph {\n" << text.str() << "}\n" << std::flush;
    require(file.good(), hipErrorOperatingSystem);
  });
}
