// SPDX-License-Identifier: MIT
#include "memory/allocation.h"

#include <map>
#include <utility>

#include "device/device.h"
#include "kernel/symbols.h"

namespace hip_cpu {
namespace {

struct AddressSpace {
  std::map<const void*, Allocation> allocations;
  std::map<const void*, Allocation> variables;  // Those asked about so far.
  unsigned long long last_id = 0;
};

AddressSpace& address_space() { return immortal<AddressSpace>(); }

// One instance of a variable serves every device.
Allocation* find_variable(const void* ptr) {
  const std::optional<Symbol> symbol = find_symbol(ptr);
  if (!symbol) return nullptr;
  Allocation& variable = address_space().variables[symbol->address];
  if (variable.size != symbol->size) {
    variable = {static_cast<char*>(symbol->address), symbol->size};
    variable.id = ++address_space().last_id;
  }
  variable.kind = symbol->managed ? MemoryKind::kManagedVariable : MemoryKind::kVariable;
  variable.device = current_device().ordinal;
  return &variable;
}

}  // namespace

void add_allocation(Allocation allocation) {
  allocation.id = ++address_space().last_id;
  device_at(allocation.device).state.active = true;
  const void* base = allocation.base;
  address_space().allocations.insert_or_assign(base, std::move(allocation));
}

Allocation remove_allocation(const void* base) {
  auto entry = address_space().allocations.extract(base);
  return entry ? std::move(entry.mapped()) : Allocation{};
}

void remove_allocations_of(int device) {
  std::vector<const void*> doomed;
  for (const auto& [base, allocation] : address_space().allocations) {
    if (allocation.device == device && allocation.kind != MemoryKind::kMapped)
      doomed.push_back(base);
  }
  for (const void* base : doomed) remove_allocation(base);
}

Allocation* find_allocation(const void* ptr) {
  auto& allocations = address_space().allocations;
  const auto next = allocations.upper_bound(ptr);
  if (next != allocations.begin()) {
    Allocation& candidate = std::prev(next)->second;
    if (ptr < candidate.base + candidate.size) return &candidate;
  }
  return find_variable(ptr);
}

Allocation& allocation_at(const void* base, hipError_t otherwise) {
  Allocation* allocation = find_allocation(base);
  require(allocation != nullptr && allocation->base == base, otherwise);
  return *allocation;
}

bool overlaps_allocation(const void* ptr, size_t bytes) {
  const auto& allocations = address_space().allocations;
  const auto next = allocations.upper_bound(ptr);
  return find_allocation(ptr) != nullptr ||
         (next != allocations.end() &&
          static_cast<size_t>(next->second.base - static_cast<const char*>(ptr)) < bytes);
}

Allocation& require_device_range(const void* ptr, size_t bytes) {
  Allocation& first = deref(find_allocation(ptr));
  // Only mappings can continue into a neighbour, and their flags are their access rights.
  for (const Allocation* piece = &first;; piece = &allocation_at(piece->base + piece->size)) {
    const bool mapped = piece->kind == MemoryKind::kMapped;
    require(piece->kind == first.kind && (!mapped || piece->flags != hipMemAccessFlagsProtNone));
    if (bytes <= piece->bytes_from(ptr)) return first;
    require(mapped);
  }
}

void require_writable(const void* ptr) {
  const Allocation& allocation = deref(find_allocation(ptr));
  require(allocation.kind != MemoryKind::kMapped ||
          allocation.flags == hipMemAccessFlagsProtReadWrite);
}

}  // namespace hip_cpu
