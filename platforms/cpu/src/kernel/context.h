// SPDX-License-Identifier: MIT
// The stack and saved registers behind a fiber.
#pragma once

#include <hip/kernel/fiber_switch.h>
#include <ucontext.h>

namespace hip_cpu {

class alignas(64) Context : public Fiber {
 public:
  // Its arguments are those of the switch that starts it.
  using Entry = void (*)(Fiber* from, Fiber* self);

  // The calling host thread's own, to switch back to.
  Context();
  // Starts in `entry`, which must not return. Throws std::bad_alloc.
  explicit Context(Entry entry);
  Context(const Context&) = delete;
  Context& operator=(const Context&) = delete;
  ~Context();

  // Makes it start over in `entry`. Only where kFibersRestart may it have run before.
  void prepare(Entry entry);

 private:
  char* mapping_ = nullptr;

#ifdef HIP_CPU_POSIX_CONTEXTS
  friend void switch_context(Fiber* from, Fiber* to);
  static void start();
  void arrive();

  ucontext_t state_{};
  Entry entry_ = nullptr;
  Context* resumer_ = nullptr;
  // For the sanitizers.
  const void* stack_ = nullptr;
  size_t stack_bytes_ = 0;
  void* sanitizer_state_ = nullptr;
#endif
};

}  // namespace hip_cpu
