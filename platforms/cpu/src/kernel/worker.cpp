// SPDX-License-Identifier: MIT
#include "kernel/worker.h"

#include <cstdarg>
#include <cstdio>
#include <cstring>
#include <utility>

HIP_CPU_PER_WORKER hip_cpu::Index threadIdx, blockIdx, blockDim, gridDim;

namespace hip_cpu {

HIP_CPU_PER_WORKER BlockState block_state;
HIP_CPU_PER_WORKER Worker* Worker::current_;

Worker& Worker::of_this_thread() {
  thread_local const auto worker = std::make_unique<Worker>();
  return *worker;
}

void Worker::run(Grid& grid) {
  if (!grid.claim(unstarted_)) return;
  if (loop_ == nullptr) loop_ = std::make_unique<Context>(loop_entry);
  const hipKernelNodeParams& launch = grid.launch;
  gridDim = {launch.gridDim.x, launch.gridDim.y, launch.gridDim.z};
  blockDim = {launch.blockDim.x, launch.blockDim.y, launch.blockDim.z};
  shared_memory_.prepare_dynamic(launch.sharedMemBytes);
  scheduler_.start_launch();
  block_state.arguments = launch.kernelParams;
  block_state.places = places_.data();
  grid_ = &grid;
  current_ = this;
  switch_fiber(&host_, loop_.get());
  current_ = nullptr;
  block_state = {};
  if (std::exchange(abandoned_, false)) {
    scheduler_.abandon();
    loop_.reset();
    places_ = {};
    at_grid_barrier_ = false;
  }
}

void Worker::loop_entry(Fiber*, Fiber*) {
  for (Worker& worker = *current_;;) {
    worker.run_blocks();
    switch_fiber(worker.loop_.get(), &worker.host_);
  }
}

void Worker::thread_entry(Fiber*, Fiber* self) {
  begin_turn(self);
  for (Worker& worker = *current_;;) {
    worker.grid_->kernel.run_fiber();
  }
}

void Worker::run_blocks() {
  do {
    const uint64_t row = unstarted_.begin / gridDim.x;
    blockIdx = {static_cast<unsigned>(unstarted_.begin % gridDim.x),
                static_cast<unsigned>(row % gridDim.y), static_cast<unsigned>(row / gridDim.y)};
    for (; unstarted_.begin < unstarted_.end; advance(blockIdx, gridDim)) {
      ++unstarted_.begin;
      run_block();
    }
  } while (grid_->claim(unstarted_));
}

void Worker::run_block() {
  waiting_ = {};
  block_state.strides = 0;
  grid_->kernel.run_block();
  if (block_state.running != nullptr) {
    exit_thread();  // This fiber resumes when the block is done.
    block_state.running = nullptr;
  }
  if (grid_->cooperative) grid_->block_finished();
}

Fiber& Worker::running_fiber() {
  if (block_state.running == nullptr) {
    try {
      scheduler_.begin(*loop_, thread_entry);
      block_state.running = loop_.get();
    } catch (const std::bad_alloc&) {
      // Reported below: a handler must not be left unfinished.
    }
    if (block_state.running == nullptr) {
      fail(hipErrorLaunchOutOfResources, "there is no memory for its threads' stacks");
    }
  }
  return *block_state.running;
}

Fiber* Worker::arrive_at_new_barrier(int line) {
  Fiber& self = running_fiber();
  if (block_state.barrier_line != 0) {
    fail(hipErrorLaunchFailure,
         "a barrier can never complete: this thread waits at line %d, and others at line %d", line,
         block_state.barrier_line);
  }
  block_state.barrier_line = line;
  return &self;
}

void Worker::synchronize_grid(int line) {
  if (!grid_->cooperative) {
    fail(hipErrorLaunchFailure,
         "the grid barrier at line %d can never complete without hipLaunchCooperativeKernel", line);
  }
  if (block_state.barrier_line != line) arrive_at_new_barrier(line);
  at_grid_barrier_ = true;
  end_turn(block_state.running);
}

const WarpResult& Worker::meet_in_warp(Meeting meeting, Warp::Lanes mask, Warp::Lanes value,
                                       int line) {
  Fiber& self = block_state.running != nullptr ? *block_state.running : running_fiber();
  const unsigned lane = self.lane;
  if (meeting <= Meeting::kLenient && (mask >> lane & 1) == 0) {
    fail(hipErrorLaunchFailure, "the mask of the warp function at line %d leaves out its caller",
         line);
  }
  scheduler_.warp_of(self).join(lane, meeting, mask, value, places_[thread_rank()], line);
  end_turn(&self);
  const Fiber& resumed = *block_state.running;
  return static_cast<Warp*>(resumed.lanes)->result_for(resumed.lane);
}

// Polls are counted for the worker, so a thread is spinning only if it makes two calls running.
void Worker::yield_if_spinning() {
  const Index previous = std::exchange(waiting_.poller, threadIdx);
  if (std::memcmp(&previous, &threadIdx, sizeof previous) != 0) return;
  waiting_.fruitless_checks = 0;
  spin();
}

bool Worker::wait_on_shared(bool still_waiting, int line) {
  waiting_.fruitless_checks = still_waiting ? waiting_.fruitless_checks + 1 : 0;
  if (waiting_.fruitless_checks > 3 * kMaxThreadsPerBlock) {
    fail(hipErrorLaunchFailure,
         "the loop at line %d can never complete: each thread that could change the shared memory "
         "it reads is at a barrier, is waiting too, or has exited",
         line);
  }
  if (still_waiting) spin();
  return still_waiting;
}

void Worker::spin() {
  Fiber& self = running_fiber();
  scheduler_.warp_of(self).spinning |= Warp::Lanes{1} << self.lane;
  end_turn(&self);
}

Fiber* Worker::schedule() {
  switch (scheduler_.plan_round()) {
    case BlockScheduler::Round::kProgress:
      waiting_.fruitless_checks = 0;
      break;
    case BlockScheduler::Round::kOnlySpinning:
      note_spinning();
      break;
    case BlockScheduler::Round::kBarrier:
      complete_barrier();
      break;
    case BlockScheduler::Round::kFinished:
      return loop_.get();
    case BlockScheduler::Round::kStuck: {
      const Fiber& stuck = scheduler_.stuck_thread();
      threadIdx = stuck.thread_index;
      fail(hipErrorLaunchFailure,
           "a barrier can never complete: the warp function at line %d waits for lanes that wait "
           "elsewhere",
           scheduler_.warp_of(stuck).line_of(stuck.lane));
    }
  }
  return scheduler_.first_of_round();
}

void Worker::complete_barrier() {
  const int line = std::exchange(block_state.barrier_line, 0);
  block_state.tally = std::exchange(block_state.votes, 0);
  if (!std::exchange(at_grid_barrier_, false)) return;
  if (!std::exchange(waiting_.made_way, true)) grid_->make_way(unstarted_);
  if (!grid_->synchronize()) {
    fail(hipErrorLaunchFailure,
         "the grid barrier at line %d can never complete: another block has exited", line);
  }
}

// What the block waits for may be the host, another stream, or a block that has yet to start.
void Worker::note_spinning() {
  constexpr std::chrono::milliseconds kPatience(2);
  if (grid_->has_failed()) fail(hipErrorLaunchFailure, "another block has failed");
  const auto now = std::chrono::steady_clock::now();
  if (waiting_.since == decltype(now){}) waiting_.since = now;

  if (now - waiting_.since > kPatience && !std::exchange(waiting_.made_way, true)) {
    grid_->make_way(unstarted_);
  }
  if (waiting_.fruitless_checks == 0) std::this_thread::yield();
}

void Worker::report(const char* reason) const {
  std::fprintf(stderr, "hip-cpu: error in kernel '%s', block (%u,%u,%u), thread (%u,%u,%u): %s\n",
               grid_->kernel.name, blockIdx.x, blockIdx.y, blockIdx.z, threadIdx.x, threadIdx.y,
               threadIdx.z, reason);
}

void Worker::fail(hipError_t error, const char* format, ...) {
  if (grid_->fail(error)) {
    char reason[4096];
    std::va_list values;
    va_start(values, format);
    std::vsnprintf(reason, sizeof reason, format, values);
    va_end(values);
    std::fflush(stdout);
    report(reason);
  }
  abandoned_ = true;
  switch_fiber(block_state.running != nullptr ? block_state.running : loop_.get(), &host_);
  __builtin_unreachable();
}

}  // namespace hip_cpu
