// SPDX-License-Identifier: MIT
// Linear copies, and copies to and from symbols.
#include "fault.h"

namespace faults {

FAULTS(copy_lengths) {
  const auto wrong_length = [](const char* fault, auto edit) {
    before(fault, argument<2>(edit), api::hipMemcpy, api::hipMemcpyAsync, api::hipMemcpyWithStream,
           api::hipMemcpyHtoD, api::hipMemcpyHtoDAsync, api::hipMemcpyDtoH, api::hipMemcpyDtoHAsync,
           api::hipMemcpyDtoD, api::hipMemcpyDtoDAsync, api::hipMemcpyToSymbol,
           api::hipMemcpyToSymbolAsync, api::hipMemcpyFromSymbol, api::hipMemcpyFromSymbolAsync);
    before(fault, argument<4>(edit), api::hipMemcpyPeer, api::hipMemcpyPeerAsync);
  };
  using Edit = void (*)(size_t&);
  wrong_length("one_byte_long", Edit(one_more));
  wrong_length("drops_odd_tail", Edit([](size_t& bytes) { bytes -= bytes > 4 ? bytes % 4 : 0; }));
  wrong_length("short_above_1_mib", Edit([](size_t& bytes) { bytes -= bytes > 1 << 20 ? 1 : 0; }));

  before("short_above_16_mib", argument<2>([](size_t& bytes) { bytes -= bytes > 1 << 24 ? 1 : 0; }),
         api::hipMemcpy, api::hipMemcpyAsync);
  before("skips_single_byte", argument<2>([](size_t& bytes) { bytes -= bytes == 1 ? 1 : 0; }),
         api::hipMemcpy, api::hipMemcpyAsync, api::hipMemcpyHtoD, api::hipMemcpyDtoHAsync);
  before("empty_copies_a_byte", argument<2>([](size_t& bytes) { bytes += bytes == 0 ? 1 : 0; }),
         api::hipMemcpy, api::hipMemcpyAsync, api::hipMemcpyDtoD);

  const auto short_for = [](hipMemcpyKind struck) {
    return [struck](auto&, auto&, size_t& bytes, hipMemcpyKind kind, auto&...) {
      if (kind == struck) one_less(bytes);
    };
  };
  const auto short_direction = [&](const char* fault, hipMemcpyKind kind) {
    before(fault, short_for(kind), api::hipMemcpy, api::hipMemcpyAsync, api::hipMemcpyWithStream);
  };
  short_direction("upload_short", hipMemcpyHostToDevice);
  short_direction("download_short", hipMemcpyDeviceToHost);
  short_direction("device_to_device_short", hipMemcpyDeviceToDevice);
  short_direction("host_to_host_short", hipMemcpyHostToHost);
  short_direction("default_direction_short", hipMemcpyDefault);
}

// Runtimes choose their way of copying by the kinds of memory.
FAULTS(copy_paths) {
  const auto short_into = [](const char* fault, bool (*is_struck)(const hipPointerAttribute_t&)) {
    const auto edit = [is_struck](void* dst, auto&, size_t& bytes, auto&...) {
      hipPointerAttribute_t found = {};
      if (hipPointerGetAttributes(&found, dst) != hipSuccess) (void)hipGetLastError();
      if (is_struck(found)) one_less(bytes);
    };
    before(fault, edit, api::hipMemcpy, api::hipMemcpyAsync, api::hipMemset, api::hipMemsetAsync);
  };
  short_into("short_in_managed_memory", [](auto& found) { return found.isManaged != 0; });
  short_into("short_in_pinned_memory", [](auto& found) {
    return found.isManaged == 0 && found.hostPointer != nullptr && found.devicePointer != nullptr;
  });
  before("short_at_whole_pages",
         argument<2>([](size_t& bytes) { bytes -= bytes != 0 && bytes % 4096 == 0 ? 1 : 0; }),
         api::hipMemcpy, api::hipMemcpyAsync, api::hipMemcpyHtoDAsync, api::hipMemcpyDtoH,
         api::hipMemcpyDtoD, api::hipMemcpyFromSymbolAsync, api::hipMemset, api::hipMemsetD32Async);
}

FAULTS(copy_addresses) {
  const auto aligned_down = [](auto*& pointer) {
    const auto address = reinterpret_cast<uintptr_t>(pointer) & ~uintptr_t{3};
    pointer = reinterpret_cast<std::decay_t<decltype(pointer)>>(address);
  };
  before("unaligned_destination_rounded", argument<0>(aligned_down), api::hipMemcpy,
         api::hipMemcpyAsync, api::hipMemcpyHtoDAsync, api::hipMemcpyDtoD, api::hipMemcpyPeer);
  before("unaligned_source_rounded", argument<1>(aligned_down), api::hipMemcpy, api::hipMemcpyAsync,
         api::hipMemcpyDtoH, api::hipMemcpyDtoDAsync);

  // A staged copy that forgets to advance its source.
  instead(
      "repeats_first_chunk",
      [](auto& real, void* dst, auto src, size_t bytes, auto... rest) {
        constexpr size_t kChunk = 1 << 16;
        const hipError_t status = real(dst, src, bytes, rest...);
        if (status != hipSuccess || bytes < 2 * kChunk) return status;
        return real(static_cast<char*>(dst) + kChunk, src, kChunk, rest...);
      },
      api::hipMemcpy, api::hipMemcpyAsync, api::hipMemcpyHtoD, api::hipMemcpyHtoDAsync,
      api::hipMemcpyDtoHAsync, api::hipMemcpyFromSymbolAsync);
}

FAULTS(symbols) {
  const auto wrong_offset = [](const char* fault, void (*edit)(size_t&)) {
    before(fault, argument<3>(edit), api::hipMemcpyToSymbol, api::hipMemcpyToSymbolAsync,
           api::hipMemcpyFromSymbol, api::hipMemcpyFromSymbolAsync);
  };
  wrong_offset("ignores_offset", to_zero);
  wrong_offset("offset_rounded_to_words", [](size_t& offset) { offset -= offset % 4; });
  after("size_rounded_up", output<0>([](size_t& bytes) { bytes = (bytes + 7) / 8 * 8; }),
        api::hipGetSymbolSize);
  after("address_of_first_symbol", output<0>([](void*& address) {
          static void* const first = address;
          address = first;
        }),
        api::hipGetSymbolAddress);
}

}  // namespace faults
