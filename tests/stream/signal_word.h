// SPDX-License-Identifier: MIT
// A word that the host writes and a stream waits on.
#pragma once

#include "hip_versions.h"
#include "stream_helpers.h"
#include "stream_hold.h"

namespace hiplit {

class SignalWord {
 public:
  SignalWord() {
    const hipError_t status = allocate_signal(&word_);
    if (status == hipErrorNotSupported) skipped("the device cannot wait on a value");
    HIPCHECK(status);
  }
  SignalWord(const SignalWord&) = delete;
  SignalWord& operator=(const SignalWord&) = delete;
  ~SignalWord() { HIPCHECK(free_signal(word_)); }

  void* data() const { return word_; }
  void store(uint64_t value) {
    __atomic_store_n(static_cast<uint64_t*>(word_), value, __ATOMIC_RELEASE);
  }

  // The stream must be waiting now, and must go on once the word holds `value`.
  void check_blocks_until(hipStream_t stream, uint64_t value) {
    trace_.append(stream, 1);
    StreamHold::let_others_run();
    HIPASSERT_EQ(trace_.value(), 0);
    store(value);
    HIPCHECK(poll_until_ready([stream] { return hipStreamQuery(stream); }));
    HIPASSERT_EQ(trace_.take(), 1);
  }

 private:
  void* word_ = nullptr;
  Trace trace_;
};

}  // namespace hiplit
