// SPDX-License-Identifier: MIT
#include "kernel/thread_pool.h"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <condition_variable>
#include <mutex>
#include <thread>
#include <vector>

#include "core/api.h"
#include "core/sanitizer.h"
#include "core/settings.h"

namespace hip_cpu {
namespace {

// Work often comes in quick succession, and waking a thread takes longer than a small kernel.
template <class Condition>
bool becomes_true_soon(const Condition& condition) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::microseconds(50);
  while (!condition()) {
    if (std::chrono::steady_clock::now() > deadline) return false;
    std::this_thread::yield();
  }
  return true;
}

class ThreadPool {
 public:
  void run(uint64_t helpers, const std::function<void()>& work) {
    Job job{work, helpers, {0}};
    open(job);
    work();
    close(job);
  }

 private:
  struct Job {
    const std::function<void()>& work;
    uint64_t places;
    std::atomic<int> helping;
  };

  void open(Job& job) {
    const std::lock_guard lock(mutex_);
    for (; thread_count_ < job.places; ++thread_count_) std::thread([this] { serve(); }).detach();
    open_jobs_.push_back(&job);
    has_open_job_ = true;
    job_opened_.notify_all();
  }

  void withdraw(Job& job) {
    open_jobs_.erase(std::remove(open_jobs_.begin(), open_jobs_.end(), &job), open_jobs_.end());
    has_open_job_ = !open_jobs_.empty();
  }

  void close(Job& job) {
    std::unique_lock lock(mutex_);
    withdraw(job);
    lock.unlock();
    const auto all_have_left = [&] { return job.helping == 0; };
    if (becomes_true_soon(all_have_left)) return;
    lock.lock();
    helper_left_.wait(lock, all_have_left);
  }

  [[noreturn]] void serve() {
    for (;;) {
      const auto has_open_job = [&] { return has_open_job_.load(); };
      const bool expects_job = becomes_true_soon(has_open_job);
      std::unique_lock lock(mutex_);
      if (!expects_job && !has_open_job()) job_opened_.wait(lock);
      if (!has_open_job()) continue;
      Job& job = *open_jobs_.front();
      ++job.helping;
      if (--job.places == 0) withdraw(job);
      lock.unlock();

      job.work();

      lock.lock();
      withdraw(job);  // One who returns has found nothing left to do.
      --job.helping;
      helper_left_.notify_all();
    }
  }

  std::mutex mutex_;
  std::condition_variable job_opened_, helper_left_;
  std::vector<Job*> open_jobs_;
  std::atomic<bool> has_open_job_{false};
  uint64_t thread_count_ = 0;
};

}  // namespace

void run_with_helpers(uint64_t helpers, const std::function<void()>& work) {
  if (helpers == 0) return work();
  if constexpr (sanitizer::kThread) {
    // Shared threads would order the work of different streams, and hide their races.
    std::thread helper(work);
    work();
    helper.join();
  } else {
    immortal<ThreadPool>().run(std::min<uint64_t>(helpers, settings().cores - 1), work);
  }
}

}  // namespace hip_cpu
