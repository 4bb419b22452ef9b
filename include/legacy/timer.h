// SPDX-License-Identifier: MIT
// The stopwatch of the legacy performance tests. Link timer.cpp.
#pragma once

using i64 = long long;

class CPerfCounter {
 public:
  void Start();
  void Stop();
  void Reset();
  // The seconds between each Start and its Stop, added up.
  double GetElapsedTime() const;

 private:
  i64 started_ns_ = 0;
  i64 total_ns_ = 0;
  bool running_ = false;
};
