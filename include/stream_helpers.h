// SPDX-License-Identifier: MIT
// Scaffolding for tests of order: a record of what ran, and streams, events and threads for tests
// whose subject is something else.
#pragma once

#include <pthread.h>
#include <time.h>

#include "test_common.h"

namespace hiplit {

static __global__ void append_digit(uint64_t* trace, int digit) {
  *trace = *trace * 10 + digit;
  __threadfence_system();
}

// The same step as a host function.
template <int Digit>
void append_on_host(void* trace) {
  *static_cast<uint64_t*>(trace) = *static_cast<uint64_t*>(trace) * 10 + Digit;
}

// A number in pinned memory to which each step appends a digit: 123 means that steps 1, 2 and 3 ran
// once each, in that order. The host can read it while a stream is held.
class Trace {
 public:
  Trace() {
    HIPCHECK(hipHostMalloc(reinterpret_cast<void**>(&digits_), sizeof *digits_,
                           hipHostMallocPortable | hipHostMallocMapped | hipHostMallocCoherent));
    *digits_ = 0;
  }
  Trace(const Trace&) = delete;
  Trace& operator=(const Trace&) = delete;
  ~Trace() { HIPCHECK(hipHostFree(digits_)); }

  // Launches a kernel that appends the digit.
  void append(hipStream_t stream, int digit) {
    void* arguments[] = {&digits_, &digit};
    HIPCHECK(hipLaunchKernel(reinterpret_cast<const void*>(append_digit), dim3(1), dim3(1),
                             arguments, 0, stream));
  }
  uint64_t* data() const { return digits_; }
  uint64_t value() const { return __atomic_load_n(digits_, __ATOMIC_ACQUIRE); }
  // Returns the value and starts afresh.
  uint64_t take() { return __atomic_exchange_n(digits_, 0, __ATOMIC_ACQ_REL); }

 private:
  uint64_t* digits_ = nullptr;
};

// Destroys a handle at the end of its scope. A derived class creates it.
template <typename Handle>
class Owned {
 public:
  explicit Owned(hipError_t (*destroy)(Handle)) : destroy_(destroy) {}
  Owned(const Owned&) = delete;
  Owned& operator=(const Owned&) = delete;
  ~Owned() { HIPCHECK(destroy_(handle_)); }
  operator Handle() const { return handle_; }

 protected:
  Handle handle_ = nullptr;

 private:
  hipError_t (*destroy_)(Handle);
};

struct Stream : Owned<hipStream_t> {
  // Non-blocking, so that the null stream cannot supply an ordering that the test is to show.
  explicit Stream(unsigned flags = hipStreamNonBlocking) : Owned(hipStreamDestroy) {
    HIPCHECK(hipStreamCreateWithFlags(&handle_, flags));
  }
};

struct Event : Owned<hipEvent_t> {
  explicit Event(unsigned flags = hipEventDefault) : Owned(hipEventDestroy) {
    HIPCHECK(hipEventCreateWithFlags(&handle_, flags));
  }
};

// Repeats a query while it says hipErrorNotReady, for ten seconds or more, and returns its answer.
template <typename Query>
hipError_t poll_until_ready(const Query& query) {
  const timespec millisecond = {0, 1000000};
  hipError_t status = query();
  for (int i = 0; i < 10000 && status == hipErrorNotReady; ++i) {
    nanosleep(&millisecond, nullptr);
    status = query();
  }
  return status;
}

// Calls `body(index)` on Count new threads at once, each on the caller's device, and joins them.
template <int Count, typename Body>
void on_threads(const Body& body) {
  struct Worker {
    const Body* body;
    int index, device;
    pthread_t thread;
  } workers[Count];
  const auto run = [](void* address) -> void* {
    const auto* worker = static_cast<const Worker*>(address);
    HIPCHECK(hipSetDevice(worker->device));
    (*worker->body)(worker->index);
    return nullptr;
  };
  int device = -1;
  HIPCHECK(hipGetDevice(&device));
  for (int i = 0; i < Count; ++i) {
    workers[i] = {&body, i, device, {}};
    HIPASSERT_EQ(pthread_create(&workers[i].thread, nullptr, run, &workers[i]), 0);
  }
  for (const Worker& worker : workers) HIPASSERT_EQ(pthread_join(worker.thread, nullptr), 0);
}

template <typename Body>
void on_another_thread(const Body& body) {
  on_threads<1>([&body](int) { body(); });
}

inline int count_devices() {
  int count = 0;
  HIPCHECK(hipGetDeviceCount(&count));
  return count;
}

// A device other than the given one. Skips the test if there is none.
inline int other_device(int device) {
  if (count_devices() < 2) skipped("needs two devices");
  return (device + 1) % count_devices();
}

}  // namespace hiplit
