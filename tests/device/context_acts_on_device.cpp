// SPDX-License-Identifier: MIT
// The primary context's calls wait for its device, and change that device's settings.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp
 * TEST: %t
 * REQUIRES: cpu -- AMD does not implement these calls, and NVIDIA's take CUDA's own types
 * HIT_END
 */

#include "stream_helpers.h"
#include "stream_hold.h"
#include "test_common.h"

using namespace hiplit;

int main(int argc, char** argv) {
  const Options options = init(argc, argv);
  const Stream stream;
  StreamHold hold(stream);
  hold.release_soon();
  HIPCHECK(hipCtxSynchronize());
  HIPASSERT(hold.released());

  hipFuncCache_t cache = hipFuncCachePreferNone;
  HIPCHECK(hipCtxSetCacheConfig(hipFuncCachePreferL1));
  HIPCHECK(hipCtxGetCacheConfig(&cache));
  HIPASSERT_EQ(cache, hipFuncCachePreferL1);

  hipSharedMemConfig banks = hipSharedMemBankSizeDefault;
  HIPCHECK(hipCtxSetSharedMemConfig(hipSharedMemBankSizeEightByte));
  HIPCHECK(hipCtxGetSharedMemConfig(&banks));
  HIPASSERT_EQ(banks, hipSharedMemBankSizeEightByte);
  HIPCHECK(hipDeviceSetSharedMemConfig(hipSharedMemBankSizeFourByte));
  HIPCHECK(hipCtxGetSharedMemConfig(&banks));
  HIPASSERT_EQ(banks, hipSharedMemBankSizeFourByte);

  const int peer = other_device(options.device);
  hipCtx_t peer_context = nullptr;
  HIPCHECK(hipDevicePrimaryCtxRetain(&peer_context, peer));
  HIPCHECK(hipCtxEnablePeerAccess(peer_context, 0));
  HIPCHECK_ERROR(hipDeviceEnablePeerAccess(peer, 0), hipErrorPeerAccessAlreadyEnabled);
  HIPCHECK(hipCtxDisablePeerAccess(peer_context));
  HIPCHECK_ERROR(hipDeviceDisablePeerAccess(peer), hipErrorPeerAccessNotEnabled);
  HIPCHECK(hipDevicePrimaryCtxRelease(peer));
  passed();
}
