// SPDX-License-Identifier: MIT
// Arrays. Their layout is `hipArray` in <hip/driver_types.h>. Use under the runtime's lock.
#pragma once

#include "core/api.h"

namespace hip_cpu {

// Fails unless the handle is a live array.
const hipArray& array_at(hipArray_const_t handle);

void destroy_arrays_of(int device);

// Fails with hipErrorInvalidValue unless arrays and textures support the format.
size_t element_bytes(const hipChannelFormatDesc& desc);

// Between the runtime's and the driver's description of an element.
hipChannelFormatDesc channel_desc_of(hipArray_Format format, unsigned channels);
hipArray_Format format_of(const hipChannelFormatDesc& desc);
unsigned channel_count(const hipChannelFormatDesc& desc);

// The array as pitched memory: bytes in a row, rows in a slice, and slices, each at least 1.
hipExtent byte_extent(const hipArray& array);

}  // namespace hip_cpu
