// SPDX-License-Identifier: MIT
// Shapes for 2D and 3D copies and fills, and what each should leave in memory. Widths, pitches and
// x positions count bytes.
#pragma once

#include "routes.h"

namespace hiplit {

// A pitched volume, and the corner of a box within it.
struct Place {
  size_t pitch, rows, slices;
  size_t x, y, z;

  size_t bytes() const { return pitch * rows * slices; }
  // Where a row of the box begins.
  size_t offset(size_t row = 0, size_t slice = 0) const {
    return ((z + slice) * rows + y + row) * pitch + x;
  }
};

struct Box {
  size_t width, height, depth;
  Place from, to;
};

constexpr Box kRectangles[] = {
    {1, 1, 1, {1, 1, 1, 0, 0, 0}, {1, 1, 1, 0, 0, 0}},
    {64, 9, 1, {64, 9, 1, 0, 0, 0}, {64, 9, 1, 0, 0, 0}},     // no padding
    {64, 9, 1, {256, 9, 1, 0, 0, 0}, {64, 9, 1, 0, 0, 0}},    // packing
    {64, 9, 1, {64, 9, 1, 0, 0, 0}, {256, 9, 1, 0, 0, 0}},    // unpacking
    {100, 5, 1, {128, 8, 1, 4, 1, 0}, {128, 8, 1, 8, 2, 0}},  // equal pitches, with padding
    {1, 67, 1, {7, 70, 1, 5, 2, 0}, {3, 69, 1, 1, 1, 0}},     // a column
    {333, 1, 1, {400, 3, 1, 9, 2, 0}, {350, 4, 1, 2, 1, 0}},  // a row
    {37, 11, 1, {53, 17, 1, 3, 5, 0}, {47, 15, 1, 7, 2, 0}},  // nothing aligned
    {4099, 258, 1, {4110, 260, 1, 1, 2, 0}, {4352, 259, 1, 16, 0, 0}},  // over 1 MiB
};

constexpr Box kBoxes[] = {
    {1, 1, 1, {1, 1, 1, 0, 0, 0}, {1, 1, 1, 0, 0, 0}},
    {32, 5, 3, {32, 5, 3, 0, 0, 0}, {32, 5, 3, 0, 0, 0}},    // no padding
    {32, 5, 3, {32, 8, 4, 0, 2, 1}, {32, 6, 5, 0, 1, 2}},    // whole rows, but not whole slices
    {32, 5, 3, {256, 5, 3, 0, 0, 0}, {64, 5, 3, 0, 0, 0}},   // whole slices, but not whole rows
    {32, 5, 3, {48, 7, 3, 0, 0, 0}, {64, 6, 3, 0, 0, 0}},    // a corner, into a wider volume
    {1, 1, 19, {5, 3, 21, 4, 1, 2}, {3, 4, 20, 1, 2, 1}},    // a line through the slices
    {13, 7, 5, {29, 12, 9, 3, 4, 2}, {23, 10, 8, 6, 1, 3}},  // nothing aligned
    {1028, 33, 32, {1280, 35, 33, 8, 2, 1}, {1040, 34, 34, 4, 0, 2}},  // over 1 MiB
};

inline void describe(const Box& box, const Route& route, const char* call) {
  describe("%s, %zu x %zu x %zu from %s memory (pitch %zu) to %s memory (pitch %zu)", call,
           box.width, box.height, box.depth, name(route.from), box.from.pitch, name(route.to),
           box.to.pitch);
}

// The whole destination volume after the box is copied into it.
inline Bytes after_copy(const Box& box, const Bytes& source, Bytes destination) {
  for (size_t slice = 0; slice < box.depth; ++slice) {
    for (size_t row = 0; row < box.height; ++row) {
      memcpy(&destination[box.to.offset(row, slice)], &source[box.from.offset(row, slice)],
             box.width);
    }
  }
  return destination;
}

// Likewise, for a destination that was poisoned.
inline Bytes after_copy(const Box& box, const Bytes& source) {
  return after_copy(box, source, poisoned(box.to.bytes()));
}

inline Bytes after_fill(const Box& box, unsigned char value) {
  return after_copy(box, Bytes(box.from.bytes(), value));
}

}  // namespace hiplit
