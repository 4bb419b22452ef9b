// SPDX-License-Identifier: MIT
// User objects: the program's resources, destroyed when neither it nor any graph refers to them.
#include <climits>
#include <unordered_set>

#include "graph/graph.h"

using namespace hip_cpu;

namespace {

using LiveUserObjects = std::unordered_set<const hipUserObject*>;

}  // namespace

struct hipUserObject : std::enable_shared_from_this<hipUserObject> {
  hipUserObject(void* ptr, hipHostFn_t destroy) : ptr_(ptr), destroy_(destroy) {
    immortal<LiveUserObjects>().insert(this);
  }

  ~hipUserObject() {
    immortal<LiveUserObjects>().erase(this);
    after_unlock([ptr = ptr_, destroy = destroy_] { destroy(ptr); });
  }

  // The program's own references. Graphs count theirs themselves.
  void retain(unsigned count) {
    references_ += count;
    held_by_program_ = shared_from_this();
  }

  void release(unsigned count) {
    require(count <= references_);
    references_ -= count;
    if (references_ == 0) held_by_program_.reset();
  }

 private:
  void* ptr_;
  hipHostFn_t destroy_;
  size_t references_ = 0;
  std::shared_ptr<hipUserObject> held_by_program_;
};

namespace {

std::shared_ptr<hipUserObject> user_object_at(hipUserObject_t handle, unsigned count) {
  require(immortal<LiveUserObjects>().count(handle) != 0 && count != 0 && count <= INT_MAX);
  return handle->shared_from_this();
}

}  // namespace

hipError_t hipUserObjectCreate(hipUserObject_t* object, void* ptr, hipHostFn_t destroy,
                               unsigned references, unsigned flags) {
  return api([&] {
    require(object != nullptr && destroy != nullptr && flags == hipUserObjectNoDestructorSync);
    require(references != 0 && references <= INT_MAX);
    const auto made = std::make_shared<hipUserObject>(ptr, destroy);
    made->retain(references);
    *object = made.get();
  });
}

hipError_t hipUserObjectRetain(hipUserObject_t object, unsigned count) {
  return api([&] { user_object_at(object, count)->retain(count); });
}

hipError_t hipUserObjectRelease(hipUserObject_t object, unsigned count) {
  return api([&] { user_object_at(object, count)->release(count); });
}

hipError_t hipGraphRetainUserObject(hipGraph_t graph, hipUserObject_t object, unsigned count,
                                    unsigned flags) {
  return api([&] {
    auto& references = graph_at(graph).user_references;
    const auto retained = user_object_at(object, count);
    require_flags(flags, hipGraphUserObjectMove);
    if (flags == hipGraphUserObjectMove) retained->release(count);
    references[retained] += count;
  });
}

hipError_t hipGraphReleaseUserObject(hipGraph_t graph, hipUserObject_t object, unsigned count) {
  return api([&] {
    auto& references = graph_at(graph).user_references;
    const auto held = references.find(user_object_at(object, count));
    require(held != references.end() && count <= held->second);
    held->second -= count;
    if (held->second == 0) references.erase(held);
  });
}
