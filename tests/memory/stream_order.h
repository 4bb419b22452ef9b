// SPDX-License-Identifier: MIT
// Shows that an asynchronous copy or fill returns without waiting, and takes its turn in its stream.
#pragma once

#include "routes.h"
#include "stream_hold.h"

namespace hiplit {
namespace detail {

// On a held stream, queues a write of `before` to `input`, the operation, and a read of `output`.
// An operation that ignores the stream runs ahead of the write, which spoils what is read.
template <typename Enqueue>
Bytes run_between(const Bytes& before, void* input, const void* output, Enqueue enqueue) {
  const size_t bytes = before.size();
  const Buffer<> d_warm_up(Memory::device, pattern(bytes, 0));
  const Buffer<> d_before(Memory::device, before);
  const Buffer<> d_after(Memory::device, bytes);
  // Non-blocking, or the null stream would wait for it and hide a fault.
  hipStream_t stream = nullptr;
  HIPCHECK(hipStreamCreateWithFlags(&stream, hipStreamNonBlocking));
  const auto enqueue_all = [&](const Buffer<>& d_data) {
    HIPCHECK(hipMemcpyAsync(input, d_data.data(), bytes, hipMemcpyDefault, stream));
    enqueue(stream);
    HIPCHECK(hipMemcpyAsync(d_after.data(), output, bytes, hipMemcpyDefault, stream));
  };

  // A first use may load a kernel, and that waits for held streams.
  enqueue_all(d_warm_up);
  HIPCHECK(hipDeviceSynchronize());

  StreamHold hold(stream);
  enqueue_all(d_before);
  hold.let_others_run();
  hold.release();
  HIPCHECK(hipStreamSynchronize(stream));
  HIPCHECK(hipStreamDestroy(stream));
  return d_after.read();
}

}  // namespace detail

// `enqueue(stream)` must queue a copy of all of `source` to `destination`.
template <typename Enqueue>
void check_copy_order(const Buffer<>& source, const Buffer<>& destination, Enqueue enqueue) {
  const Bytes expected = pattern(source.size());
  const Bytes copied = detail::run_between(expected, source.data(), destination.data(), enqueue);
  HIPASSERT_ARRAY(copied, expected);
}

// `enqueue(stream)` must queue a fill that sets every byte of `destination` to `value`.
template <typename Enqueue>
void check_fill_order(const Buffer<>& destination, unsigned char value, Enqueue enqueue) {
  const Bytes filled = detail::run_between(pattern(destination.size()), destination.data(),
                                           destination.data(), enqueue);
  HIPASSERT_ARRAY(filled, Bytes(destination.size(), value));
}

}  // namespace hiplit
