// SPDX-License-Identifier: MIT
// The kinds of memory, and the pairs of them, that copies and fills are swept over.
#pragma once

#include "buffers.h"

namespace hiplit {

using Bytes = std::vector<unsigned char>;

// Every kind that the current device has.
inline std::vector<Memory> memory_kinds() {
  std::vector<Memory> kinds = {Memory::pageable, Memory::pinned, Memory::registered,
                               Memory::device};
  if (device_attribute(hipDeviceAttributeManagedMemory) != 0) kinds.push_back(Memory::managed);
  return kinds;
}

inline bool counts_as_device(Memory memory) {
  return memory == Memory::device || memory == Memory::managed;
}

struct Route {
  Memory from, to;

  hipMemcpyKind kind() const {
    if (counts_as_device(from)) {
      return counts_as_device(to) ? hipMemcpyDeviceToDevice : hipMemcpyDeviceToHost;
    }
    return counts_as_device(to) ? hipMemcpyHostToDevice : hipMemcpyHostToHost;
  }
};

// The routes for which runtimes have separate code.
constexpr Route kDeviceRoutes[] = {{Memory::pageable, Memory::device},
                                   {Memory::pinned, Memory::device},
                                   {Memory::device, Memory::pageable},
                                   {Memory::device, Memory::pinned},
                                   {Memory::device, Memory::device}};
// Those on which a copy is queued without waiting for its stream.
constexpr Route kAsyncRoutes[] = {{Memory::pinned, Memory::device},
                                  {Memory::device, Memory::pinned},
                                  {Memory::device, Memory::device}};

inline std::vector<Route> all_routes() {
  std::vector<Route> routes;
  for (const Memory from : memory_kinds()) {
    for (const Memory to : memory_kinds()) routes.push_back({from, to});
  }
  return routes;
}

// Most copies and fills have a plain form and one that takes a stream.
enum class Form { plain, async };
constexpr Form kForms[] = {Form::plain, Form::async};
inline const char* name(Form form) { return form == Form::plain ? "plain" : "async"; }

}  // namespace hiplit
