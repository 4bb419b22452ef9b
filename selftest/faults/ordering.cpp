// SPDX-License-Identifier: MIT
// Work that leaves its stream, waits that end too soon, and calls that wait when they should not.
#include "fault.h"

namespace faults {

namespace {

// A stream that nothing else is ordered with.
hipStream_t stray_stream() {
  hipStream_t stream = nullptr;
  (void)hipStreamCreateWithFlags(&stream, hipStreamNonBlocking);
  return stream;
}

void finish(hipStream_t stray) {
  (void)hipStreamSynchronize(stray);
  (void)hipStreamDestroy(stray);
}

// Captured work is spared, so that only a check of ordering can catch these faults.
bool is_captured(hipStream_t stream) {
  hipStreamCaptureStatus status = hipStreamCaptureStatusNone;
  (void)hipStreamIsCapturing(stream, &status);
  return status != hipStreamCaptureStatusNone;
}

constexpr auto overtakes_stream = [](auto& real, auto... arguments) {
  hipStream_t& stream = first_of_type<hipStream_t>(arguments...);
  if (is_captured(stream)) return real(arguments...);
  stream = stray_stream();
  const hipError_t status = real(arguments...);
  finish(stream);
  return status;
};

constexpr auto to_null_stream = [](hipStream_t& stream) {
  if (!is_captured(stream)) stream = nullptr;
};

}  // namespace

FAULTS(stream_order) {
  const auto ignore_stream = [](auto&... functions) {
    instead("overtakes_stream_order", overtakes_stream, functions...);
    before("uses_null_stream_order", argument<hipStream_t>(to_null_stream), functions...);
  };
  ignore_stream(api::hipMemcpyAsync, api::hipMemcpyWithStream, api::hipMemcpyHtoDAsync,
                api::hipMemcpyDtoHAsync, api::hipMemcpyDtoDAsync, api::hipMemcpyPeerAsync,
                api::hipMemcpyToSymbolAsync, api::hipMemcpyFromSymbolAsync, api::hipMemcpy2DAsync,
                api::hipMemcpyParam2DAsync, api::hipMemcpy3DAsync, api::hipDrvMemcpy3DAsync,
                api::hipMemcpy2DToArrayAsync, api::hipMemcpy2DFromArrayAsync);
  ignore_stream(api::hipMemsetAsync, api::hipMemsetD8Async, api::hipMemsetD16Async,
                api::hipMemsetD32Async, api::hipMemset2DAsync, api::hipMemset3DAsync);
  ignore_stream(api::hipEventRecord, api::hipStreamWriteValue32, api::hipStreamWriteValue64,
                api::hipFreeAsync, api::hipGraphLaunch, api::hipModuleLaunchKernel,
                api::hipLaunchCooperativeKernel, api::hipModuleLaunchCooperativeKernel,
                api::hipLaunchHostFunc, api::hipStreamAddCallback);
  before("uses_null_stream_order", argument<hipStream_t>(to_null_stream), api::hipLaunchKernel,
         api::hipStreamWaitEvent, api::hipStreamWaitValue32, api::hipStreamWaitValue64,
         api::hipStreamSynchronize, api::hipStreamQuery);
  instead(
      "escapes_capture",
      [](auto& real, auto... arguments) {
        hipStream_t& stream = first_of_type<hipStream_t>(arguments...);
        if (is_captured(stream)) stream = stray_stream();
        return real(arguments...);
      },
      api::hipMemcpyAsync, api::hipMemsetAsync, api::hipLaunchKernel, api::hipMemcpy2DAsync,
      api::hipMemset2DAsync, api::hipLaunchHostFunc, api::hipMemcpy3DAsync, api::hipMemcpyHtoDAsync,
      api::hipMemcpyDtoHAsync, api::hipMemcpyDtoDAsync, api::hipMemcpyToSymbolAsync,
      api::hipMemcpyFromSymbolAsync, api::hipMemsetD32Async, api::hipMemset3DAsync,
      api::hipModuleLaunchKernel);
}

FAULTS(blocking_calls) {
  const auto as_async = [](auto& blocking, auto& async) {
    instead(
        "overtakes_null_stream_order",
        [&async](auto&, auto... arguments) {
          const auto stray = stray_stream();
          const hipError_t status = async(arguments..., stray);
          finish(stray);
          return status;
        },
        blocking);
  };
  as_async(api::hipMemcpy, api::hipMemcpyAsync);
  as_async(api::hipMemcpyHtoD, api::hipMemcpyHtoDAsync);
  as_async(api::hipMemcpyDtoH, api::hipMemcpyDtoHAsync);
  as_async(api::hipMemcpyDtoD, api::hipMemcpyDtoDAsync);
  as_async(api::hipMemcpy2D, api::hipMemcpy2DAsync);
  as_async(api::hipMemcpy3D, api::hipMemcpy3DAsync);
  as_async(api::hipMemcpyToSymbol, api::hipMemcpyToSymbolAsync);
  as_async(api::hipMemcpyFromSymbol, api::hipMemcpyFromSymbolAsync);
  as_async(api::hipMemcpyParam2D, api::hipMemcpyParam2DAsync);
  as_async(api::hipMemcpyPeer, api::hipMemcpyPeerAsync);
  as_async(api::hipMemsetD32, api::hipMemsetD32Async);
  as_async(api::hipMemset3D, api::hipMemset3DAsync);
  as_async(api::hipMemset, api::hipMemsetAsync);
  as_async(api::hipMemset2D, api::hipMemset2DAsync);

  instead(
      "download_does_not_wait",
      [](auto&, auto... arguments) { return hipMemcpyAsync(arguments...); }, api::hipMemcpy,
      api::hipMemcpyWithStream);
  instead(
      "download_does_not_wait",
      [](auto&, auto... arguments) { return hipMemcpyDtoHAsync(arguments..., nullptr); },
      api::hipMemcpyDtoH);
  instead(
      "waits_for_null_stream_only", [](auto&) { return hipStreamSynchronize(nullptr); },
      api::hipDeviceSynchronize);
  instead(
      "waits_for_whole_device", [](auto&, auto) { return hipDeviceSynchronize(); },
      api::hipStreamSynchronize, api::hipEventSynchronize);
  instead(
      "null_stream_does_not_wait",
      [](auto& real, hipStream_t stream) { return stream ? real(stream) : hipSuccess; },
      api::hipStreamSynchronize, api::hipStreamQuery);

  after("blocks_host_in_async_order", argument<hipStream_t>([](hipStream_t stream) {
          if (!is_captured(stream)) (void)hipStreamSynchronize(stream);
        }),
        api::hipMemcpyAsync, api::hipMemcpyHtoDAsync, api::hipMemsetAsync, api::hipEventRecord,
        api::hipStreamWaitEvent, api::hipGraphLaunch, api::hipLaunchHostFunc, api::hipFreeAsync);
}

}  // namespace faults
