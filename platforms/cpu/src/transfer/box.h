// SPDX-License-Identifier: MIT
// A box of bytes in pitched memory: what every copy and fill works on.
#pragma once

#include "memory/sizes.h"

namespace hip_cpu {

struct Box {
  char* origin = nullptr;
  size_t pitch = 0;        // Bytes from one row to the next.
  size_t slice_pitch = 0;  // Bytes from one slice to the next.

  size_t offset_of(const hipPos& position) const {
    return size_sum(position.x, size_sum(size_product(position.y, pitch),
                                         size_product(position.z, slice_pitch)));
  }

  // From the first byte to just past the last. The extent is not empty.
  size_t span(const hipExtent& extent) const {
    return offset_of({extent.width, extent.height - 1, extent.depth - 1});
  }

  bool is_contiguous(const hipExtent& extent) const { return span(extent) == volume(extent); }

  char* row(size_t y, size_t z) const { return origin + y * pitch + z * slice_pitch; }
};

// Calls `visit(y, z, bytes)` for each row, or just once for all of a contiguous box.
template <class Visit>
void for_each_row(const hipExtent& extent, bool contiguous, const Visit& visit) {
  if (volume(extent) == 0) return;
  if (contiguous) return visit(0, 0, volume(extent));
  for (size_t z = 0; z < extent.depth; ++z) {
    for (size_t y = 0; y < extent.height; ++y) visit(y, z, extent.width);
  }
}

}  // namespace hip_cpu
