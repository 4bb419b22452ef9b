// SPDX-License-Identifier: MIT
// The scheduler: queues that run their operations in order, each on a thread of its own.
// Use under the runtime's lock.
//
// Waking a thread costs more than a small kernel does. So a host thread that waits for an operation
// runs the work leading to it itself, and a queue's thread that was lately busy naps instead of
// sleeping: it finds new work unasked, and leaves it alone while a waiter is seeing to it.
#pragma once

#include <chrono>
#include <deque>
#include <memory>
#include <vector>

#include "device/device.h"
#include "stream/task.h"

namespace hip_cpu {

class Queue;
struct Operation;
using OperationPtr = std::shared_ptr<Operation>;
using Operations = std::vector<OperationPtr>;

// One place in a queue.
struct Operation {
  TaskPtr task;              // Null for a marker, which only orders work and notes the time.
  Queue* queue = nullptr;    // Null once done.
  Operations prerequisites;  // In other queues.
  size_t prerequisites_met = 0;
  std::vector<Queue*> dependents;
  bool overdue = false;  // Less urgent work has stopped giving way to it.
  Signal finished;
  std::chrono::steady_clock::time_point marked_at;

  bool done() const { return queue == nullptr; }
};

class Queue : public std::enable_shared_from_this<Queue> {
 public:
  // Who will see that an operation gets run.
  enum class Start { kInBackground, kByWaiter };

  Queue(Device& device, bool blocking, int priority);

  // The queues that have unfinished work.
  static const std::vector<std::shared_ptr<Queue>>& busy();

  // Returns once the operation is done. Gives up the lock meanwhile.
  static void wait_for(const OperationPtr& operation);

  // Whether the operation is done; if not, its work starts without delay.
  static bool poll(const OperationPtr& operation);

  // Null prerequisites are ignored. Never gives up the lock.
  OperationPtr push(TaskPtr task, Operations prerequisites, Start start = Start::kInBackground);

  // Waits while the host is so far ahead that the backlog's memory matters.
  void limit_backlog();

  // Lets the thread end once the work is done.
  void close();

  Device& device() const { return device_; }
  bool blocking() const { return blocking_; }         // Whether ordered against the null stream.
  const OperationPtr& last() const { return last_; }  // Null before the first push.

 private:
  enum class Worker { kNone, kAwake, kAsleep };

  static Queue& holding_up(const Operation& operation);
  const Operation* unmet_prerequisite();
  bool ready();
  OperationPtr more_urgent_work() const;
  void give_way();
  void run_first();
  void finish_first();
  void start_worker();
  void nudge();
  void hurry();
  void serve();
  void set_busy(bool busy);

  Device& device_;
  const bool blocking_;
  const int priority_;  // Lower is more urgent.
  std::deque<OperationPtr> pending_;
  OperationPtr last_;
  bool running_ = false;
  bool closed_ = false;
  bool listed_as_busy_ = false;
  size_t busy_index_ = 0;
  bool served_by_waiter_ = false;  // Since the worker last looked.
  Worker worker_ = Worker::kNone;
  Signal wake_;
};

// A queue that is closed when its owner lets go of it.
class OwnedQueue {
 public:
  OwnedQueue(Device& device, bool blocking, int priority)
      : queue_(std::make_shared<Queue>(device, blocking, priority)) {}
  ~OwnedQueue() { queue_->close(); }
  OwnedQueue(const OwnedQueue&) = delete;
  OwnedQueue& operator=(const OwnedQueue&) = delete;

  Queue& operator*() const { return *queue_; }
  Queue* operator->() const { return queue_.get(); }

 private:
  std::shared_ptr<Queue> queue_;
};

}  // namespace hip_cpu
