// SPDX-License-Identifier: MIT
// Errors that are hidden, misnamed or forgotten.
#include "fault.h"

namespace faults {

namespace {

// Reports `reported` where the runtime gives `struck`.
template <class... Functions>
void misreport(const char* fault, hipError_t struck, hipError_t reported, Functions&... functions) {
  const auto body = [=](auto& real, auto... arguments) {
    const hipError_t status = real(arguments...);
    if (status == struck && reported == hipSuccess) (void)hipGetLastError();
    return status == struck ? reported : status;
  };
  instead(fault, body, functions...);
}

}  // namespace

FAULTS(hidden_errors) {
  const auto hide = [](auto& real, auto... arguments) {
    const hipError_t status = real(arguments...);
    if (status == hipSuccess || status == hipErrorNotReady) return status;
    (void)hipGetLastError();
    return hipSuccess;
  };
  instead("accepts_invalid_arguments", hide, api::hipMalloc, api::hipFree, api::hipHostMalloc,
          api::hipHostFree, api::hipHostRegister, api::hipHostUnregister, api::hipMallocManaged,
          api::hipMemcpy, api::hipMemcpyAsync, api::hipMemcpy2D, api::hipMemcpy3D, api::hipMemset,
          api::hipMemsetAsync, api::hipMemcpyToSymbol, api::hipMemcpyFromSymbol,
          api::hipMemcpyToSymbolAsync, api::hipMemcpyFromSymbolAsync, api::hipGetSymbolAddress);
  instead("accepts_bad_arguments", hide, api::hipSetDevice, api::hipGetDeviceProperties,
          api::hipDeviceGetAttribute, api::hipDeviceEnablePeerAccess,
          api::hipDeviceDisablePeerAccess, api::hipStreamCreateWithFlags,
          api::hipEventCreateWithFlags, api::hipEventRecord, api::hipEventElapsedTime,
          api::hipStreamWaitEvent, api::hipLaunchKernel, api::hipLaunchCooperativeKernel,
          api::hipModuleLoad, api::hipModuleGetFunction, api::hipModuleGetGlobal,
          api::hipModuleLaunchKernel, api::hipStreamBeginCapture, api::hipStreamEndCapture,
          api::hipGraphAddDependencies, api::hipGraphRemoveDependencies, api::hipGraphInstantiate,
          api::hipGraphLaunch, api::hipGraphExecUpdate, api::hipGraphNodeFindInClone);
  instead("accepts_invalid_arguments", hide, api::hipMemcpy2DAsync, api::hipMemset2D,
          api::hipMemcpyPeer, api::hipMemcpy2DToArray, api::hipMallocPitch, api::hipMallocArray,
          api::hipMallocAsync, api::hipHostGetDevicePointer, api::hipHostGetFlags,
          api::hipMemGetAddressRange, api::hipMemAdvise, api::hipMemPrefetchAsync,
          api::hipMemPoolDestroy, api::hipMemPoolCreate, api::hipGetSymbolSize);
  instead("accepts_bad_arguments", hide, api::hipGetDeviceCount, api::hipGetDevice,
          api::hipDeviceGet, api::hipDeviceCanAccessPeer, api::hipDeviceGetLimit,
          api::hipStreamCreate, api::hipStreamAddCallback, api::hipEventCreate,
          api::hipEventDestroy, api::hipEventSynchronize, api::hipFuncGetAttributes,
          api::hipModuleLoadData, api::hipGraphAddKernelNode, api::hipGraphAddMemsetNode,
          api::hipGraphAddMemcpyNode1D, api::hipGraphAddMemcpyNodeToSymbol);
}

FAULTS(wrong_errors) {
  misreport("out_of_memory_as_invalid_value", hipErrorOutOfMemory, hipErrorInvalidValue,
            api::hipMalloc, api::hipMallocAsync);
  misreport("bad_ordinal_as_invalid_value", hipErrorInvalidDevice, hipErrorInvalidValue,
            api::hipSetDevice);
  misreport("invalid_value_as_unknown", hipErrorInvalidValue, hipErrorUnknown, api::hipMemcpy,
            api::hipMemset, api::hipFree, api::hipMalloc, api::hipEventCreateWithFlags,
            api::hipGraphCreate, api::hipMemcpyToSymbol);
  misreport("not_ready_as_success", hipErrorNotReady, hipSuccess, api::hipEventElapsedTime);
  misreport("not_ready_as_unknown", hipErrorNotReady, hipErrorUnknown, api::hipStreamQuery,
            api::hipEventQuery);
  misreport("never_ready", hipSuccess, hipErrorNotReady, api::hipStreamQuery, api::hipEventQuery);
  misreport("enabled_twice_as_success", hipErrorPeerAccessAlreadyEnabled, hipSuccess,
            api::hipDeviceEnablePeerAccess);
  misreport("not_found_as_unknown", hipErrorNotFound, hipErrorUnknown, api::hipModuleGetFunction);
}

FAULTS(last_error) {
  instead(
      "last_error_not_cleared", [](auto&) { return hipPeekAtLastError(); }, api::hipGetLastError);
  instead(
      "last_error_cleared", [](auto&) { return hipGetLastError(); }, api::hipPeekAtLastError);
  after(
      "erases_last_error", [](auto&...) { (void)hipGetLastError(); }, api::hipDeviceSynchronize,
      api::hipMalloc);
  instead(
      "does_not_set_last_error",
      [](auto& real, auto... arguments) {
        const hipError_t status = real(arguments...);
        if (status != hipSuccess) (void)hipGetLastError();
        return status;
      },
      api::hipSetDevice, api::hipMalloc, api::hipLaunchKernel, api::hipMemcpy);
  instead(
      "error_names_lack_later_codes",
      [](auto& real, hipError_t error, auto... rest) {
        return real(error > hipErrorNotReady ? hipErrorUnknown : error, rest...);
      },
      api::hipGetErrorName, api::hipGetErrorString, api::hipDrvGetErrorName,
      api::hipDrvGetErrorString);
}

}  // namespace faults
