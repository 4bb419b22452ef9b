// SPDX-License-Identifier: MIT
// Stream capture, as the rest of the runtime meets it. Use under the runtime's lock.
#pragma once

#include "stream/event.h"
#include "stream/stream.h"

namespace hip_cpu {

struct NodeContent;

// These add to the graph of a capturing stream.
void capture_node(Stream& stream, NodeContent content);
void capture_task(Stream& stream, TaskPtr task);
void capture_event_record(Stream& stream, const EventPtr& event, bool external);

// For a wait whose stream or event is in a capture. It may bring the stream into the capture.
void capture_event_wait(const StreamPtr& stream, const EventPtr& event, bool external);

// Each of these fails, and invalidates the captures concerned, if a capture forbids the call.
void refuse_if_capturing(const Stream& stream);
void refuse_if_capturing(const Device& device);
void refuse_if_captured(const Event& event);
void refuse_null_stream_during_capture(const Device& device);

// For calls such as hipMalloc, which take effect at once and so would be missing from a replay.
void refuse_unsafe_call_during_capture();

// For a stream that is being destroyed.
void abandon_capture(Stream& stream);

}  // namespace hip_cpu
