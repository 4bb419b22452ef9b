// SPDX-License-Identifier: MIT
// Streams that write a word of memory, or wait until one meets a condition.
#include <chrono>
#include <cstdint>
#include <thread>

#include "memory/allocation.h"
#include "stream/function_task.h"

using namespace hip_cpu;

namespace {

// Anyone's plain store may satisfy a wait, so it has to poll.
constexpr std::chrono::microseconds kPollInterval(50);

template <class Word>
Word* word_at(void* ptr) {
  require_device_range(ptr, sizeof(Word));
  require(reinterpret_cast<uintptr_t>(ptr) % sizeof(Word) == 0);
  return static_cast<Word*>(ptr);
}

template <class Word>
bool satisfies(Word seen, unsigned condition, Word value, Word mask) {
  seen &= mask;
  switch (condition) {
    case hipStreamWaitValueGte:
      return seen >= value;
    case hipStreamWaitValueEq:
      return seen == value;
    case hipStreamWaitValueAnd:
      return (seen & value) != 0;
    default:
      return (~(seen | value) & mask) != 0;
  }
}

template <class Word>
hipError_t wait_value(hipStream_t stream, void* ptr, Word value, unsigned condition, Word mask) {
  return api([&] {
    require(condition <= hipStreamWaitValueNor);
    const Word* word = word_at<Word>(ptr);
    submit(stream, task_of([=] {
             while (!satisfies(__atomic_load_n(word, __ATOMIC_ACQUIRE), condition, value, mask)) {
               std::this_thread::sleep_for(kPollInterval);
             }
           }));
  });
}

template <class Word>
hipError_t write_value(hipStream_t stream, void* ptr, Word value) {
  return api([&] {
    Word* word = word_at<Word>(ptr);
    submit(stream, task_of([=] { __atomic_store_n(word, value, __ATOMIC_RELEASE); }));
  });
}

}  // namespace

hipError_t hipStreamWaitValue32(hipStream_t stream, void* ptr, uint32_t value, unsigned flags,
                                uint32_t mask) {
  return wait_value(stream, ptr, value, flags, mask);
}

hipError_t hipStreamWaitValue64(hipStream_t stream, void* ptr, uint64_t value, unsigned flags,
                                uint64_t mask) {
  return wait_value(stream, ptr, value, flags, mask);
}

// HIP documents the flags of a write as reserved and ignored.
hipError_t hipStreamWriteValue32(hipStream_t stream, void* ptr, uint32_t value,
                                 unsigned /*flags*/) {
  return write_value(stream, ptr, value);
}

hipError_t hipStreamWriteValue64(hipStream_t stream, void* ptr, uint64_t value,
                                 unsigned /*flags*/) {
  return write_value(stream, ptr, value);
}
