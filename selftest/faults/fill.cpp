// SPDX-License-Identifier: MIT
// Fills of linear and pitched memory.
#include "fault.h"

namespace faults {

FAULTS(linear_fills) {
  const auto wrong_count = [](const char* fault, void (*edit)(size_t&)) {
    before(fault, argument<2>(edit), api::hipMemset, api::hipMemsetAsync, api::hipMemsetD8,
           api::hipMemsetD8Async, api::hipMemsetD16, api::hipMemsetD16Async, api::hipMemsetD32,
           api::hipMemsetD32Async);
  };
  wrong_count("one_element_long", one_more);
  wrong_count("drops_odd_tail", [](size_t& count) { count -= count > 4 ? count % 4 : 0; });
  wrong_count("empty_fills_an_element", [](size_t& count) { count += count == 0 ? 1 : 0; });
  wrong_count("skips_single_element", [](size_t& count) { count -= count == 1 ? 1 : 0; });
  wrong_count("short_above_a_million", [](size_t& count) { count -= count > 1000000 ? 1 : 0; });

  before(
      "unaligned_start_loses_last_byte",
      [](void* dst, auto&, size_t& bytes, auto&...) {
        if (reinterpret_cast<uintptr_t>(dst) % 8 != 0) one_less(bytes);
      },
      api::hipMemset, api::hipMemsetAsync, api::hipMemsetD8, api::hipMemsetD8Async);
  before("value_loses_top_bit", argument<1>([](auto& value) { value &= 0x7f; }), api::hipMemset,
         api::hipMemsetAsync, api::hipMemsetD8, api::hipMemsetD8Async);
  before(
      "skips_zero_value",
      [](auto&, int value, size_t& count, auto&...) { count = value == 0 ? 0 : count; },
      api::hipMemset, api::hipMemsetAsync, api::hipMemsetD32);
  before("repeats_low_byte", argument<1>([](auto& value) { value = (value & 0xff) * 0x01010101U; }),
         api::hipMemsetD16, api::hipMemsetD16Async, api::hipMemsetD32, api::hipMemsetD32Async);
}

FAULTS(pitched_fills) {
  const auto rectangle = [](const char* fault, auto edit) {
    before(fault, edit, api::hipMemset2D, api::hipMemset2DAsync);
  };
  rectangle("ignores_pitch", [](auto&... all) { nth<1>(all...) = nth<3>(all...); });
  rectangle("fills_padding", [](auto&... all) { nth<3>(all...) = nth<1>(all...); });
  rectangle("drops_last_row", argument<4>(one_less));
  rectangle("one_row_long", argument<4>(one_more));
  rectangle("rows_drop_odd_tail", argument<3>([](size_t& width) { width -= width % 4; }));

  const auto box = [](const char* fault, void (*edit)(hipPitchedPtr&, hipExtent&)) {
    before(
        fault, [edit](auto& dst, auto&, auto& extent, auto&...) { edit(dst, extent); },
        api::hipMemset3D, api::hipMemset3DAsync);
  };
  box("fills_padding", [](hipPitchedPtr& dst, hipExtent& extent) { extent.width = dst.pitch; });
  box("xsize_taken_for_pitch", [](hipPitchedPtr& dst, hipExtent&) { dst.pitch = dst.xsize; });
  box("rows_one_byte_short", [](hipPitchedPtr&, hipExtent& extent) { one_less(extent.width); });
  box("drops_last_slice", [](hipPitchedPtr&, hipExtent& extent) { one_less(extent.depth); });
  box("slice_height_from_extent",
      [](hipPitchedPtr& dst, hipExtent& extent) { dst.ysize = extent.height; });
}

}  // namespace faults
