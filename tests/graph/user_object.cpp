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
#include "test_common.h"
#include "watched_resource.h"

using namespace hiplit;

hipUserObject_t own(WatchedResource& resource, unsigned references) {
  hipUserObject_t object = nullptr;
  HIPCHECK(hipUserObjectCreate(&object, &resource, WatchedResource::destroy, references,
                               hipUserObjectNoDestructorSync));
  return object;
}

int main(int argc, char** argv) {
  init(argc, argv);
  WatchedResource by_program, by_graph, moved;

  describe("held by the program");
  hipUserObject_t object = own(by_program, 3);
  HIPCHECK(hipUserObjectRelease(object, 2));
  by_program.check_alive();
  HIPCHECK(hipUserObjectRelease(object, 1));
  by_program.check_destroyed_once();

  describe("retained and released by a graph");
  hipGraph_t graph = nullptr;
  HIPCHECK(hipGraphCreate(&graph, 0));
  object = own(by_graph, 1);
  HIPCHECK(hipGraphRetainUserObject(graph, object, 3, 0));
  HIPCHECK(hipUserObjectRelease(object, 1));
  HIPCHECK(hipGraphReleaseUserObject(graph, object, 2));
  by_graph.check_alive();
  HIPCHECK(hipGraphReleaseUserObject(graph, object, 1));
  by_graph.check_destroyed_once();

  describe("moved into a graph that is then destroyed");
  HIPCHECK(hipGraphRetainUserObject(graph, own(moved, 1), 1, hipGraphUserObjectMove));
  moved.check_alive();
  HIPCHECK(hipGraphDestroy(graph));
  moved.check_destroyed_once();
  passed();
}
