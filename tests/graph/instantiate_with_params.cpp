// SPDX-License-Identifier: MIT
// hipGraphInstantiateWithParams makes an executable graph that keeps the flags it was given.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp
 * TEST: %t
 * REQUIRES: hipGraphInstantiateWithParams && hipGraphExecGetFlags -- the calls under test
 * HIT_END
 */

#include "graph_helpers.h"
#include "test_common.h"

using namespace hiplit;

int main(int argc, char** argv) {
  init(argc, argv);
  const Trace trace;
  const Graph graph;
  add_step(graph, {add_step(graph, {}, trace, 1)}, trace, 2);

  hipGraphInstantiateParams params = {};
  params.flags = hipGraphInstantiateFlagAutoFreeOnLaunch;
  hipGraphExec_t executable = nullptr;
  HIPCHECK(hipGraphInstantiateWithParams(&executable, graph, &params));
  HIPASSERT_EQ(params.result_out, hipGraphInstantiateSuccess);
  unsigned long long flags = 0;
  HIPCHECK(hipGraphExecGetFlags(executable, &flags));
  HIPASSERT_EQ(flags, hipGraphInstantiateFlagAutoFreeOnLaunch);

  const Stream stream;
  HIPCHECK(hipGraphLaunch(executable, stream));
  HIPCHECK(hipStreamSynchronize(stream));
  HIPASSERT_EQ(trace.value(), 12);
  HIPCHECK(hipGraphExecDestroy(executable));
  passed();
}
