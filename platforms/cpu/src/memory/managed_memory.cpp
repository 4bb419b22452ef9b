// SPDX-License-Identifier: MIT
// Managed memory. Nothing migrates; advice and prefetches are remembered for each page, so that the
// range attributes answer as a GPU's do.
#include <algorithm>

#include "memory/block.h"
#include "memory/sizes.h"
#include "stream/stream.h"

using namespace hip_cpu;

namespace {

// The advice of the pages that a range of managed memory touches.
class ManagedPages {
 public:
  ManagedPages(const void* ptr, size_t bytes) {
    Allocation& allocation = require_device_range(ptr, bytes);
    require(allocation.is_managed() && bytes != 0);
    allocation.advice.resize(round_up(allocation.size, kPageBytes) / kPageBytes);
    const size_t offset = allocation.size - allocation.bytes_from(ptr);
    first_ = &allocation.advice[offset / kPageBytes];
    last_ = &allocation.advice[(offset + bytes - 1) / kPageBytes];
  }

  PageAdvice* begin() const { return first_; }
  PageAdvice* end() const { return last_ + 1; }

  template <class Field, class Value>
  void set(Field PageAdvice::*field, Value value) const {
    for (PageAdvice& page : *this) page.*field = value;
  }

  // The value that all the pages share, or `if_mixed`.
  template <class Field>
  int common(Field PageAdvice::*field, int if_mixed) const {
    const auto agrees = [&](const PageAdvice& page) { return page.*field == first_->*field; };
    return std::all_of(begin(), end(), agrees) ? first_->*field : if_mixed;
  }

 private:
  PageAdvice* first_;
  PageAdvice* last_;
};

int processor_at(int device) {
  return device == hipCpuDeviceId ? device : device_at(device).ordinal;
}

uint32_t processor_bit(int device) { return 1U << (processor_at(device) + 1); }

void advise(const ManagedPages& pages, hipMemoryAdvise advice, int device) {
  switch (advice) {
    case hipMemAdviseSetReadMostly:
    case hipMemAdviseUnsetReadMostly:
      return pages.set(&PageAdvice::read_mostly, advice == hipMemAdviseSetReadMostly);
    case hipMemAdviseSetCoarseGrain:
    case hipMemAdviseUnsetCoarseGrain:
      return pages.set(&PageAdvice::coarse_grained, advice == hipMemAdviseSetCoarseGrain);
    case hipMemAdviseSetPreferredLocation:
      return pages.set(&PageAdvice::preferred_location, processor_at(device));
    case hipMemAdviseUnsetPreferredLocation:
      return pages.set(&PageAdvice::preferred_location, hipInvalidDeviceId);
    case hipMemAdviseSetAccessedBy:
      for (PageAdvice& page : pages) page.accessed_by |= processor_bit(device);
      return;
    case hipMemAdviseUnsetAccessedBy:
      for (PageAdvice& page : pages) page.accessed_by &= ~processor_bit(device);
      return;
  }
  fail(hipErrorInvalidValue);
}

std::vector<int> processors_accessing(const ManagedPages& pages) {
  uint32_t everywhere = ~0U;
  for (const PageAdvice& page : pages) everywhere &= page.accessed_by;
  std::vector<int> processors;
  for (const Device& device : devices()) {
    if ((everywhere & processor_bit(device.ordinal)) != 0) processors.push_back(device.ordinal);
  }
  if ((everywhere & processor_bit(hipCpuDeviceId)) != 0) processors.push_back(hipCpuDeviceId);
  return processors;
}

int single_attribute(const ManagedPages& pages, hipMemRangeAttribute attribute) {
  switch (attribute) {
    case hipMemRangeAttributeReadMostly:
      return pages.common(&PageAdvice::read_mostly, 0);
    case hipMemRangeAttributePreferredLocation:
      return pages.common(&PageAdvice::preferred_location, hipInvalidDeviceId);
    case hipMemRangeAttributeLastPrefetchLocation:
      return pages.common(&PageAdvice::last_prefetch, hipInvalidDeviceId);
    case hipMemRangeAttributeCoherencyMode:
      return pages.common(&PageAdvice::coarse_grained, hipMemRangeCoherencyModeIndeterminate);
    default:
      fail(hipErrorInvalidValue);
  }
}

void read_range_attribute(const ManagedPages& pages, hipMemRangeAttribute attribute, void* value,
                          size_t value_bytes) {
  require(value != nullptr && value_bytes != 0 && value_bytes % sizeof(int) == 0);
  int* results = static_cast<int*>(value);
  if (attribute == hipMemRangeAttributeAccessedBy) {
    std::vector<int> processors = processors_accessing(pages);
    processors.resize(value_bytes / sizeof(int), hipInvalidDeviceId);
    std::copy(processors.begin(), processors.end(), results);
  } else {
    require(value_bytes == sizeof(int));
    *results = single_attribute(pages, attribute);
  }
}

}  // namespace

hipError_t hipMallocManaged(void** ptr, size_t bytes, unsigned flags) {
  return api([&] {
    deref(ptr) = nullptr;
    require(flags == hipMemAttachGlobal || flags == hipMemAttachHost);
    *ptr = allocate(MemoryKind::kManaged, bytes, flags);
  });
}

hipError_t hipMemAdvise(const void* ptr, size_t bytes, hipMemoryAdvise advice, int device) {
  return api([&] { advise(ManagedPages(ptr, bytes), advice, device); });
}

hipError_t hipMemPrefetchAsync(const void* ptr, size_t bytes, int device, hipStream_t stream) {
  return api([&] {
    const ManagedPages pages(ptr, bytes);
    const int destination = processor_at(device);
    enqueue(*stream_at(stream), nullptr);
    pages.set(&PageAdvice::last_prefetch, destination);
  });
}

hipError_t hipMemRangeGetAttributes(void** values, size_t* valueBytes,
                                    hipMemRangeAttribute* attributes, size_t count, const void* ptr,
                                    size_t bytes) {
  return api([&] {
    require(values != nullptr && valueBytes != nullptr && attributes != nullptr && count != 0);
    const ManagedPages pages(ptr, bytes);
    for (size_t i = 0; i < count; ++i)
      read_range_attribute(pages, attributes[i], values[i], valueBytes[i]);
  });
}

hipError_t hipMemRangeGetAttribute(void* value, size_t valueBytes, hipMemRangeAttribute attribute,
                                   const void* ptr, size_t bytes) {
  return hipMemRangeGetAttributes(&value, &valueBytes, &attribute, 1, ptr, bytes);
}

hipError_t hipStreamAttachMemAsync(hipStream_t stream, void* ptr, size_t bytes, unsigned flags) {
  return api([&] {
    const StreamPtr target = stream_at(stream);
    const Allocation& allocation = allocation_at(ptr);
    require(allocation.is_managed() && (bytes == 0 || bytes == allocation.size));
    require(flags == hipMemAttachGlobal || flags == hipMemAttachHost ||
            (flags == hipMemAttachSingle && !is_null_stream(*target)));
    enqueue(*target, nullptr);
  });
}
