// SPDX-License-Identifier: MIT
// The live objects behind one type of handle, so that a stale or invented handle is an error code.
#pragma once

#include <memory>
#include <unordered_map>
#include <utility>

#include "core/api.h"

namespace hip_cpu {

// A handle is its object's address. Use under the runtime's lock.
template <class Object, hipError_t kUnknown = hipErrorInvalidValue>
class Handles {
 public:
  using Pointer = std::shared_ptr<Object>;

  static Object* add(Pointer object) {
    Object* handle = object.get();
    live().emplace(handle, std::move(object));
    return handle;
  }

  static bool contains(const Object* handle) { return live().count(handle) != 0; }

  static const Pointer& get(const Object* handle) {
    const auto found = live().find(handle);
    require(found != live().end(), kUnknown);
    return found->second;
  }

  static Pointer remove(const Object* handle) {
    Pointer object = get(handle);
    live().erase(handle);
    return object;
  }

  template <class Predicate>
  static void remove_if(const Predicate& doomed) {
    for (auto entry = live().begin(); entry != live().end();) {
      entry = doomed(*entry->second) ? live().erase(entry) : std::next(entry);
    }
  }

 private:
  using Map = std::unordered_map<const Object*, Pointer>;
  static Map& live() { return immortal<Map>(); }
};

}  // namespace hip_cpu
