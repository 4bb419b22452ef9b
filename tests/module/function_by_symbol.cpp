// SPDX-License-Identifier: MIT
// hipGetFuncBySymbol gives a kernel of the program a handle, which the module calls can launch,
// at once or into a capture.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp
 * TEST: %t
 * REQUIRES: hipGetFuncBySymbol -- the call under test
 * HIT_END
 */

#include "../graph/graph_helpers.h"
#include "test_common.h"

using namespace hiplit;

int main(int argc, char** argv) {
  init(argc, argv);
  hipFunction_t function = nullptr;
  HIPCHECK(hipGetFuncBySymbol(&function, reinterpret_cast<const void*>(append_digit)));

  const Trace trace;
  uint64_t* digits = trace.data();
  int digit = 7;
  void* arguments[] = {&digits, &digit};
  HIPCHECK(hipModuleLaunchKernel(function, 1, 1, 1, 1, 1, 1, 0, nullptr, arguments, nullptr));
  HIPCHECK(hipDeviceSynchronize());
  HIPASSERT_EQ(trace.value(), 7);

  const Stream stream;
  HIPCHECK(hipStreamBeginCapture(stream, hipStreamCaptureModeGlobal));
  HIPCHECK(hipModuleLaunchKernel(function, 1, 1, 1, 1, 1, 1, 0, stream, arguments, nullptr));
  const Graph graph(end_capture(stream));
  HIPASSERT_EQ(nodes_of(graph).size(), 1);
  Executable(graph).run(stream);
  HIPASSERT_EQ(trace.value(), 77);
  passed();
}
