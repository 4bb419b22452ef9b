// SPDX-License-Identifier: MIT
// The name and description of each error code.
#include "core/api.h"

using namespace hip_cpu;

namespace {

struct ErrorText {
  hipError_t code;
  const char* name;
  const char* description;
};

#define ROW(code, description) \
  { code, #code, description }
constexpr ErrorText kErrorTexts[] = {
    ROW(hipSuccess, "no error"),
    ROW(hipErrorInvalidValue, "invalid argument"),
    ROW(hipErrorOutOfMemory, "out of memory"),
    ROW(hipErrorNotInitialized, "initialization error"),
    ROW(hipErrorDeinitialized, "the runtime is shutting down"),
    ROW(hipErrorProfilerDisabled, "profiler disabled"),
    ROW(hipErrorProfilerNotInitialized, "profiler not initialized"),
    ROW(hipErrorProfilerAlreadyStarted, "profiler already started"),
    ROW(hipErrorProfilerAlreadyStopped, "profiler already stopped"),
    ROW(hipErrorInvalidConfiguration, "invalid configuration argument"),
    ROW(hipErrorInvalidPitchValue, "invalid pitch argument"),
    ROW(hipErrorInvalidSymbol, "invalid device symbol"),
    ROW(hipErrorInvalidDevicePointer, "invalid device pointer"),
    ROW(hipErrorInvalidMemcpyDirection, "invalid copy direction for memcpy"),
    ROW(hipErrorInsufficientDriver, "the driver is older than the runtime"),
    ROW(hipErrorMissingConfiguration, "the launch has no configuration"),
    ROW(hipErrorPriorLaunchFailure, "an earlier launch failed"),
    ROW(hipErrorInvalidDeviceFunction, "invalid device function"),
    ROW(hipErrorNoDevice, "no device is visible"),
    ROW(hipErrorInvalidDevice, "invalid device ordinal"),
    ROW(hipErrorInvalidImage, "invalid code object"),
    ROW(hipErrorInvalidContext, "invalid device context"),
    ROW(hipErrorContextAlreadyCurrent, "context already current"),
    ROW(hipErrorMapFailed, "mapping failed"),
    ROW(hipErrorUnmapFailed, "unmapping failed"),
    ROW(hipErrorArrayIsMapped, "array is mapped"),
    ROW(hipErrorAlreadyMapped, "already mapped"),
    ROW(hipErrorNoBinaryForGpu, "no code object suits the device"),
    ROW(hipErrorAlreadyAcquired, "already acquired"),
    ROW(hipErrorNotMapped, "not mapped"),
    ROW(hipErrorNotMappedAsArray, "not mapped as array"),
    ROW(hipErrorNotMappedAsPointer, "not mapped as pointer"),
    ROW(hipErrorECCNotCorrectable, "uncorrectable ECC error"),
    ROW(hipErrorUnsupportedLimit, "the device does not support this limit"),
    ROW(hipErrorContextAlreadyInUse, "context already in use"),
    ROW(hipErrorPeerAccessUnsupported, "these devices cannot access each other"),
    ROW(hipErrorInvalidKernelFile, "invalid kernel file"),
    ROW(hipErrorInvalidGraphicsContext, "invalid graphics context"),
    ROW(hipErrorInvalidSource, "invalid source"),
    ROW(hipErrorFileNotFound, "file not found"),
    ROW(hipErrorSharedObjectSymbolNotFound, "shared object symbol not found"),
    ROW(hipErrorSharedObjectInitFailed, "shared object init failed"),
    ROW(hipErrorOperatingSystem, "an operating system call failed"),
    ROW(hipErrorInvalidHandle, "invalid resource handle"),
    ROW(hipErrorIllegalState, "the operation is not possible in the present state"),
    ROW(hipErrorNotFound, "named symbol not found"),
    ROW(hipErrorNotReady, "device not ready"),
    ROW(hipErrorIllegalAddress, "illegal memory access"),
    ROW(hipErrorLaunchOutOfResources, "the launch asks for too many resources"),
    ROW(hipErrorLaunchTimeOut, "the launch timed out"),
    ROW(hipErrorPeerAccessAlreadyEnabled, "peer access already enabled"),
    ROW(hipErrorPeerAccessNotEnabled, "peer access not enabled"),
    ROW(hipErrorSetOnActiveProcess, "the setting cannot change while the device is in use"),
    ROW(hipErrorContextIsDestroyed, "context is destroyed"),
    ROW(hipErrorAssert, "device-side assert triggered"),
    ROW(hipErrorHostMemoryAlreadyRegistered, "host memory already registered"),
    ROW(hipErrorHostMemoryNotRegistered, "host memory not registered"),
    ROW(hipErrorLaunchFailure, "unspecified launch failure"),
    ROW(hipErrorCooperativeLaunchTooLarge, "too many blocks in cooperative launch"),
    ROW(hipErrorNotSupported, "operation not supported"),
    ROW(hipErrorStreamCaptureUnsupported, "operation not permitted during stream capture"),
    ROW(hipErrorStreamCaptureInvalidated, "an earlier error invalidated the capture"),
    ROW(hipErrorStreamCaptureMerge, "the operation would merge two captures"),
    ROW(hipErrorStreamCaptureUnmatched, "the capture did not begin in this stream"),
    ROW(hipErrorStreamCaptureUnjoined, "a stream of the capture was not joined"),
    ROW(hipErrorStreamCaptureIsolation,
        "a captured stream cannot depend on work outside its capture"),
    ROW(hipErrorStreamCaptureImplicit, "the null stream would depend on a capturing stream"),
    ROW(hipErrorCapturedEvent, "the event was last recorded in a capture"),
    ROW(hipErrorStreamCaptureWrongThread, "the capture began in another thread"),
    ROW(hipErrorGraphExecUpdateFailure, "the executable graph cannot take this update"),
    ROW(hipErrorInvalidChannelDescriptor, "invalid channel descriptor"),
    ROW(hipErrorInvalidTexture, "invalid texture"),
    ROW(hipErrorUnknown, "unknown error"),
    ROW(hipErrorRuntimeMemory, "a runtime memory call failed"),
    ROW(hipErrorRuntimeOther, "a runtime call failed"),
};
#undef ROW

const ErrorText& text_of(hipError_t code) {
  for (const ErrorText& text : kErrorTexts) {
    if (text.code == code) return text;
  }
  return text_of(hipErrorUnknown);
}

const ErrorText& known_text_of(hipError_t code) {
  const ErrorText& text = text_of(code);
  require(text.code == code);
  return text;
}

}  // namespace

const char* hipGetErrorName(hipError_t error) { return text_of(error).name; }

const char* hipGetErrorString(hipError_t error) { return text_of(error).description; }

hipError_t hipDrvGetErrorName(hipError_t error, const char** name) {
  return api([&] { deref(name) = known_text_of(error).name; });
}

hipError_t hipDrvGetErrorString(hipError_t error, const char** text) {
  return api([&] { deref(text) = known_text_of(error).description; });
}
