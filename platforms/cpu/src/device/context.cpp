// SPDX-License-Identifier: MIT
// Contexts. As on AMD, one only names a device: all contexts of a device share its memory and state.
#include <map>
#include <thread>

#include "core/handles.h"
#include "device/device.h"

using namespace hip_cpu;

struct ihipCtx_t {
  Device* device;
  unsigned flags = 0;
  int retained = 0;  // Counts the users of a primary context.
};

namespace {

using Contexts = Handles<ihipCtx_t, hipErrorInvalidContext>;
using ContextStack = std::vector<hipCtx_t>;

// Not thread_local, which static destructors could no longer use.
ContextStack& context_stack() {
  return immortal<std::map<std::thread::id, ContextStack>>()[std::this_thread::get_id()];
}

ContextStack& own_context_stack() {
  thread_local bool used = false;  // An ended thread's id may be given to a new one.
  if (!std::exchange(used, true)) context_stack().clear();
  return context_stack();
}

// hipSetDevice, or a context's destruction, leaves the current device's primary context in charge.
hipCtx_t current_context() {
  const ContextStack& stack = own_context_stack();
  const bool applies = !stack.empty() && Contexts::contains(stack.back()) &&
                       stack.back()->device == &current_device();
  return applies ? stack.back() : primary_context(current_device());
}

void push_context(hipCtx_t context) {
  set_current_device(*Contexts::get(context)->device);
  own_context_stack().push_back(context);
}

void pop_context() {
  ContextStack& stack = own_context_stack();
  if (!stack.empty()) stack.pop_back();
  if (!stack.empty() && Contexts::contains(stack.back())) set_current_device(*stack.back()->device);
}

}  // namespace

hipCtx_t hip_cpu::primary_context(Device& device) {
  hipCtx_t& context = immortal<std::map<const Device*, hipCtx_t>>()[&device];
  if (context == nullptr) context = Contexts::add(std::make_shared<ihipCtx_t>(ihipCtx_t{&device}));
  return context;
}

hipError_t hipCtxCreate(hipCtx_t* context, unsigned flags, hipDevice_t device) {
  return api([&] {
    require(context != nullptr);
    *context = Contexts::add(std::make_shared<ihipCtx_t>(ihipCtx_t{&device_at(device), flags}));
    push_context(*context);
  });
}

hipError_t hipCtxDestroy(hipCtx_t context) {
  return api([&] {
    require(context != nullptr);
    require(context != primary_context(*Contexts::get(context)->device), hipErrorInvalidContext);
    if (context == current_context()) pop_context();
    Contexts::remove(context);
  });
}

hipError_t hipCtxPushCurrent(hipCtx_t context) {
  return api([&] { push_context(context); });
}

hipError_t hipCtxPopCurrent(hipCtx_t* context) {
  return api([&] {
    require(!own_context_stack().empty(), hipErrorInvalidContext);
    give(context, own_context_stack().back());
    pop_context();
  });
}

hipError_t hipCtxSetCurrent(hipCtx_t context) {
  return api([&] {
    require(context == nullptr || Contexts::contains(context), hipErrorInvalidContext);
    pop_context();
    if (context != nullptr) push_context(context);
  });
}

hipError_t hipCtxGetCurrent(hipCtx_t* context) {
  return api([&] { deref(context) = current_context(); });
}

hipError_t hipCtxGetFlags(unsigned* flags) {
  return api([&] {
    Device& device = current_device();
    deref(flags) = current_context() == primary_context(device) ? device.state.flags
                                                                : current_context()->flags;
  });
}

hipError_t hipCtxGetApiVersion(hipCtx_t context, int* version) {
  return api([&] {
    require(context == nullptr || Contexts::contains(context), hipErrorInvalidContext);
    deref(version) = HIP_VERSION;
  });
}

hipError_t hipCtxGetDevice(hipDevice_t* device) { return hipGetDevice(device); }

hipError_t hipCtxSynchronize() { return hipDeviceSynchronize(); }

hipError_t hipCtxGetCacheConfig(hipFuncCache_t* config) { return hipDeviceGetCacheConfig(config); }

hipError_t hipCtxSetCacheConfig(hipFuncCache_t config) { return hipDeviceSetCacheConfig(config); }

hipError_t hipCtxGetSharedMemConfig(hipSharedMemConfig* config) {
  return hipDeviceGetSharedMemConfig(config);
}

hipError_t hipCtxSetSharedMemConfig(hipSharedMemConfig config) {
  return hipDeviceSetSharedMemConfig(config);
}

hipError_t hipCtxEnablePeerAccess(hipCtx_t peer, unsigned flags) {
  return api([&] {
    require_success(hipDeviceEnablePeerAccess(Contexts::get(peer)->device->ordinal, flags));
  });
}

hipError_t hipCtxDisablePeerAccess(hipCtx_t peer) {
  return api(
      [&] { require_success(hipDeviceDisablePeerAccess(Contexts::get(peer)->device->ordinal)); });
}

hipError_t hipDevicePrimaryCtxRetain(hipCtx_t* context, hipDevice_t device) {
  return api([&] {
    deref(context) = primary_context(device_at(device));
    ++(*context)->retained;
  });
}

hipError_t hipDevicePrimaryCtxRelease(hipDevice_t device) {
  return api([&] {
    int& retained = primary_context(device_at(device))->retained;
    if (retained > 0) --retained;
  });
}

hipError_t hipDevicePrimaryCtxReset(hipDevice_t device) {
  return api([&] {
    reset_device(device_at(device));
    primary_context(device_at(device))->retained = 0;
  });
}

hipError_t hipDevicePrimaryCtxGetState(hipDevice_t device, unsigned* flags, int* active) {
  return api([&] {
    Device& asked = device_at(device);
    deref(flags) = asked.state.flags;
    deref(active) = asked.state.active || primary_context(asked)->retained > 0;
  });
}

hipError_t hipDevicePrimaryCtxSetFlags(hipDevice_t device, unsigned flags) {
  return api([&] { set_device_flags(device_at(device), flags); });
}
