// SPDX-License-Identifier: MIT
// Copies between pageable memory and the device at nearly the link's speed. hipMemcpy is held back
// by the one thread that moves pageable data through the runtime's pinned buffer. Here several
// threads do that, each filling one pinned buffer while its other is in flight.
#pragma once

#include <atomic>
#include <chrono>
#include <thread>
#include <vector>

#include "test_common.h"

namespace hiplit {

class StagedCopier {
 public:
  // Pinning memory is slow, so keep a copier for many copies.
  StagedCopier(size_t threads, size_t piece_bytes)
      : lanes_(threads), slot_bytes_(piece_bytes), setting_{threads, piece_bytes} {
    HIPCHECK(hipGetDevice(&device_));
    // One stream for all the threads: the link takes one piece at a time anyway, and switching
    // between streams costs a little for each.
    HIPCHECK(hipStreamCreateWithFlags(&stream_, hipStreamNonBlocking));
    for (Lane& lane : lanes_) {
      for (Slot& slot : lane.slots) {
        HIPCHECK(hipHostMalloc(&slot.pinned, piece_bytes, hipHostMallocDefault));
        HIPCHECK(hipEventCreateWithFlags(&slot.copied, hipEventDisableTiming));
      }
    }
  }
  StagedCopier(const StagedCopier&) = delete;
  StagedCopier& operator=(const StagedCopier&) = delete;
  ~StagedCopier() {
    for (Lane& lane : lanes_) {
      for (Slot& slot : lane.slots) {
        HIPCHECK(hipEventDestroy(slot.copied));
        HIPCHECK(hipHostFree(slot.pinned));
      }
    }
    HIPCHECK(hipStreamDestroy(stream_));
  }

  // Both return once the copy is complete. Neither waits for earlier work on the device's buffer.
  void upload(unsigned char* d_destination, const unsigned char* source, size_t bytes) {
    on_every_lane([&](Lane& lane) {
      for (size_t turn = 0;; ++turn) {
        const Piece piece = take_piece(bytes);
        if (piece.bytes == 0) break;
        Slot& slot = lane.slots[turn % 2];
        HIPCHECK(hipEventSynchronize(slot.copied));
        memcpy(slot.pinned, source + piece.start, piece.bytes);
        HIPCHECK(hipMemcpyAsync(d_destination + piece.start, slot.pinned, piece.bytes,
                                hipMemcpyHostToDevice, stream_));
        HIPCHECK(hipEventRecord(slot.copied, stream_));
      }
    });
    HIPCHECK(hipStreamSynchronize(stream_));
  }

  void download(unsigned char* destination, const unsigned char* d_source, size_t bytes) {
    on_every_lane([&](Lane& lane) {
      // The next piece is requested before the last is emptied, so the link never waits.
      Piece previous = {0, 0};
      for (size_t turn = 0; turn == 0 || previous.bytes != 0; ++turn) {
        const Piece piece = take_piece(bytes);
        Slot &filling = lane.slots[turn % 2], &filled = lane.slots[1 - turn % 2];
        if (piece.bytes != 0) {
          HIPCHECK(hipMemcpyAsync(filling.pinned, d_source + piece.start, piece.bytes,
                                  hipMemcpyDeviceToHost, stream_));
          HIPCHECK(hipEventRecord(filling.copied, stream_));
        }
        if (previous.bytes != 0) {
          HIPCHECK(hipEventSynchronize(filled.copied));
          memcpy(destination + previous.start, filled.pinned, previous.bytes);
        }
        previous = piece;
      }
    });
  }

  // Times `copy` with smaller pieces and with fewer threads, and keeps the fastest setting. Large
  // pieces cost less to issue; small ones stay in cache, and win when the host's memory is busy.
  template <typename Function>
  void tune(Function copy) {
    const size_t all = lanes_.size(), half = (all + 1) / 2;
    const Setting settings[] = {{all, slot_bytes_},
                                {half, slot_bytes_},
                                {all, (slot_bytes_ + 1) / 2},
                                {all, (slot_bytes_ + 3) / 4}};
    Setting fastest = setting_;
    auto least = std::chrono::steady_clock::duration::max();
    for (int turn = 0; turn < 2; ++turn) {
      for (const Setting& setting : settings) {
        setting_ = setting;
        const auto start = std::chrono::steady_clock::now();
        copy();
        const auto taken = std::chrono::steady_clock::now() - start;
        if (taken >= least) continue;
        least = taken;
        fastest = setting;
      }
    }
    setting_ = fastest;
  }

  struct Setting {
    size_t threads, piece_bytes;
  };
  Setting setting() const { return setting_; }

 private:
  struct Slot {
    void* pinned;
    hipEvent_t copied;
  };
  struct Lane {
    Slot slots[2];
  };
  struct Piece {
    size_t start, bytes;
  };

  // Pieces go to whichever thread is free, so a slow thread holds up no share of its own.
  Piece take_piece(size_t total) {
    const size_t most = setting_.piece_bytes, start = next_start_.fetch_add(most);
    if (start >= total) return {0, 0};
    return {start, total - start < most ? total - start : most};
  }

  template <typename Function>
  void on_every_lane(Function work) {
    next_start_ = 0;
    std::vector<std::thread> threads;
    threads.reserve(setting_.threads);
    for (size_t i = 0; i < setting_.threads; ++i) {
      threads.emplace_back([&, i] {
        HIPCHECK(hipSetDevice(device_));  // each thread has its own current device
        work(lanes_[i]);
      });
    }
    for (std::thread& thread : threads) thread.join();
  }

  std::vector<Lane> lanes_;
  size_t slot_bytes_;
  Setting setting_;
  int device_ = 0;
  hipStream_t stream_ = nullptr;
  std::atomic<size_t> next_start_{0};
};

}  // namespace hiplit
