// SPDX-License-Identifier: MIT
// How far a thread has got through its kernel. A warp function without a mask joins the lanes at
// one place, and those furthest behind go first, so lanes reconverge as they do on a GPU.
#pragma once

#include <hip/kernel/abi.h>

namespace hip_cpu {

inline unsigned thread_rank() {
  return (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
}

// One lives in each function call and loop that leads to such a warp function (see
// compiler/convergence.cpp). Their rounds and steps, outermost first, spell the thread's place.
class Place {
 public:
  // Lives in the body of a loop, so that every way out of the body ends the round.
  struct Round {
    ~Round() {
      ++loop.round_;
      loop.step_ = 0;
    }
    Place& loop;
  };

  Place() : Place(block_state.places != nullptr ? &block_state.places[thread_rank()] : &outer_) {}
  explicit Place(Place* outer) : Place(outer->innermost_) {}
  Place(const Place&) = delete;
  Place& operator=(const Place&) = delete;

  ~Place() {
    *innermost_ = outer_;
    if (outer_ != nullptr) ++outer_->step_;
  }

  // Statements are numbered in the order of the text.
  void reach(unsigned long long statement) { step_ = statement << 32; }

  // The same for two threads at the same place: a hash of all the rounds and steps.
  unsigned long long key() const { return outer_key_ + round_ * kOdd + step_; }

  const Place* outer() const { return outer_; }
  unsigned long long round() const { return round_; }
  unsigned long long step() const { return step_; }

 private:
  static constexpr unsigned long long kOdd = 0x9e3779b97f4a7c15;

  explicit Place(Place** innermost) : innermost_(innermost) {
    outer_ = *innermost;
    const unsigned long long key = outer_ != nullptr ? outer_->key() : 0;
    outer_key_ = (key ^ key >> 29) * 0xbf58476d1ce4e5b9 + 1;
    *innermost = this;
  }

  Place* outer_ = nullptr;  // Host code has no slot among the block's, and uses this as one.
  Place** innermost_;
  unsigned long long outer_key_;
  unsigned long long round_ = 0;
  unsigned long long step_ = 0;  // The statement, and the inner places that have ended since.
};

}  // namespace hip_cpu
