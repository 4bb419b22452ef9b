// SPDX-License-Identifier: MIT
#include "legacy/timer.h"

#include <chrono>

static i64 now_ns() {
  return std::chrono::nanoseconds(std::chrono::steady_clock::now().time_since_epoch()).count();
}

void CPerfCounter::Start() {
  running_ = true;
  started_ns_ = now_ns();
}

void CPerfCounter::Stop() {
  if (running_) total_ns_ += now_ns() - started_ns_;
  running_ = false;
}

void CPerfCounter::Reset() { *this = CPerfCounter(); }

double CPerfCounter::GetElapsedTime() const { return static_cast<double>(total_ns_) * 1e-9; }
