// SPDX-License-Identifier: MIT
// Reserving addresses, and mapping physical memory at them. The processor enforces the access rights.
#include <sys/mman.h>

#include <algorithm>
#include <array>
#include <map>
#include <vector>

#include "core/settings.h"
#include "memory/physical_memory.h"
#include "memory/pool.h"
#include "memory/sizes.h"

using namespace hip_cpu;

namespace {

using Reservations = std::map<char*, size_t>;

// The owner of a mapped allocation, whose `flags` are the widest rights of any device.
struct Mapping {
  PhysicalMemoryPtr memory;
  std::array<hipMemAccessFlags, kMaxDevices> access{};
};

Mapping& mapping_of(const Allocation& allocation) {
  require(allocation.kind == MemoryKind::kMapped);
  return *static_cast<Mapping*>(allocation.owner.get());
}

void check_granular(const void* ptr, size_t bytes) {
  require(bytes != 0 && (reinterpret_cast<uintptr_t>(ptr) | bytes) % kMappingGranularity == 0);
}

char* map_nothing(void* at, size_t bytes, int placement) {
  void* mapped =
      mmap(at, bytes, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | placement, -1, 0);
  require(mapped != MAP_FAILED, hipErrorOutOfMemory);
  return static_cast<char*>(mapped);
}

char* reserve_addresses(void* hint, size_t bytes, size_t alignment) {
  char* padded = map_nothing(hint, size_sum(bytes, alignment), 0);
  const auto address = reinterpret_cast<uintptr_t>(padded);
  const size_t lead = round_up(address, alignment) - address;
  if (lead != 0) munmap(padded, lead);
  munmap(padded + lead + bytes, alignment - lead);
  return padded + lead;
}

bool is_reserved(char* ptr, size_t bytes) {
  const Reservations& reservations = immortal<Reservations>();
  while (bytes != 0) {
    const auto next = reservations.upper_bound(ptr);
    if (next == reservations.begin()) return false;
    char* end = std::prev(next)->first + std::prev(next)->second;
    if (ptr >= end) return false;
    bytes -= std::min<size_t>(bytes, end - ptr);
    ptr = end;
  }
  return true;
}

// Fails unless whole mappings make up the range exactly.
std::vector<Allocation*> mappings_in(void* ptr, size_t bytes) {
  check_granular(ptr, bytes);
  std::vector<Allocation*> pieces;
  for (size_t done = 0; done < bytes; done += pieces.back()->size) {
    pieces.push_back(&allocation_at(static_cast<char*>(ptr) + done));
    require(pieces.back()->kind == MemoryKind::kMapped && pieces.back()->size <= bytes - done);
  }
  return pieces;
}

void grant(Allocation& piece, const hipMemAccessDesc& access) {
  auto& rights = mapping_of(piece).access;
  rights[access.location.id] = access.flags;
  piece.flags = *std::max_element(rights.begin(), rights.end());
  const int protection = (piece.flags != hipMemAccessFlagsProtNone ? PROT_READ : 0) |
                         (piece.flags == hipMemAccessFlagsProtReadWrite ? PROT_WRITE : 0);
  require(mprotect(piece.base, piece.size, protection) == 0, hipErrorOperatingSystem);
}

}  // namespace

hipError_t hipMemAddressReserve(void** ptr, size_t bytes, size_t alignment, void* hint,
                                unsigned long long flags) {
  return api([&] {
    require(ptr != nullptr && (alignment & (alignment - 1)) == 0 && flags == 0);
    check_granular(hint, bytes);
    char* reserved = reserve_addresses(hint, bytes, std::max(alignment, kMappingGranularity));
    immortal<Reservations>()[reserved] = bytes;
    *ptr = reserved;
  });
}

hipError_t hipMemAddressFree(void* ptr, size_t bytes) {
  return api([&] {
    Reservations& reservations = immortal<Reservations>();
    const auto found = reservations.find(static_cast<char*>(ptr));
    require(found != reservations.end() && found->second == bytes &&
            !overlaps_allocation(ptr, bytes));
    reservations.erase(found);
    munmap(ptr, bytes);
  });
}

hipError_t hipMemMap(void* ptr, size_t bytes, size_t offset, hipMemGenericAllocationHandle_t handle,
                     unsigned long long flags) {
  return api([&] {
    const PhysicalMemoryPtr memory = physical_memory_at(handle);
    char* base = static_cast<char*>(ptr);
    check_granular(base, bytes);
    require(offset == 0 && bytes <= memory->size && flags == 0);
    require(is_reserved(base, bytes) && !overlaps_allocation(base, bytes));
    require(mmap(base, bytes, PROT_NONE, MAP_SHARED | MAP_FIXED, memory->file, 0) != MAP_FAILED,
            hipErrorOutOfMemory);
    add_allocation({base, bytes, MemoryKind::kMapped, memory->properties.location.id,
                    hipMemAccessFlagsProtNone, std::make_shared<Mapping>(Mapping{memory})});
  });
}

hipError_t hipMemUnmap(void* ptr, size_t bytes) {
  return api([&] {
    wait_for_all_devices();
    for (const Allocation* piece : mappings_in(ptr, bytes)) remove_allocation(piece->base);
    map_nothing(ptr, bytes, MAP_FIXED);
  });
}

hipError_t hipMemSetAccess(void* ptr, size_t bytes, const hipMemAccessDesc* access, size_t count) {
  return api([&] {
    require(access != nullptr && count != 0);
    std::for_each(access, access + count, check_access);
    for (Allocation* piece : mappings_in(ptr, bytes)) {
      for (size_t i = 0; i < count; ++i) grant(*piece, access[i]);
    }
  });
}

hipError_t hipMemGetAccess(unsigned long long* flags, const hipMemLocation* location, void* ptr) {
  return api([&] {
    deref(flags) =
        mapping_of(deref(find_allocation(ptr))).access[device_at(deref(location)).ordinal];
  });
}

hipError_t hipMemRetainAllocationHandle(hipMemGenericAllocationHandle_t* handle, void* ptr) {
  return api([&] {
    require(handle != nullptr);
    *handle = retain(mapping_of(deref(find_allocation(ptr))).memory);
  });
}
