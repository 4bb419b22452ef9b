// SPDX-License-Identifier: MIT
// A user object's destructor runs once, when the last reference is released, whether the program or
// a graph held it.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp
 * TEST: %t
 * REQUIRES: hipUserObjectCreate && hipGraphRetainUserObject
 * HIT_END
 */

#include "graph_helpers.h"
#include "stream_hold.h"
#include "test_common.h"

using namespace hiplit;

// The destructor may run later, on another thread.
int destructions = 0;

void destroy(void* counter) { __atomic_add_fetch(static_cast<int*>(counter), 1, __ATOMIC_SEQ_CST); }

hipUserObject_t create(unsigned references) {
  hipUserObject_t object = nullptr;
  HIPCHECK(hipUserObjectCreate(&object, &destructions, destroy, references,
                               hipUserObjectNoDestructorSync));
  return object;
}

void check_alive() {
  StreamHold::let_others_run();
  HIPASSERT_EQ(__atomic_load_n(&destructions, __ATOMIC_SEQ_CST), 0);
}

void check_destroyed() {
  (void)poll_until_ready([] {
    return __atomic_load_n(&destructions, __ATOMIC_SEQ_CST) == 0 ? hipErrorNotReady : hipSuccess;
  });
  HIPASSERT_EQ(__atomic_exchange_n(&destructions, 0, __ATOMIC_SEQ_CST), 1);
}

int main(int argc, char** argv) {
  init(argc, argv);

  describe("held by the program");
  hipUserObject_t object = create(2);
  HIPCHECK(hipUserObjectRetain(object, 3));
  HIPCHECK(hipUserObjectRelease(object, 4));
  check_alive();
  HIPCHECK(hipUserObjectRelease(object, 1));
  check_destroyed();

  describe("retained and released by a graph");
  hipGraph_t graph = nullptr;
  HIPCHECK(hipGraphCreate(&graph, 0));
  object = create(1);
  HIPCHECK(hipGraphRetainUserObject(graph, object, 3, 0));
  HIPCHECK(hipUserObjectRelease(object, 1));
  HIPCHECK(hipGraphReleaseUserObject(graph, object, 2));
  check_alive();
  HIPCHECK(hipGraphReleaseUserObject(graph, object, 1));
  check_destroyed();

  describe("moved into a graph that is then destroyed");
  HIPCHECK(hipGraphRetainUserObject(graph, create(1), 1, hipGraphUserObjectMove));
  check_alive();
  HIPCHECK(hipGraphDestroy(graph));
  check_destroyed();
  passed();
}
