// SPDX-License-Identifier: MIT
// hipGraphDebugDotPrint writes a DOT file with an arrow for each edge, and reports a path that it
// cannot write.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp
 * TEST: %t
 * REQUIRES: hipGraphDebugDotPrint
 * HIT_END
 */

#include <unistd.h>

#include "graph_helpers.h"
#include "test_common.h"

using namespace hiplit;

int main(int argc, char** argv) {
  init(argc, argv);
  const Trace trace;
  const Graph graph;
  hipGraphNode_t top = add_step(graph, {}, trace, 1);
  add_empty(graph, {add_empty(graph, {top}), add_empty(graph, {top})});

  char path[] = "/tmp/hiplit-graph-XXXXXX";
  const int file = mkstemp(path);
  HIPASSERT_GE(file, 0);
  const hipError_t status = hipGraphDebugDotPrint(graph, path, 0);
  char text[16 * KiB] = "";
  const ssize_t length = read(file, text, sizeof text - 1);
  close(file);
  unlink(path);

  HIPCHECK(status);
  HIPASSERT_GT(length, 0);
  HIPASSERT_NE(strstr(text, "digraph"), nullptr);
  int arrows = 0;
  for (const char* at = strstr(text, "->"); at != nullptr; at = strstr(at + 1, "->")) ++arrows;
  HIPASSERT_EQ(arrows, 4);

  HIPCHECK_ERROR(hipGraphDebugDotPrint(graph, "/dev/null/graph.dot", 0), hipErrorOperatingSystem);
  passed();
}
