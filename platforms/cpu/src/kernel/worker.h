// SPDX-License-Identifier: MIT
// Runs blocks on one host thread, one after another.
//
// A block starts as a plain loop over its threads. Only if one of them waits do the rest get fibers.
// The loop has a stack of its own, so that a failed kernel can be left where it stands.
#pragma once

#include <array>
#include <chrono>
#include <memory>

#include "device/device.h"
#include "kernel/block_scheduler.h"
#include "kernel/crash_report.h"
#include "kernel/grid.h"
#include "kernel/shared_memory.h"

namespace hip_cpu {

class Worker {
 public:
  static Worker& of_this_thread();
  // Null outside a kernel.
  static Worker* current() { return current_; }

  // Returns when the grid has no block left to start.
  void run(Grid& grid);

  // The rest is for the kernel's threads.

  const Grid& grid() const { return *grid_; }
  SharedMemory& shared_memory() { return shared_memory_; }

  Fiber* arrive_at_new_barrier(int line);
  void synchronize_grid(int line);
  const WarpResult& meet_in_warp(Meeting meeting, Warp::Lanes mask, Warp::Lanes value, int line);
  void yield_if_spinning();
  bool wait_on_shared(bool still_waiting, int line);
  Fiber& running_fiber();  // Gives the block fibers, if it has none yet.
  Fiber* schedule();

  // Says on stderr what went wrong, and in which thread of which kernel.
  void report(const char* reason) const;

  // Reports, and ends the kernel. Nothing on the caller's stack is destroyed.
  [[noreturn]] __attribute__((format(printf, 3, 4))) void fail(hipError_t error, const char* format,
                                                               ...);

 private:
  [[noreturn]] static void loop_entry(Fiber* from, Fiber* self);
  [[noreturn]] static void thread_entry(Fiber* from, Fiber* self);

  void run_blocks();
  void run_block();

  void complete_barrier();
  void spin();
  void note_spinning();

  static HIP_CPU_PER_WORKER Worker* current_;

  CrashReport crash_report_;
  Context host_;
  std::unique_ptr<Context> loop_;
  BlockScheduler scheduler_;
  SharedMemory shared_memory_;
  std::array<Place*, kMaxThreadsPerBlock> places_{};

  Grid* grid_ = nullptr;
  BlockRange unstarted_;
  bool abandoned_ = false;
  bool at_grid_barrier_ = false;

  struct Waiting {
    Index poller{~0U, 0, 0};
    std::chrono::steady_clock::time_point since{};
    bool made_way = false;
    int fruitless_checks = 0;  // Of shared memory, since any other code ran.
  } waiting_;
};

}  // namespace hip_cpu
