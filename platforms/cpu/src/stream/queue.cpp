// SPDX-License-Identifier: MIT
#include "stream/queue.h"

#include <algorithm>
#include <cstdlib>
#include <new>
#include <thread>
#include <utility>

#include "core/fork.h"
#include "core/sanitizer.h"
#include "core/thread_watch.h"

namespace hip_cpu {
namespace {

using namespace std::chrono_literals;
using QueueList = std::vector<std::shared_ptr<Queue>>;

constexpr auto kNap = 100us;
constexpr int kNapsBeforeSleep = 10;
constexpr size_t kMaxBacklog = 1 << 16;
constexpr auto kGraceAtExit = 250ms;
constexpr auto kPatience = 50ms;

bool priorities_differ = false;

thread_local const Queue* served_queue = nullptr;

// Kernels use thread_local storage, which a thread loses before the static destructors run. Under
// ThreadSanitizer each queue's work must stay on its own thread for races to show.
bool may_run_tasks_here() { return !sanitizer::kThread && !ThreadWatch::exiting; }

hipError_t run_unlocked(const Task& task) {
  const Unlocked unlocked;
  try {
    task.run();
    return hipSuccess;
  } catch (const Error& error) {
    return error.code;
  } catch (const std::bad_alloc&) {
    return hipErrorOutOfMemory;
  }
}

// Short work, such as a kernel that prints, gets to finish. Endless work must not stop the exit.
void linger_at_exit() {
  if (forked_after_use()) return;
  const Locked locked;
  const auto deadline = std::chrono::steady_clock::now() + kGraceAtExit;
  for (const auto& queue : QueueList(Queue::busy())) {
    const OperationPtr last = queue->last();
    while (!Queue::poll(last) && std::chrono::steady_clock::now() < deadline) {
      last->finished.wait_for(10ms);
    }
  }
}

}  // namespace

Queue::Queue(Device& device, bool blocking, int priority)
    : device_(device), blocking_(blocking), priority_(priority) {
  if (priority != 0) priorities_differ = true;
}

const QueueList& Queue::busy() { return immortal<QueueList>(); }

void Queue::wait_for(const OperationPtr& operation) {
  while (!operation->done()) {
    Queue& queue = holding_up(*operation);
    require(&queue != served_queue, hipErrorNotSupported);  // A host function waits for itself.
    const Task* task = queue.pending_.front()->task.get();
    if (!queue.running_ && may_run_tasks_here() && (!task || task->runs_on_any_thread())) {
      queue.served_by_waiter_ = true;
      queue.run_first();
    } else {
      operation->queue->nudge();
      queue.hurry();
      operation->finished.wait();
    }
  }
  sanitizer::observe(operation.get());
}

bool Queue::poll(const OperationPtr& operation) {
  if (operation->done()) {
    sanitizer::observe(operation.get());
  } else {
    holding_up(*operation).hurry();
  }
  return operation->done();
}

OperationPtr Queue::push(TaskPtr task, Operations prerequisites, Start start) {
  // ThreadSanitizer must learn of an ordering even if it came about by luck of timing.
  const auto needless = [this](const OperationPtr& other) {
    return !other || other->queue == this || (other->done() && !sanitizer::kThread);
  };
  prerequisites.erase(std::remove_if(prerequisites.begin(), prerequisites.end(), needless),
                      prerequisites.end());

  auto operation = std::make_shared<Operation>();
  if (!task && pending_.empty() && prerequisites.empty() && !sanitizer::kThread) {
    operation->marked_at = std::chrono::steady_clock::now();
    return operation;
  }
  if (task && !task->runs_on_any_thread()) {
    hurry();
  } else if (start == Start::kInBackground) {
    nudge();
  }

  for (const OperationPtr& other : prerequisites) {
    if (!other->done()) other->dependents.push_back(this);
  }
  operation->task = std::move(task);
  operation->queue = this;
  operation->prerequisites = std::move(prerequisites);
  sanitizer::publish(&operation->task);
  pending_.push_back(operation);
  set_busy(true);
  return last_ = operation;
}

void Queue::limit_backlog() {
  if (pending_.size() >= kMaxBacklog) wait_for(OperationPtr(pending_[kMaxBacklog / 2]));
}

void Queue::close() {
  closed_ = true;
  wake_.notify();
}

// A queue whose first operation must finish before this one can, and is running or ready to.
Queue& Queue::holding_up(const Operation& operation) {
  Queue* queue = operation.queue;
  while (const Operation* earlier = queue->unmet_prerequisite()) queue = earlier->queue;
  return *queue;
}

const Operation* Queue::unmet_prerequisite() {
  Operation& first = *pending_.front();
  for (; first.prerequisites_met < first.prerequisites.size(); ++first.prerequisites_met) {
    const Operation& other = *first.prerequisites[first.prerequisites_met];
    if (!other.done()) return &other;
  }
  return nullptr;
}

bool Queue::ready() { return !running_ && !pending_.empty() && unmet_prerequisite() == nullptr; }

OperationPtr Queue::more_urgent_work() const {
  for (const auto& other : busy()) {
    if (other->priority_ >= priority_ || &other->device_ != &device_) continue;
    if ((other->running_ || other->ready()) && !other->pending_.front()->overdue)
      return other->pending_.front();
  }
  return nullptr;
}

// Urgent work gets the cores first. It may be waiting for this queue, so patience has a limit.
void Queue::give_way() {
  const auto deadline = std::chrono::steady_clock::now() + kPatience;
  while (const OperationPtr urgent = more_urgent_work()) {
    urgent->finished.wait_for(1ms);
    if (std::chrono::steady_clock::now() < deadline) continue;
    urgent->overdue = true;
    return;
  }
}

void Queue::run_first() {
  Operation& operation = *pending_.front();
  sanitizer::observe(&operation.task);
  for (const OperationPtr& other : operation.prerequisites) sanitizer::observe(other.get());

  hipError_t& fault = device_.state.fault;
  if (!operation.task) {
    operation.marked_at = std::chrono::steady_clock::now();
  } else if (fault == hipSuccess || !operation.task->runs_on_any_thread()) {
    running_ = true;
    if (priorities_differ) give_way();
    const hipError_t status = run_unlocked(*operation.task);
    running_ = false;
    if (fault == hipSuccess) fault = status;
  }
  sanitizer::publish(&operation);
  finish_first();
}

void Queue::finish_first() {
  const OperationPtr operation = std::move(pending_.front());
  pending_.pop_front();
  operation->queue = nullptr;
  operation->task.reset();
  operation->prerequisites.clear();
  operation->finished.notify();
  for (Queue* dependent : std::exchange(operation->dependents, {})) {
    if (dependent->ready()) served_queue == this ? dependent->hurry() : dependent->nudge();
  }
  if (!pending_.empty()) return nudge();
  if (closed_) wake_.notify();
  // Later synchronisation must still be able to tell ThreadSanitizer about this queue's work.
  if (!sanitizer::kThread) set_busy(false);
}

void Queue::start_worker() {
  [[maybe_unused]] static const int registered = std::atexit(linger_at_exit);
  refuse_forked_children();
  std::thread([self = shared_from_this()]() mutable {
    const Locked locked;
    std::exchange(self, nullptr)->serve();
  }).detach();
}

// Makes sure that the worker looks at the queue within a nap or two.
void Queue::nudge() {
  if (worker_ == Worker::kNone) start_worker();
  if (worker_ == Worker::kAsleep) wake_.notify();
  worker_ = Worker::kAwake;
}

// Makes the worker take what is ready now.
void Queue::hurry() {
  nudge();
  served_by_waiter_ = false;
  wake_.notify();
}

void Queue::serve() {
  served_queue = this;
  int naps = 0;
  while (!closed_ || !pending_.empty()) {
    if (std::exchange(served_by_waiter_, false)) {
      naps = 0;
    } else if (ready()) {
      run_first();
      naps = 0;
      continue;
    }
    if (naps++ < kNapsBeforeSleep) {
      wake_.wait_for(kNap);
    } else {
      worker_ = Worker::kAsleep;
      wake_.wait();
      worker_ = Worker::kAwake;
      naps = 0;
    }
  }
}

// Leaving the list may destroy this queue.
void Queue::set_busy(bool busy) {
  if (std::exchange(listed_as_busy_, busy) == busy) return;
  QueueList& list = immortal<QueueList>();
  if (busy) {
    busy_index_ = list.size();
    list.push_back(shared_from_this());
  } else {
    list.back()->busy_index_ = busy_index_;
    list[busy_index_].swap(list.back());
    list.pop_back();
  }
}

}  // namespace hip_cpu
