// SPDX-License-Identifier: MIT
#include "core/lock.h"

#include <mutex>
#include <utility>
#include <vector>

#include "core/api.h"
#include "core/sanitizer.h"
#include "core/thread_watch.h"

namespace hip_cpu {
namespace {

// The lock is held for so short a time that trying again costs less than sleeping.
constexpr int kTriesBeforeSleeping = 200;

std::mutex runtime_mutex;
thread_local bool holds_lock = false;

using Actions = std::vector<std::function<void()>>;

void acquire() {
  sanitizer::hide();
  holds_lock = true;
  for (int tries = 0; tries < kTriesBeforeSleeping; ++tries) {
    if (runtime_mutex.try_lock()) return;
  }
  runtime_mutex.lock();
}

void release() {
  const Actions due = std::exchange(immortal<Actions>(), {});
  runtime_mutex.unlock();
  holds_lock = false;
  sanitizer::unhide();
  for (const auto& action : due) action();
}

}  // namespace

Locked::Locked() : outermost_(!holds_lock) {
  ThreadWatch::start();
  if (outermost_) acquire();
}

Locked::~Locked() {
  if (outermost_) release();
}

Unlocked::Unlocked() { release(); }

Unlocked::~Unlocked() { acquire(); }

void Signal::wait() {
  if (!immortal<Actions>().empty()) {
    const Unlocked run_them_first;
    return;
  }
  std::unique_lock lock(runtime_mutex, std::adopt_lock);
  condition_.wait(lock);
  lock.release();
}

void Signal::wait_for(std::chrono::microseconds limit) {
  std::unique_lock lock(runtime_mutex, std::adopt_lock);
  condition_.wait_for(lock, limit);
  lock.release();
}

void after_unlock(std::function<void()> action) {
  immortal<Actions>().push_back(std::move(action));
}

}  // namespace hip_cpu
