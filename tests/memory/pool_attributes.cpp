// SPDX-License-Identifier: MIT
// Each setting of a pool reads back as it was written, without disturbing its other settings or
// other pools.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include "pools.h"
#include "test_common.h"

using namespace hiplit;

constexpr hipMemPoolAttr kPolicies[] = {hipMemPoolReuseFollowEventDependencies,
                                        hipMemPoolReuseAllowOpportunistic,
                                        hipMemPoolReuseAllowInternalDependencies};

int policy(hipMemPool_t pool, hipMemPoolAttr attribute) {
  int enabled = -1;
  HIPCHECK(hipMemPoolGetAttribute(pool, attribute, &enabled));
  return enabled;
}

int main(int argc, char** argv) {
  const Options options = init(argc, argv);

  require_pools();
  const hipMemPoolProps properties = pool_properties(options.device);
  hipMemPool_t pool = nullptr, other = nullptr;
  HIPCHECK(hipMemPoolCreate(&pool, &properties));
  HIPCHECK(hipMemPoolCreate(&other, &properties));

  // Every policy starts enabled.
  for (const hipMemPoolAttr changed : kPolicies) {
    for (int enabled : {0, 1}) {
      describe("policy %d set to %d", changed, enabled);
      HIPCHECK(hipMemPoolSetAttribute(pool, changed, &enabled));
      for (const hipMemPoolAttr attribute : kPolicies) {
        HIPASSERT_EQ(policy(pool, attribute), attribute == changed ? enabled : 1);
        HIPASSERT_EQ(policy(other, attribute), 1);
      }
    }
  }

  describe("the release threshold, which has 64 bits");
  for (uint64_t threshold : {uint64_t{64 * MiB}, uint64_t{5 * GiB}, UINT64_MAX, uint64_t{0}}) {
    HIPCHECK(hipMemPoolSetAttribute(pool, hipMemPoolAttrReleaseThreshold, &threshold));
    HIPASSERT_EQ(pool_bytes(pool, hipMemPoolAttrReleaseThreshold), threshold);
    HIPASSERT_EQ(pool_bytes(other, hipMemPoolAttrReleaseThreshold), 0);
  }

  describe("access by the pool's own device");
  hipMemLocation location = properties.location;
  hipMemAccessFlags access = hipMemAccessFlagsProtNone;
  HIPCHECK(hipMemPoolGetAccess(&access, pool, &location));
  HIPASSERT_EQ(access, hipMemAccessFlagsProtReadWrite);

  HIPCHECK(hipMemPoolDestroy(other));
  HIPCHECK(hipMemPoolDestroy(pool));
  passed();
}
