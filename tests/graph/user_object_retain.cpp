// SPDX-License-Identifier: MIT
// hipUserObjectRetain adds as many references as it is asked to.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp
 * TEST: %t
 * REQUIRES: hipUserObjectRetain
 * XFAIL: nvidia && hip<6.0 -- HIP's hipUserObjectRetain calls cudaUserObjectRelease
 * HIT_END
 */

#include "graph_helpers.h"
#include "test_common.h"
#include "watched_resource.h"

using namespace hiplit;

int main(int argc, char** argv) {
  init(argc, argv);
  WatchedResource resource;
  hipUserObject_t object = nullptr;
  HIPCHECK(hipUserObjectCreate(&object, &resource, WatchedResource::destroy, 2,
                               hipUserObjectNoDestructorSync));

  HIPCHECK(hipUserObjectRetain(object, 2));
  // Checking at each step keeps a wrong count from leading to the use of a destroyed object.
  for (int references = 4; references > 0; --references) {
    describe("%d references left", references);
    resource.check_alive();
    HIPCHECK(hipUserObjectRelease(object, 1));
  }
  resource.check_destroyed_once();
  passed();
}
