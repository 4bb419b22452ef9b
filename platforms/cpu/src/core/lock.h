// SPDX-License-Identifier: MIT
// One lock guards all of the runtime's state. It is held only for bookkeeping: never while a thread
// waits, runs a task or touches a large buffer.
//
// ThreadSanitizer sees neither the lock nor what is done under it. Otherwise any two HIP calls would
// order their threads, and hide the races that the program's missing synchronisation causes.
#pragma once

#include <chrono>
#include <condition_variable>
#include <functional>

namespace hip_cpu {

// Holds the lock for a scope; does nothing on a thread that has it already.
class Locked {
 public:
  Locked();
  ~Locked();
  Locked(const Locked&) = delete;
  Locked& operator=(const Locked&) = delete;

 private:
  bool outermost_;
};

// Gives up the held lock for a scope. Other threads may change anything meanwhile.
class Unlocked {
 public:
  Unlocked();
  ~Unlocked();
  Unlocked(const Unlocked&) = delete;
  Unlocked& operator=(const Unlocked&) = delete;
};

// A condition variable on the runtime's lock. Waits may end early.
class Signal {
 public:
  void wait();
  void wait_for(std::chrono::microseconds limit);
  void notify() { condition_.notify_all(); }

 private:
  std::condition_variable condition_;
};

// Runs the program's code, which may call HIP, as soon as this thread lets go of the lock.
void after_unlock(std::function<void()> action);

}  // namespace hip_cpu
