// SPDX-License-Identifier: MIT
// Creating, configuring and trimming pools.
#include "memory/pool.h"

#include <array>
#include <vector>

#include "core/handles.h"
#include "core/settings.h"

using namespace hip_cpu;

namespace {

using Pools = Handles<Pool>;

struct PoolDirectory {
  std::array<PoolPtr, kMaxDevices> defaults;
  std::array<PoolPtr, kMaxDevices> chosen;
  std::vector<PoolPtr> all;  // A destroyed pool stays until the last of its memory is released.
};

PoolDirectory& pool_directory() { return immortal<PoolDirectory>(); }

PoolPtr create_pool(Device& device, size_t max_size) {
  PoolPtr pool = std::make_shared<Pool>(Pool{device, max_size});
  Pools::add(pool);
  return pool_directory().all.emplace_back(pool);
}

const PoolPtr& default_pool(Device& device) {
  PoolPtr& pool = pool_directory().defaults[device.ordinal];
  if (!pool) pool = create_pool(device, 0);
  return pool;
}

int* reuse_policy(Pool& pool, hipMemPoolAttr attribute) {
  switch (attribute) {
    case hipMemPoolReuseFollowEventDependencies:
      return &pool.follow_event_dependencies;
    case hipMemPoolReuseAllowOpportunistic:
      return &pool.allow_opportunistic;
    case hipMemPoolReuseAllowInternalDependencies:
      return &pool.allow_internal_dependencies;
    default:
      return nullptr;
  }
}

uint64_t pool_quantity(const Pool& pool, hipMemPoolAttr attribute) {
  switch (attribute) {
    case hipMemPoolAttrReleaseThreshold:
      return pool.release_threshold;
    case hipMemPoolAttrReservedMemCurrent:
      return pool.reserved.current;
    case hipMemPoolAttrReservedMemHigh:
      return pool.reserved.high;
    case hipMemPoolAttrUsedMemCurrent:
      return pool.used.current;
    case hipMemPoolAttrUsedMemHigh:
      return pool.used.high;
    default:
      fail(hipErrorInvalidValue);
  }
}

}  // namespace

void Pool::trim(size_t bytes_to_keep) {
  for (auto spare = spares.begin(); spare != spares.end();) {
    const size_t capacity = spare->first;
    if (reserved.current - capacity < bytes_to_keep) return;
    if (spare->second.idle()) {
      reserved.subtract(capacity);
      spare = spares.erase(spare);
    } else {
      ++spare;
    }
  }
}

PoolPtr hip_cpu::pool_at(hipMemPool_t handle) { return Pools::get(handle); }

PoolPtr hip_cpu::current_pool(Device& device) {
  const PoolPtr& chosen = pool_directory().chosen[device.ordinal];
  return chosen && Pools::contains(chosen.get()) ? chosen : default_pool(device);
}

void hip_cpu::release_pool_memory_over_threshold() {
  std::vector<PoolPtr>& all = pool_directory().all;
  for (const PoolPtr& pool : all) pool->trim(pool->release_threshold);
  const auto finished = [](const PoolPtr& pool) {
    return pool.use_count() == 1 && pool->spares.empty();
  };
  all.erase(std::remove_if(all.begin(), all.end(), finished), all.end());
}

void hip_cpu::release_idle_pool_memory() {
  for (const PoolPtr& pool : pool_directory().all) pool->trim(0);
}

void hip_cpu::reset_pools_of(Device& device) {
  Pools::remove_if([&](const Pool& pool) { return &pool.device == &device; });
  pool_directory().defaults[device.ordinal].reset();
  pool_directory().chosen[device.ordinal].reset();
  release_idle_pool_memory();
}

void hip_cpu::check_access(const hipMemAccessDesc& access) {
  device_at(access.location, hipErrorInvalidDevice);
  require(access.flags == hipMemAccessFlagsProtNone || access.flags == hipMemAccessFlagsProtRead ||
          access.flags == hipMemAccessFlagsProtReadWrite);
}

hipError_t hipMemPoolCreate(hipMemPool_t* pool, const hipMemPoolProps* properties) {
  return api([&] {
    require(pool != nullptr && deref(properties).allocType == hipMemAllocationTypePinned);
    require(properties->handleTypes == hipMemHandleTypeNone, hipErrorNotSupported);
    *pool = create_pool(device_at(properties->location), properties->maxSize).get();
  });
}

hipError_t hipMemPoolDestroy(hipMemPool_t pool) {
  return api([&] {
    require(pool != default_pool(pool_at(pool)->device).get());
    Pools::remove(pool)->release_threshold = 0;
    release_pool_memory_over_threshold();
  });
}

hipError_t hipMemPoolTrimTo(hipMemPool_t pool, size_t bytesToKeep) {
  return api([&] { pool_at(pool)->trim(bytesToKeep); });
}

hipError_t hipMemPoolGetAttribute(hipMemPool_t pool, hipMemPoolAttr attribute, void* value) {
  return api([&] {
    if (const int* policy = reuse_policy(*pool_at(pool), attribute)) {
      deref(static_cast<int*>(value)) = *policy;
    } else {
      deref(static_cast<uint64_t*>(value)) = pool_quantity(*pool, attribute);
    }
  });
}

hipError_t hipMemPoolSetAttribute(hipMemPool_t pool, hipMemPoolAttr attribute, void* value) {
  return api([&] {
    if (int* policy = reuse_policy(*pool_at(pool), attribute)) {
      *policy = deref(static_cast<int*>(value)) != 0;
    } else if (attribute == hipMemPoolAttrReleaseThreshold) {
      pool->release_threshold = deref(static_cast<uint64_t*>(value));
    } else {
      require(attribute == hipMemPoolAttrUsedMemHigh || attribute == hipMemPoolAttrReservedMemHigh);
      Gauge& gauge = attribute == hipMemPoolAttrUsedMemHigh ? pool->used : pool->reserved;
      gauge.set_high(deref(static_cast<uint64_t*>(value)));
    }
  });
}

hipError_t hipMemPoolGetAccess(hipMemAccessFlags* flags, hipMemPool_t pool,
                               hipMemLocation* location) {
  return api([&] {
    const Device& device = device_at(deref(location));
    deref(flags) = &device == &pool_at(pool)->device ? hipMemAccessFlagsProtReadWrite
                                                     : pool->peer_access[device.ordinal];
  });
}

hipError_t hipMemPoolSetAccess(hipMemPool_t pool, const hipMemAccessDesc* access, size_t count) {
  return api([&] {
    const int owner = pool_at(pool)->device.ordinal;
    require((access != nullptr || count == 0) && count <= devices().size());
    for (size_t i = 0; i < count; ++i) {
      check_access(access[i]);
      require(access[i].location.id != owner || access[i].flags == hipMemAccessFlagsProtReadWrite,
              hipErrorInvalidDevice);
      pool->peer_access[access[i].location.id] = access[i].flags;
    }
  });
}

hipError_t hipDeviceGetDefaultMemPool(hipMemPool_t* pool, int device) {
  return api([&] { deref(pool) = default_pool(device_at(device)).get(); });
}

hipError_t hipDeviceGetMemPool(hipMemPool_t* pool, int device) {
  return api([&] { deref(pool) = current_pool(device_at(device)).get(); });
}

hipError_t hipDeviceSetMemPool(int device, hipMemPool_t pool) {
  return api([&] {
    require(&device_at(device) == &pool_at(pool)->device);
    pool_directory().chosen[device] = pool_at(pool);
  });
}
