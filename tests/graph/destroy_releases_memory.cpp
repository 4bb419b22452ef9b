// SPDX-License-Identifier: MIT
// Building, cloning, instantiating, running and destroying graphs over and over does not use up
// host or device memory.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp
 * TEST: %t
 * TAGS: exclusive
 * HIT_END
 */

#include "graph_helpers.h"
#include "steady_growth.h"
#include "test_common.h"

using namespace hiplit;

int main(int argc, char** argv) {
  init(argc, argv);
  const Stream stream;
  Trace trace;

  check_no_steady_growth(100, [&] {
    hipGraph_t graph = nullptr, clone = nullptr;
    HIPCHECK(hipGraphCreate(&graph, 0));
    add_step(graph, {add_step(graph, {}, trace, 1)}, trace, 2);
    HIPCHECK(hipGraphClone(&clone, graph));
    hipGraphExec_t executable = nullptr;
    HIPCHECK(hipGraphInstantiate(&executable, clone, nullptr, nullptr, 0));

    HIPCHECK(hipGraphLaunch(executable, stream));
    HIPCHECK(hipStreamSynchronize(stream));
    HIPASSERT_EQ(trace.take(), 12);

    HIPCHECK(hipGraphExecDestroy(executable));
    HIPCHECK(hipGraphDestroy(clone));
    HIPCHECK(hipGraphDestroy(graph));
  });
  passed();
}
