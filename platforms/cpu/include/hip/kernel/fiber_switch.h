// SPDX-License-Identifier: MIT
// Passes the core from one thread of a block to the next.
#pragma once

#include <hip/kernel/abi.h>

#ifdef __has_feature
#if __has_feature(address_sanitizer) || __has_feature(thread_sanitizer)
#define HIP_CPU_POSIX_CONTEXTS
#endif
#endif
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__) || !defined(__x86_64__)
#define HIP_CPU_POSIX_CONTEXTS
#endif

namespace hip_cpu {

// Whether each launch starts its fibers afresh, so that one may stay inside a kernel's code.
#ifdef HIP_CPU_POSIX_CONTEXTS
constexpr bool kFibersRestart = false;
#else
constexpr bool kFibersRestart = true;
#endif

#if defined(HIP_CPU_POSIX_CONTEXTS) || defined(__APX_F__)

inline Fiber* switch_fiber(Fiber* from, Fiber* to) {
  switch_context(from, to);
  return from;
}

#else

// Inline, with every other register declared lost, so that the compiler saves only live values.
__attribute__((always_inline)) inline Fiber* switch_fiber(Fiber* from, Fiber* to) {
  __asm__ volatile(
      "leaq 1f(%%rip), %%rax\n\t"
      "movq %%rax, 0(%0)\n\t"
      "movq %%rsp, 8(%0)\n\t"
      "movq %%rbp, 16(%0)\n\t"
      "movq %%rbx, 24(%0)\n\t"
      "movq 8(%1), %%rsp\n\t"
      "movq 16(%1), %%rbp\n\t"
      "movq 24(%1), %%rbx\n\t"
      "jmpq *0(%1)\n"
      "1:"
      : "+D"(from), "+S"(to)
      :
      : "memory", "cc", "rax", "rcx", "rdx", "r8", "r9", "r10", "r11", "r12", "r13", "r14", "r15",
#ifdef __AVX512F__
        "xmm16", "xmm17", "xmm18", "xmm19", "xmm20", "xmm21", "xmm22", "xmm23", "xmm24", "xmm25",
        "xmm26", "xmm27", "xmm28", "xmm29", "xmm30", "xmm31", "k0", "k1", "k2", "k3", "k4", "k5",
        "k6", "k7",
#endif
        "xmm0", "xmm1", "xmm2", "xmm3", "xmm4", "xmm5", "xmm6", "xmm7", "xmm8", "xmm9", "xmm10",
        "xmm11", "xmm12", "xmm13", "xmm14", "xmm15", "st", "st(1)", "st(2)", "st(3)", "st(4)",
        "st(5)", "st(6)", "st(7)");
  return to;  // As the fiber that switched back left it: this one, with no load to wait for.
}

#endif

__attribute__((always_inline)) inline void begin_turn(Fiber* self) {
  block_state.running = self;
  // One by one, so that the optimiser can pass them on in registers.
  threadIdx.x = self->thread_index.x;
  threadIdx.y = self->thread_index.y;
  threadIdx.z = self->thread_index.z;
}

// Returns when this thread's turn comes again.
__attribute__((always_inline)) inline void end_turn(Fiber* self) {
  Fiber* next = self->next;
  if (__builtin_expect(next == nullptr, 0)) next = schedule();
  begin_turn(switch_fiber(self, next));
}

// Returns when this fiber is given a thread of another block.
__attribute__((always_inline)) inline void exit_thread() {
  Fiber* const self = block_state.running;
  self->lanes->live &= ~(1ULL << self->lane);
  end_turn(self);
}

}  // namespace hip_cpu
