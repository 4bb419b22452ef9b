// SPDX-License-Identifier: MIT
#include "kernel/context.h"

#include <sys/mman.h>

#include <atomic>
#include <new>

#include "core/sanitizer.h"

extern "C" {
void __sanitizer_start_switch_fiber(void** fake_stack, const void* stack, size_t bytes);
void __sanitizer_finish_switch_fiber(void* fake_stack, const void** old_stack, size_t* old_bytes);
void* __tsan_get_current_fiber();
void* __tsan_create_fiber(unsigned flags);
void __tsan_destroy_fiber(void* fiber);
void __tsan_switch_to_fiber(void* fiber, unsigned flags);
}

namespace hip_cpu {
namespace {

// As much as any GPU gives a thread. Only the pages that are touched take memory. The odd page
// spreads the stacks over the sets of the processor's address cache.
constexpr size_t kStackBytes = (512 + 4) << 10;
constexpr size_t kGuardBytes = 64 << 10;

// Each guard costs two of the 65,530 mappings that Linux allows a process.
std::atomic<int> guards_left{16384};

}  // namespace

Context::Context(Entry entry) : Fiber{} {
  void* mapping = mmap(nullptr, kGuardBytes + kStackBytes, PROT_READ | PROT_WRITE,
                       MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | MAP_STACK, -1, 0);
  if (mapping == MAP_FAILED) throw std::bad_alloc();
  mapping_ = static_cast<char*>(mapping);
  if (guards_left.fetch_sub(1, std::memory_order_relaxed) > 0) {
    mprotect(mapping_, kGuardBytes, PROT_NONE);
  }
  prepare(entry);
}

Context::~Context() {
  if (mapping_ == nullptr) return;
#ifdef HIP_CPU_POSIX_CONTEXTS
  if constexpr (sanitizer::kThread) __tsan_destroy_fiber(sanitizer_state_);
#endif
  sanitizer::allow_access(mapping_, kGuardBytes + kStackBytes);
  munmap(mapping_, kGuardBytes + kStackBytes);
  guards_left.fetch_add(1, std::memory_order_relaxed);
}

#ifdef HIP_CPU_POSIX_CONTEXTS

namespace {

thread_local Context* entered_context = nullptr;

}  // namespace

Context::Context() : Fiber{} {
  if constexpr (sanitizer::kThread) sanitizer_state_ = __tsan_get_current_fiber();
}

void Context::prepare(Entry entry) {
  entry_ = entry;
  getcontext(&state_);
  stack_ = state_.uc_stack.ss_sp = mapping_ + kGuardBytes;
  stack_bytes_ = state_.uc_stack.ss_size = kStackBytes;
  makecontext(&state_, start, 0);
  if constexpr (sanitizer::kThread) sanitizer_state_ = __tsan_create_fiber(0);
}

void Context::start() {
  entered_context->arrive();
  entered_context->entry_(entered_context->resumer_, entered_context);
}

void Context::arrive() {
  if constexpr (sanitizer::kAddress) {
    __sanitizer_finish_switch_fiber(sanitizer_state_, &resumer_->stack_, &resumer_->stack_bytes_);
  }
}

// Not swapcontext: AddressSanitizer warns of that one, and forgets the stack's bounds checks in it.
void switch_context(Fiber* from, Fiber* to) {
  if (from == to) return;
  Context& self = *static_cast<Context*>(from);
  Context& next = *static_cast<Context*>(to);
  entered_context = &next;
  next.resumer_ = &self;
  void* const next_sanitizer_state = next.sanitizer_state_;
  getcontext(&self.state_);
  if (entered_context == &self) return self.arrive();
  if constexpr (sanitizer::kAddress) {
    __sanitizer_start_switch_fiber(&self.sanitizer_state_, next.stack_, next.stack_bytes_);
  }
  if constexpr (sanitizer::kThread) __tsan_switch_to_fiber(next_sanitizer_state, 0);
  setcontext(&next.state_);
}

#else

Context::Context() : Fiber{} {}

void Context::prepare(Entry entry) {
  // Staggered, or the tops of all stacks would compete for the same few sets of the cache.
  char* top = mapping_ + kGuardBytes + kStackBytes - (warp * warpSize + lane) % 64 * 64;
  registers[0] = reinterpret_cast<void*>(entry);
  registers[1] = top - sizeof(void*);  // As after a call, with a null return address.
}

void switch_context(Fiber* from, Fiber* to) { switch_fiber(from, to); }

#endif

}  // namespace hip_cpu
