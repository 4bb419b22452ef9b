// SPDX-License-Identifier: MIT
// What the translator's output calls to launch a kernel and to run its threads.
#pragma once

#include <hip/api/launch.h>
#include <hip/kernel/fiber_switch.h>
#include <hip/kernel/variables.h>
#include <hip/texture_types.h>

namespace hip_cpu {

template <class T, class = decltype(T(*static_cast<const T*>(nullptr)))>
constexpr bool is_plain_data(int) {
  return __is_trivially_copyable(T);
}
template <class T>
constexpr bool is_plain_data(...) {
  return false;
}

// One thread's copy of an argument.
template <class T, bool = is_plain_data<T>(0)>
struct Argument {
  using Parameter = T;
  static void* locate(void*& address) { return address; }
  const T& get() { return value; }
  T value;
};

// A GPU copies the bytes, and runs no constructor or destructor for each thread.
template <class T>
struct Argument<T, false> {
  using Parameter = T&;
  static void* locate(void*& address) { return address; }
  T& get() { return *static_cast<T*>(static_cast<void*>(value)); }
  alignas(T) unsigned char value[sizeof(T)];
};

// A reference travels as a pointer.
template <class T>
struct Argument<T&, false> {
  using Parameter = T&;
  static void* locate(void*& address) { return &address; }
  T& get() { return *value; }
  T* value;
};

template <class T>
using Parameter = typename Argument<T>::Parameter;

// GCC keeps __restrict__ in a function type that is built in a template, and then finds no match.
template <class T>
struct WithoutRestrict {
  using Type = T;
};
template <class T>
struct WithoutRestrict<T* __restrict__> : WithoutRestrict<T*> {};
template <class T>
struct WithoutRestrict<T* const __restrict__> : WithoutRestrict<T*> {};
template <class T>
using Unrestricted = typename WithoutRestrict<T>::Type;

template <class T>
constexpr bool points_to_data(T*) {
  return false;
}
template <class T, class = decltype(static_cast<const volatile void*>(static_cast<T*>(nullptr)))>
constexpr bool points_to_data(T**) {
  return true;
}
constexpr bool points_to_data(hipTextureObject_t*) { return false; }

template <size_t... Indices>
struct IndexList {};
template <size_t Count, size_t... Indices>
struct CountTo : CountTo<Count - 1, Count - 1, Indices...> {};
template <size_t... Indices>
struct CountTo<0, Indices...> {
  using List = IndexList<Indices...>;
};

// `Kernel` is the translator's description of one kernel (see compiler/rewrite_kernel.cpp).
template <class Kernel, class Indices, class... Types>
struct KernelThreads;

template <class Kernel, size_t... Indices, class... Types>
struct KernelThreads<Kernel, IndexList<Indices...>, Types...> {
  // It stays in a loop because the processor mispredicts the returns of so many stacks.
  static void run_fiber() {
    do {
      Kernel::__hip_run(
          Argument<Types>(*static_cast<const Argument<Types>*>(block_state.arguments[Indices]))
              .get()...);
      exit_thread();
    } while (kFibersRestart);
  }

  static void run_block() {
    loop_over_threads(*static_cast<const Argument<Types>*>(block_state.arguments[Indices])...);
  }

  // Once a thread has waited, the scheduler runs all the later ones on fibers.
  static void loop_over_threads(const Argument<Types>... arguments) {
    // This changes nothing, but lets the optimiser drop the test in the loop.
    block_state.running = nullptr;
    const Index size = blockDim;
    for (unsigned z = 0; z < size.z; ++z) {
      threadIdx.z = z;
      for (unsigned y = 0; y < size.y; ++y) {
        threadIdx.y = y;
        for (unsigned x = 0; x < size.x; ++x) {
          threadIdx.x = x;

          Kernel::__hip_run(Argument<Types>(arguments).get()...);
          if (block_state.running != nullptr) return;
        }
      }
    }
  }
};

template <class Kernel, class Body, class Signature>
class KernelStub;

template <class Kernel, class Body, class... Types>
class KernelStub<Kernel, Body, void(Types...)> {
 public:
  template <class... Addresses>
  static void launch(Addresses... addresses) {
    // A static constructor may launch before this kernel's own turn to register.
    if (!registered_) enrol();
    void* arguments[] = {Argument<Types>::locate(addresses)..., nullptr};
    const PendingLaunch& pending = PendingLaunch::take(Kernel::__hip_name());
    static_cast<void>(hipLaunchKernel(address(), pending.grid, pending.block, arguments,
                                      pending.shared_bytes, pending.stream));
  }

 private:
  static const void* address() { return reinterpret_cast<const void*>(Kernel::__hip_address()); }

  __attribute__((cold, noinline)) static bool enrol() {
    using Threads = KernelThreads<Kernel, typename CountTo<sizeof...(Types)>::List, Types...>;
    static const ParameterLayout parameters[] = {
        {sizeof(Argument<Types>), alignof(Argument<Types>),
         hip_cpu::points_to_data(static_cast<decltype(Argument<Types>::value)*>(nullptr))}...,
        {0, 0, false}};
    return register_kernel({address(), Kernel::__hip_name(), Threads::run_block, Threads::run_fiber,
                            parameters, sizeof...(Types), &SharedTotal<Body>::bytes,
                            Kernel::__hip_bound()});
  }

  static bool registered_;
};

template <class Kernel, class Body, class... Types>
bool KernelStub<Kernel, Body, void(Types...)>::registered_ = enrol();

}  // namespace hip_cpu
