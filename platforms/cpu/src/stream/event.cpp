// SPDX-License-Identifier: MIT
#include "stream/event.h"

#include <chrono>

#include "core/handles.h"
#include "graph/capture.h"

using namespace hip_cpu;

namespace {

using Events = Handles<Event, hipErrorInvalidHandle>;

// An event that was never recorded stands for no work.
Operations work_before(const Event& event) {
  refuse_if_captured(event);
  return event.marker ? Operations{event.marker} : Operations{};
}

const Event& timed_event(hipEvent_t handle) {
  const Event& event = *Events::get(handle);
  refuse_if_captured(event);
  require(event.marker && (event.flags & hipEventDisableTiming) == 0, hipErrorInvalidHandle);
  return event;
}

}  // namespace

EventPtr hip_cpu::event_at(hipEvent_t handle, hipError_t otherwise) {
  require(Events::contains(handle), otherwise);
  return Events::get(handle);
}

void hip_cpu::destroy_events_of(const Device& device) {
  Events::remove_if([&](const Event& event) { return &event.device == &device; });
}

hipError_t hipEventCreateWithFlags(hipEvent_t* event, unsigned flags) {
  return api([&] {
    constexpr unsigned kFences =
        hipEventDisableSystemFence | hipEventReleaseToDevice | hipEventReleaseToSystem;
    require(event != nullptr);
    require_flags(flags,
                  hipEventBlockingSync | hipEventDisableTiming | hipEventInterprocess | kFences);
    require(__builtin_popcount(flags & kFences) <= 1);
    require((flags & hipEventInterprocess) == 0 || (flags & hipEventDisableTiming) != 0);
    *event = Events::add(std::make_shared<Event>(Event{current_device(), flags}));
  });
}

hipError_t hipEventCreate(hipEvent_t* event) {
  return hipEventCreateWithFlags(event, hipEventDefault);
}

hipError_t hipEventDestroy(hipEvent_t event) {
  return api([&] { Events::remove(event); });
}

hipError_t hipEventRecordWithFlags(hipEvent_t event, hipStream_t stream, unsigned flags) {
  return api([&] {
    const EventPtr recorded = event_at(event);
    const StreamPtr target = stream_at(stream);
    require_flags(flags, hipEventRecordExternal);
    require(&recorded->device == &target->device, hipErrorInvalidHandle);
    if (target->capture) return capture_event_record(*target, recorded, flags != 0);
    recorded->record(enqueue(*target, nullptr));
  });
}

hipError_t hipEventRecord(hipEvent_t event, hipStream_t stream) {
  return hipEventRecordWithFlags(event, stream, hipEventRecordDefault);
}

hipError_t hipStreamWaitEvent(hipStream_t stream, hipEvent_t event, unsigned flags) {
  return api([&] {
    const EventPtr awaited = event_at(event);
    const StreamPtr waiter = stream_at(stream);
    require_flags(flags, hipEventWaitExternal);
    if (waiter->capture || awaited->capture) return capture_event_wait(waiter, awaited, flags != 0);
    require(flags == 0, hipErrorIllegalState);
    enqueue(*waiter, nullptr, {awaited->marker});
  });
}

hipError_t hipEventQuery(hipEvent_t event) {
  return polling_api([&] {
    const EventPtr asked = event_at(event);
    return is_done(asked->device, work_before(*asked));
  });
}

hipError_t hipEventSynchronize(hipEvent_t event) {
  return api([&] {
    const EventPtr awaited = event_at(event);
    synchronize(awaited->device, work_before(*awaited));
  });
}

hipError_t hipEventElapsedTime(float* milliseconds, hipEvent_t start, hipEvent_t stop) {
  return polling_api([&] {
    require(milliseconds != nullptr);
    const Event& first = timed_event(start);
    const Event& second = timed_event(stop);
    require(&first.device == &second.device, hipErrorInvalidHandle);
    if (!is_done(first.device, {first.marker, second.marker})) return false;
    const auto elapsed = second.marker->marked_at - first.marker->marked_at;
    *milliseconds = std::chrono::duration<float, std::milli>(elapsed).count();
    return true;
  });
}
