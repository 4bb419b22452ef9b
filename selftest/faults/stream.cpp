// SPDX-License-Identifier: MIT
// Streams, events, callbacks and waits on memory.
#include <utility>

#include "fault.h"

namespace faults {

FAULTS(streams) {
  before("ignores_non_blocking_flag", argument<1>(to_zero), api::hipStreamCreateWithFlags,
         api::hipStreamCreateWithPriority);
  before("always_non_blocking", argument<1>([](unsigned& flags) { flags |= hipStreamNonBlocking; }),
         api::hipStreamCreateWithFlags, api::hipStreamCreateWithPriority);
  instead(
      "always_non_blocking",
      [](auto&, auto* stream) { return hipStreamCreateWithFlags(stream, hipStreamNonBlocking); },
      api::hipStreamCreate);
  before("ignores_priority", argument<2>(to_zero), api::hipStreamCreateWithPriority);
  after("always_zero", output<1>(to_zero), api::hipStreamGetFlags, api::hipStreamGetPriority,
        api::hipStreamGetDevice);
  after(
      "priority_range_swapped",
      [](int* least, int* greatest) {
        if (least != nullptr && greatest != nullptr) std::swap(*least, *greatest);
      },
      api::hipDeviceGetStreamPriorityRange);
  instead(
      "leaks_memory_every_other_time",
      [](auto& real, auto handle) {
        static thread_local unsigned calls = 0;
        return handle != nullptr && ++calls % 2 == 0 ? hipSuccess : real(handle);
      },
      api::hipStreamDestroy, api::hipEventDestroy, api::hipGraphDestroy, api::hipGraphExecDestroy);
}

FAULTS(events) {
  before("ignores_flags", argument<1>(to_zero), api::hipEventCreateWithFlags);
  before("blocking_flag_disables_timing", argument<1>([](unsigned& flags) {
           if ((flags & hipEventBlockingSync) != 0) flags |= hipEventDisableTiming;
         }),
         api::hipEventCreateWithFlags);
  after("elapsed_time_in_seconds", output<0>([](float& time) { time /= 1000; }),
        api::hipEventElapsedTime);
  after("elapsed_time_doubled", output<0>(doubled), api::hipEventElapsedTime);
  after("elapsed_time_halved", output<0>(halved), api::hipEventElapsedTime);
  after("short_elapsed_time_negative", output<0>([](float& time) { time -= time < 1 ? 1.8F : 0; }),
        api::hipEventElapsedTime);
  instead(
      "record_again_ignored",
      [](auto& real, hipEvent_t event, hipStream_t stream) {
        static thread_local hipEvent_t last = nullptr;
        return std::exchange(last, event) == event && event ? hipSuccess : real(event, stream);
      },
      api::hipEventRecord);
  instead(
      "query_waits", [](auto&, auto event) { return hipEventSynchronize(event); },
      api::hipEventQuery);
  instead(
      "query_waits", [](auto&, auto stream) { return hipStreamSynchronize(stream); },
      api::hipStreamQuery);
  instead(
      "null_stream_ignores_wait",
      [](auto& real, hipStream_t stream, auto... rest) {
        return stream != nullptr ? real(stream, rest...) : hipSuccess;
      },
      api::hipStreamWaitEvent);
  instead(
      "only_first_of_several_events",
      [](auto& real, hipStream_t stream, hipEvent_t event, unsigned flags) {
        static thread_local hipStream_t last = nullptr;
        const bool is_again = std::exchange(last, stream) == stream && stream != nullptr;
        return is_again ? hipSuccess : real(stream, event, flags);
      },
      api::hipStreamWaitEvent);
}

FAULTS(callbacks) {
  after(
      "callback_runs_twice", [](auto... arguments) { (void)hipStreamAddCallback(arguments...); },
      api::hipStreamAddCallback);
  after(
      "host_function_runs_twice", [](auto... arguments) { (void)hipLaunchHostFunc(arguments...); },
      api::hipLaunchHostFunc);

  // The callback starts in its turn, on another stream, so later work does not wait for it.
  instead(
      "does_not_block_later_work",
      [](auto& real, hipStream_t stream, auto... rest) {
        hipStream_t other = nullptr;
        hipEvent_t turn = nullptr;
        (void)hipStreamCreateWithFlags(&other, hipStreamNonBlocking);
        (void)hipEventCreate(&turn);
        (void)hipEventRecord(turn, stream);
        (void)hipStreamWaitEvent(other, turn, 0);
        return real(other, rest...);
      },
      api::hipStreamAddCallback, api::hipLaunchHostFunc);
}

FAULTS(memory_values) {
  const auto wait = [](const char* fault, auto edit) {
    before(fault, edit, api::hipStreamWaitValue32, api::hipStreamWaitValue64);
  };
  wait("ignores_condition", argument<3>(to_zero));
  wait("ignores_mask", argument<4>([](auto& mask) { mask = -1; }));
  wait("wait_ends_one_early", argument<2>(one_less));
  before("value_cut_to_32_bits", argument<2>([](auto& value) { value &= 0xffffffff; }),
         api::hipStreamWaitValue64, api::hipStreamWriteValue64);
  instead(
      "writes_64_bits", [](auto&, auto... all) { return hipStreamWriteValue64(all...); },
      api::hipStreamWriteValue32);
}

}  // namespace faults
