// SPDX-License-Identifier: MIT
// Writes and reads the whole of an array, with no offset or padding that could be got wrong.
#pragma once

#include "boxes.h"
#include "hip_versions.h"

namespace hiplit {

// The arrays hold 32-bit elements, so a mix-up of bytes and elements shows.
constexpr size_t kElement = sizeof(unsigned);
inline hipChannelFormatDesc element_format() {
  return hipCreateChannelDesc(32, 0, 0, 0, hipChannelFormatKindUnsigned);
}

// The array's extent in elements, with 1 for a dimension that it lacks.
inline hipExtent extent_of(const Place& shape) {
  return make_hipExtent(shape.pitch / kElement, shape.rows, shape.slices);
}

inline hipPitchedPtr pitched(const void* memory, const Place& shape) {
  return make_hipPitchedPtr(const_cast<void*>(memory), shape.pitch, shape.pitch, shape.rows);
}

inline void write_array(hipArray_t array, const Place& shape, const Bytes& data) {
  hipMemcpy3DParms copy = {};
  copy.srcPtr = pitched(data.data(), shape);
  copy.dstArray = array;
  copy.extent = extent_of(shape);
  copy.kind = hipMemcpyHostToDevice;
  HIPCHECK(hipMemcpy3D(&copy));
}

inline Bytes read_array(hipArray_t array, const Place& shape) {
  Bytes data = poisoned(shape.bytes());
  hipMemcpy3DParms copy = {};
  copy.srcArray = array;
  copy.dstPtr = pitched(data.data(), shape);
  copy.extent = extent_of(shape);
  copy.kind = hipMemcpyDeviceToHost;
  HIPCHECK(hipMemcpy3D(&copy));
  return data;
}

// The same box, copied the other way.
inline Box reversed(const Box& box) { return {box.width, box.height, box.depth, box.to, box.from}; }

}  // namespace hiplit
