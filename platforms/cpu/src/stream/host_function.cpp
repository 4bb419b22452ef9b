// SPDX-License-Identifier: MIT
// Host functions and callbacks. As on a GPU, they never run on one of the program's own threads.
#include "stream/host_task.h"
#include "stream/stream.h"

using namespace hip_cpu;

namespace {

class CallbackTask final : public Task {
 public:
  CallbackTask(hipStream_t stream, hipStreamCallback_t callback, void* user_data)
      : device_(stream_at(stream)->device),
        stream_(stream),
        callback_(callback),
        user_data_(user_data) {}

  void run() const override { callback_(stream_, status(), user_data_); }
  bool runs_on_any_thread() const override { return false; }

 private:
  hipError_t status() const {
    const Locked locked;
    return device_.state.fault;
  }

  const Device& device_;
  hipStream_t stream_;
  hipStreamCallback_t callback_;
  void* user_data_;
};

}  // namespace

hipError_t hipLaunchHostFunc(hipStream_t stream, hipHostFn_t function, void* userData) {
  return api([&] {
    submit(stream, std::make_shared<HostTask>(hipHostNodeParams{function, userData}));
  });
}

hipError_t hipStreamAddCallback(hipStream_t stream, hipStreamCallback_t callback, void* userData,
                                unsigned flags) {
  return api([&] {
    require(callback != nullptr && flags == 0);
    submit(stream, std::make_shared<CallbackTask>(stream, callback, userData));
  });
}
