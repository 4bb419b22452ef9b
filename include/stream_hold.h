// SPDX-License-Identifier: MIT
// Holds a stream until the host releases it, so that a test can show what waits and what does not.
//
//   StreamHold hold(stream);            StreamHold hold(stream);
//   ...queue work on the stream...      ...queue work on the stream...
//   hold.let_others_run();              hold.release_soon();
//   ...check that it has not run...     ...a call that must wait for the stream...
//   hold.release();                     HIPASSERT(hold.released());
//
// Allocate before holding and free afterwards: frees, pageable copies and Buffer's own reads of
// device memory may wait for the device. Watch progress in pinned memory. AMD spreads streams over
// four hardware queues, so expect no more than three streams to be independent of each other.
#pragma once

#include <errno.h>
#include <pthread.h>
#include <semaphore.h>
#include <time.h>

#include "test_common.h"

namespace hiplit {
namespace detail {

// A kernel holds the stream, since a host callback would hold up every other stream's callbacks.
static __global__ void wait_for_ticket(unsigned* gate, unsigned ticket) {
#if defined(__HIP_PLATFORM_NVIDIA__)
  while (*static_cast<volatile unsigned*>(gate) < ticket) continue;
  __threadfence_system();
#else
  while (__atomic_load_n(gate, __ATOMIC_ACQUIRE) < ticket) {
#if defined(__HIP_PLATFORM_CPU__)
    const timespec pause = {0, 100000};  // leaves the core to the work under test
    nanosleep(&pause, nullptr);
#endif
  }
#endif
}

}  // namespace detail

class StreamHold {
 public:
  // The stream must belong to the current device, which must not have been reset since any hold.
  explicit StreamHold(hipStream_t stream) : ticket_(next_ticket()), gate_(gate_for(ticket_)) {
    HIPASSERT_EQ(sem_init(&request_, 0, 0), 0);
    HIPASSERT_EQ(sem_init(&keeper_done_, 0, 0), 0);
    // Detached, since passed() ends the program without running main's destructors.
    pthread_t keeper;
    HIPASSERT_EQ(pthread_create(&keeper, nullptr, keep, this), 0);
    pthread_detach(keeper);
    void* arguments[] = {&gate_, &ticket_};
    HIPCHECK(hipLaunchKernel(reinterpret_cast<const void*>(detail::wait_for_ticket), dim3(1),
                             dim3(1), arguments, 0, stream));
  }
  StreamHold(const StreamHold&) = delete;
  StreamHold& operator=(const StreamHold&) = delete;
  ~StreamHold() {
    release();
    while (sem_wait(&keeper_done_) != 0 && errno == EINTR) continue;
    sem_destroy(&keeper_done_);
    sem_destroy(&request_);
  }

  // Gives work that wrongly ignores the hold the time to run. Call it before checking that
  // something has not happened. A correct runtime passes however long or short this is.
  static void let_others_run() {
    timespec remaining = {0, kGraceMilliseconds * 1000000L};
    while (nanosleep(&remaining, &remaining) != 0 && errno == EINTR) continue;
  }

  void release() {
    open();
    sem_post(&request_);
  }
  // Returns at once, and releases from another thread after let_others_run().
  void release_soon() { sem_post(&request_); }
  bool released() const { return __atomic_load_n(gate_, __ATOMIC_ACQUIRE) >= ticket_; }

 private:
  static constexpr int kGraceMilliseconds = 20, kLimitSeconds = 10;
  static constexpr unsigned kGates = 1024;

  static unsigned next_ticket() {
    static unsigned issued = 0;
    return __atomic_add_fetch(&issued, 1, __ATOMIC_RELAXED);
  }

  static unsigned* allocate_gates() {
    unsigned* gates = nullptr;
    HIPCHECK(hipHostMalloc(&gates, kGates * sizeof *gates,
                           hipHostMallocPortable | hipHostMallocMapped | hipHostMallocCoherent));
    HIPASSERT_NE(gates, nullptr);
    memset(gates, 0, kGates * sizeof *gates);
    return gates;
  }

  // Gates are never freed, since that would wait for every other hold. Tickets only grow, so a
  // gate can be used again without being closed.
  static unsigned* gate_for(unsigned ticket) {
    static unsigned* const gates = allocate_gates();
    return gates + ticket % kGates;
  }

  void open() { __atomic_store_n(gate_, ticket_, __ATOMIC_RELEASE); }

  static void* keep(void* address) {
    auto* hold = static_cast<StreamHold*>(address);
    timespec deadline;
    clock_gettime(CLOCK_REALTIME, &deadline);
    deadline.tv_sec += kLimitSeconds;
    while (sem_timedwait(&hold->request_, &deadline) != 0) {
      if (errno == EINTR) continue;
      // The gate stays shut until the verdict is out, or the test could go on to pass.
      failed("a stream was still held after %d s: a call waited for it that should not have",
             kLimitSeconds);
    }
    if (!hold->released()) let_others_run();
    hold->open();
    sem_post(&hold->keeper_done_);
    return nullptr;
  }

  unsigned ticket_;
  unsigned* gate_;
  sem_t request_;
  sem_t keeper_done_;
};

}  // namespace hiplit
