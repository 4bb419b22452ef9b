// SPDX-License-Identifier: MIT
// An instantiated graph runs once for each launch, in order with the rest of its stream, and no
// longer needs the graph it came from.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp
 * TEST: %t
 * HIT_END
 */

#include "graph_helpers.h"
#include "stream_hold.h"
#include "test_common.h"

using namespace hiplit;

int main(int argc, char** argv) {
  init(argc, argv);
  const Stream created;
  Trace trace;

  hipGraph_t graph = nullptr;
  HIPCHECK(hipGraphCreate(&graph, 0));
  add_step(graph, {add_step(graph, {}, trace, 2)}, trace, 3);
  hipGraphExec_t executables[2] = {};
  HIPCHECK(hipGraphInstantiate(&executables[0], graph, nullptr, nullptr, 0));
  HIPCHECK(hipGraphInstantiateWithFlags(&executables[1], graph, 0));
  HIPCHECK(hipGraphDestroy(graph));

  for (int i = 0; i < 2; ++i) {
    for (hipStream_t stream : {hipStream_t{created}, hipStream_t{}}) {
      describe("executable %d in the %s stream", i, stream != nullptr ? "created" : "null");
      StreamHold hold(stream);
      trace.append(stream, 1);
      HIPCHECK(hipGraphLaunch(executables[i], stream));
      trace.append(stream, 4);
      hold.let_others_run();
      HIPASSERT_EQ(trace.value(), 0);

      hold.release();
      HIPCHECK(hipGraphLaunch(executables[i], stream));
      HIPCHECK(hipGraphLaunch(executables[i], stream));
      HIPCHECK(hipStreamSynchronize(stream));
      HIPASSERT_EQ(trace.take(), 12342323);
    }
    HIPCHECK(hipGraphExecDestroy(executables[i]));
  }
  passed();
}
