// SPDX-License-Identifier: MIT
// Shows that kernels can read and write a range of memory.
#pragma once

#include "routes.h"

namespace hiplit {

static __global__ void invert_bytes(unsigned char* bytes, size_t count) {
  const size_t i = size_t{blockIdx.x} * blockDim.x + threadIdx.x;
  if (i < count) bytes[i] = ~bytes[i];
}

// Queues a kernel that inverts every bit of the range.
inline void invert_on_device(void* memory, size_t bytes, hipStream_t stream = nullptr) {
  constexpr unsigned kThreads = 256;
  const unsigned blocks = (bytes + kThreads - 1) / kThreads;
  invert_bytes<<<blocks, kThreads, 0, stream>>>(static_cast<unsigned char*>(memory), bytes);
  HIPCHECK(hipGetLastError());
}

inline Bytes inverted(Bytes bytes) {
  for (unsigned char& byte : bytes) byte = ~byte;
  return bytes;
}

// Device memory must carry data from an upload, through a kernel, to a download.
inline void check_device_memory(void* d_memory, size_t bytes, hipStream_t stream = nullptr) {
  static unsigned seed = 0;
  const Bytes data = pattern(bytes, ++seed);
  Bytes result = poisoned(bytes);
  HIPASSERT_NE(d_memory, nullptr);
  HIPCHECK(hipMemcpyAsync(d_memory, data.data(), bytes, hipMemcpyHostToDevice, stream));
  invert_on_device(d_memory, bytes, stream);
  HIPCHECK(hipMemcpyAsync(result.data(), d_memory, bytes, hipMemcpyDeviceToHost, stream));
  HIPCHECK(hipStreamSynchronize(stream));
  HIPASSERT_ARRAY(result, inverted(data));
}

// The host and a kernel must see each other's writes with no copy, each through its own address.
inline void check_shared_with_host(void* host_address, void* device_address, size_t bytes) {
  static unsigned seed = 0;
  const Bytes data = pattern(bytes, ++seed);
  HIPASSERT_NE(host_address, nullptr);
  HIPASSERT_NE(device_address, nullptr);
  memcpy(host_address, data.data(), bytes);
  invert_on_device(device_address, bytes);
  HIPCHECK(hipDeviceSynchronize());
  HIPASSERT_ARRAY(view(static_cast<unsigned char*>(host_address), bytes), inverted(data));
}

}  // namespace hiplit
