// SPDX-License-Identifier: MIT
// A resource for a user object to own. Its destructor may run late, and on another thread.
#pragma once

#include "stream_helpers.h"
#include "stream_hold.h"

namespace hiplit {

class WatchedResource {
 public:
  static void destroy(void* resource) {
    __atomic_add_fetch(&static_cast<WatchedResource*>(resource)->destructions_, 1,
                       __ATOMIC_SEQ_CST);
  }

  void check_alive() const {
    StreamHold::let_others_run();
    HIPASSERT_EQ(destructions(), 0);
  }
  void check_destroyed_once() const {
    (void)poll_until_ready([this] { return destructions() == 0 ? hipErrorNotReady : hipSuccess; });
    HIPASSERT_EQ(destructions(), 1);
  }

 private:
  int destructions() const { return __atomic_load_n(&destructions_, __ATOMIC_SEQ_CST); }

  int destructions_ = 0;
};

}  // namespace hiplit
