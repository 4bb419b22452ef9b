// SPDX-License-Identifier: MIT
// The sizes and pairs of memories that the copy benchmarks sweep, and how each can be timed.
#pragma once

#include "benchmark.h"

namespace hiplit {

struct Route {
  const char* name;
  Memory from, to;
  hipMemcpyKind kind;
};

constexpr Route kPageableUpload = {"pageable_to_device", Memory::pageable, Memory::device,
                                   hipMemcpyHostToDevice};
constexpr Route kPinnedUpload = {"pinned_to_device", Memory::pinned, Memory::device,
                                 hipMemcpyHostToDevice};
constexpr Route kPageableDownload = {"device_to_pageable", Memory::device, Memory::pageable,
                                     hipMemcpyDeviceToHost};
constexpr Route kPinnedDownload = {"device_to_pinned", Memory::device, Memory::pinned,
                                   hipMemcpyDeviceToHost};
constexpr Route kOnDevice = {"device_to_device", Memory::device, Memory::device,
                             hipMemcpyDeviceToDevice};
constexpr Route kOnHost = {"pageable_to_pinned", Memory::pageable, Memory::pinned,
                           hipMemcpyHostToHost};

constexpr Route kRoutes[] = {kPageableUpload, kPinnedUpload, kPageableDownload,
                             kPinnedDownload, kOnDevice,     kOnHost};

inline std::vector<size_t> small_medium_large(const Benchmark& benchmark) {
  return benchmark.sizes({4 * KiB, 4 * MiB, 16 * MiB});
}

// An asynchronous copy may block the host if it touches pageable memory, so it gets no gate. One
// between host buffers may never reach the device, whose events would then miss it.
constexpr Timing asynchronous_timing(const Route& route) {
  if (route.kind == hipMemcpyHostToHost) return Timing::completion;
  const bool pageable = route.from == Memory::pageable || route.to == Memory::pageable;
  return pageable ? Timing::events : Timing::gated;
}

constexpr Traffic traffic(const Route& route, size_t bytes) {
  return route.kind == hipMemcpyDeviceToDevice ? read_and_written(bytes) : payload(bytes);
}

// `bytes` as rows of this width: 4 KiB is 4 rows. A size that is no multiple of it is one row.
constexpr size_t row_width(size_t bytes) {
  const size_t width = bytes > MiB ? 4 * KiB : KiB;
  return bytes % width == 0 ? width : bytes;
}

// What is left when rows of `values` are written to poisoned memory: the padding stays poisoned.
inline std::vector<unsigned char> with_poisoned_padding(std::vector<unsigned char> values,
                                                        size_t width, size_t pitch) {
  for (size_t row = 0; row < values.size(); row += pitch) {
    memset(values.data() + row + width, kPoison, pitch - width);
  }
  return values;
}

}  // namespace hiplit
