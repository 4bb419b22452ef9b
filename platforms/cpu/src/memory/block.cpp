// SPDX-License-Identifier: MIT
#include "memory/block.h"

#include <sys/mman.h>

#include <algorithm>
#include <cstdio>
#include <cstring>

#include "core/sanitizer.h"
#include "graph/capture.h"
#include "memory/pieces.h"
#include "memory/sizes.h"

namespace hip_cpu {
namespace {

constexpr char kGuard = '\xFD';

// On a GPU a kernel that lacks its bounds check usually scribbles on unused memory. The slack does
// the same here, in place of the C library's heap, and the guards let hipFree report it.
// AddressSanitizer has red zones of its own.
constexpr size_t kSlackBytes = sanitizer::kAddress ? 0 : 8192;
constexpr size_t kGuardBytes = sanitizer::kAddress ? 0 : 256;

constexpr size_t kDeviceAlignment = 256;
constexpr size_t kHugePageThreshold = 4 << 20;
constexpr size_t kCommitStep = 64 << 20;

void poison(char* data, size_t bytes) {
  in_pieces(bytes, [=](size_t at, size_t length) { std::memset(data + at, kPoison, length); });
}

void check_guard(const char* guard, const char* side, const void* data, size_t bytes) {
  if (std::count(guard, guard + kGuardBytes, kGuard) == kGuardBytes) return;
  std::fprintf(stderr,
               "hip-cpu: warning: something wrote %s of the %zu bytes allocated at %p; build with "
               "--sanitize "
               "address to find the line\n",
               side, bytes, data);
}

}  // namespace

Block::Block(const Device* device, size_t bytes) : charge_(device, bytes), capacity_(bytes) {
  const Unlocked unlocked;
  const size_t alignment = device == nullptr || bytes >= kPageBytes ? kPageBytes : kDeviceAlignment;
  const size_t lead = round_up(kGuardBytes, alignment);
  const size_t total = size_sum(bytes, lead + kSlackBytes);
  require_host_memory(std::min(total, kCommitStep), total);
  void* storage = nullptr;
  require(posix_memalign(&storage, alignment, total) == 0, hipErrorOutOfMemory);
  storage_.reset(storage);
  data_ = static_cast<char*>(storage) + lead;
  if (bytes >= kHugePageThreshold) madvise(data_, bytes, MADV_HUGEPAGE);

  // Other processes may be taking the host's memory at the same time.
  for (size_t done = 0; done < bytes; done += kCommitStep) {
    if (done != 0) require_host_memory(kCommitStep, bytes - done);
    poison(data_ + done, std::min(kCommitStep, bytes - done));
  }
  set_guards(bytes);
}

void Block::begin_use(size_t bytes) const {
  sanitizer::allow_access(data_, bytes);
  poison(data_, bytes);
  set_guards(bytes);
}

void Block::end_use(size_t bytes) const {
  check_guard(data_ - kGuardBytes, "before the start", data_, bytes);
  check_guard(data_ + bytes, "past the end", data_, bytes);
  sanitizer::forbid_access(data_, capacity_);
}

void Block::set_guards(size_t bytes) const {
  std::fill_n(data_ - kGuardBytes, kGuardBytes, kGuard);
  std::fill_n(data_ + bytes, kGuardBytes, kGuard);
}

void* allocate(MemoryKind kind, size_t bytes, unsigned flags) {
  const Device& device = current_device();
  refuse_unsafe_call_during_capture();
  if (bytes == 0) return nullptr;
  const auto block =
      std::make_shared<Block>(kind == MemoryKind::kPinned ? nullptr : &device, bytes);
  add_allocation({block->data(), bytes, kind, device.ordinal, flags, block});
  return block->data();
}

void deallocate(const void* base) {
  refuse_unsafe_call_during_capture();
  wait_for_all_devices();
  Allocation allocation = remove_allocation(base);
  require(allocation.owner != nullptr);  // Another thread freed it during the wait.
  const Unlocked unlocked;
  static_cast<const Block*>(allocation.owner.get())->end_use(allocation.size);
  allocation.owner.reset();
}

}  // namespace hip_cpu
