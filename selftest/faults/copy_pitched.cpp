// SPDX-License-Identifier: MIT
// Copies of rectangles and boxes, in linear memory and in arrays.
#include "fault.h"

namespace faults {

FAULTS(copy_2d) {
  const auto strike = [](const char* fault, auto edit) {
    before(fault, edit, api::hipMemcpy2D, api::hipMemcpy2DAsync);
  };
  strike("drops_last_row", argument<5>(one_less));
  strike("one_row_long", argument<5>(one_more));
  strike("rows_one_byte_short", argument<4>(one_less));
  strike("rows_one_byte_long", argument<4>(one_more));
  strike("ignores_destination_pitch",
         [](auto&, size_t& pitch, auto&, auto&, size_t width, auto&...) { pitch = width; });
  strike("ignores_source_pitch",
         [](auto&, auto&, auto&, size_t& pitch, size_t width, auto&...) { pitch = width; });
  strike("equal_pitches_copy_padding",
         [](auto&, size_t dst_pitch, auto&, size_t src_pitch, size_t& width, auto&...) {
           if (dst_pitch == src_pitch && width != 0) width = dst_pitch;
         });
}

FAULTS(copy_3d) {
  using Copy = hipMemcpy3DParms;
  const auto strike = [](const char* fault, void (*edit)(Copy&)) {
    before(fault, input<0>(edit), api::hipMemcpy3D, api::hipMemcpy3DAsync);
    before(fault, input<-1>(edit), api::hipGraphAddMemcpyNode);
  };
  strike("drops_last_slice", [](Copy& copy) { one_less(copy.extent.depth); });
  strike("rows_one_long", [](Copy& copy) { one_more(copy.extent.width); });
  strike("ignores_source_x", [](Copy& copy) { copy.srcPos.x = 0; });
  strike("ignores_source_z", [](Copy& copy) { copy.srcPos.z = 0; });
  strike("ignores_source_y", [](Copy& copy) { copy.srcPos.y = 0; });
  strike("ignores_destination_x", [](Copy& copy) { copy.dstPos.x = 0; });
  strike("ignores_destination_z", [](Copy& copy) { copy.dstPos.z = 0; });
  strike("source_height_from_extent", [](Copy& copy) { copy.srcPtr.ysize = copy.extent.height; });
  strike("xsize_taken_for_pitch", [](Copy& copy) { copy.srcPtr.pitch = copy.srcPtr.xsize; });
  strike("ignores_array_position", [](Copy& copy) {
    if (copy.dstArray != nullptr) copy.dstPos = {};
  });
  strike("ignores_destination_y", [](Copy& copy) { copy.dstPos.y = 0; });
  strike("destination_takes_source_pitch", [](Copy& copy) {
    if (copy.srcPtr.pitch < copy.dstPtr.pitch) copy.dstPtr.pitch = copy.srcPtr.pitch;
  });
  strike("slice_height_from_extent", [](Copy& copy) { copy.dstPtr.ysize = copy.extent.height; });
}

FAULTS(copy_driver_style) {
  const auto strike = [](const char* fault, auto edit) {
    before(fault, input<0>(edit), api::hipMemcpyParam2D, api::hipMemcpyParam2DAsync,
           api::hipDrvMemcpy3D, api::hipDrvMemcpy3DAsync);
  };
  strike("drops_last_row", [](auto& copy) { one_less(copy.Height); });
  strike("rows_one_byte_long", [](auto& copy) { one_more(copy.WidthInBytes); });
  strike("ignores_source_y", [](auto& copy) { copy.srcY = 0; });
  strike("ignores_destination_x", [](auto& copy) { copy.dstXInBytes = 0; });
  strike("ignores_source_pitch", [](auto& copy) { copy.srcPitch = copy.WidthInBytes; });
  strike("ignores_source_x", [](auto& copy) { copy.srcXInBytes = 0; });
  strike("ignores_destination_y", [](auto& copy) { copy.dstY = 0; });
  strike("ignores_destination_pitch", [](auto& copy) { copy.dstPitch = copy.WidthInBytes; });
  strike("ignores_array_position", [](auto& copy) {
    if (copy.srcMemoryType == hipMemoryTypeArray) copy.srcXInBytes = 0;
  });
  before("ignores_destination_z", input<0>([](auto& copy) { copy.dstZ = 0; }), api::hipDrvMemcpy3D,
         api::hipDrvMemcpy3DAsync);
  before("slice_height_from_extent", input<0>([](auto& copy) { copy.srcHeight = copy.Height; }),
         api::hipDrvMemcpy3D, api::hipDrvMemcpy3DAsync);
}

FAULTS(copy_arrays) {
  const auto to_array = [](const char* fault, auto edit) {
    before(fault, edit, api::hipMemcpy2DToArray, api::hipMemcpy2DToArrayAsync);
  };
  to_array("ignores_x_offset", argument<1>(to_zero));
  to_array("ignores_y_offset", argument<2>(to_zero));
  to_array("ignores_pitch", [](auto&... all) { nth<4>(all...) = nth<5>(all...); });
  to_array("drops_last_row", argument<6>(one_less));

  const auto from_array = [](const char* fault, auto edit) {
    before(fault, edit, api::hipMemcpy2DFromArray, api::hipMemcpy2DFromArrayAsync);
  };
  from_array("ignores_x_offset", argument<3>(to_zero));
  from_array("ignores_y_offset", argument<4>(to_zero));
  from_array("ignores_pitch", [](auto&... all) { nth<1>(all...) = nth<5>(all...); });
  from_array("one_row_long", argument<6>(one_more));

  before("ignores_offset", argument<1>(to_zero), api::hipMemcpyHtoA, api::hipMemcpyToArray);
  before("ignores_offset", argument<2>(to_zero), api::hipMemcpyAtoH, api::hipMemcpyFromArray);
  const auto word_short = [](size_t& bytes) { bytes -= bytes > 4 ? 4 : 0; };
  before("one_word_short", argument<3>(word_short), api::hipMemcpyHtoA, api::hipMemcpyAtoH);
  before("one_word_short", argument<4>(word_short), api::hipMemcpyToArray, api::hipMemcpyFromArray);
}

}  // namespace faults
