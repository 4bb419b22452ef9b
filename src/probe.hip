// SPDX-License-Identifier: MIT
// Shows the driver that device 0 can run a kernel, and describes it in probe.KEY=VALUE lines.
// With --hold it then keeps the device open until its input ends.
#include <dlfcn.h>
#include <hip/hip_runtime.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define PROBE(call) require_success((call), #call)

namespace {

constexpr int kMark = 0x5EED;

__global__ void write_mark(int* out) { *out = kMark; }

void require_success(hipError_t status, const char* call) {
  if (status == hipSuccess) return;
  printf("probe.error=%s from %s\n", hipGetErrorName(status), call);
  exit(EXIT_FAILURE);
}

bool has(hipDeviceAttribute_t attribute) {
  int value = 0;
  return hipDeviceGetAttribute(&value, attribute, 0) == hipSuccess && value != 0;
}

// These lines come first, since they help most when there is no device.
void describe_runtime() {
#ifdef __HIP_PLATFORM_NVIDIA__
  void* const function = dlsym(dlopen("libcuda.so.1", RTLD_LAZY), "cuInit");
#else
  void* const function = dlsym(RTLD_DEFAULT, "hipGetDeviceCount");
#endif
  Dl_info library;
  if (function != nullptr && dladdr(function, &library) != 0) {
    printf("probe.library=%s\n", library.dli_fname);
  }
  printf("probe.header_version=%d\n", HIP_VERSION);
  int version = 0;
  if (hipRuntimeGetVersion(&version) == hipSuccess) printf("probe.runtime_version=%d\n", version);
  if (hipDriverGetVersion(&version) == hipSuccess) printf("probe.driver_version=%d\n", version);
  fflush(stdout);
}

void describe_device(const hipDeviceProp_t& properties) {
  printf("probe.name=%s\n", properties.name);
#ifdef __HIP_PLATFORM_NVIDIA__
  printf("probe.architecture=sm_%d%d\n", properties.major, properties.minor);
#else
  printf("probe.architecture=%s\n", properties.gcnArchName);
#endif
  printf("probe.memory=%zu\n", properties.totalGlobalMem);
  printf("probe.shareable=%d\n", properties.computeMode == hipComputeModeDefault);
  fflush(stdout);  // the wrong architecture may abort the launch
}

void run_kernel() {
  int *d_mark = nullptr, mark = 0;
  PROBE(hipMalloc(&d_mark, sizeof mark));
  hipLaunchKernelGGL(write_mark, dim3(1), dim3(1), 0, nullptr, d_mark);
  PROBE(hipGetLastError());
  PROBE(hipMemcpy(&mark, d_mark, sizeof mark, hipMemcpyDeviceToHost));
  PROBE(hipFree(d_mark));
  if (mark == kMark) return;
  puts("probe.error=a kernel's result did not arrive");
  exit(EXIT_FAILURE);
}

void list_features(const hipDeviceProp_t& properties, int count) {
  int peer = 0;
  if (count > 1) PROBE(hipDeviceCanAccessPeer(&peer, 0, 1));
#ifdef __HIP_PLATFORM_NVIDIA__
  const bool images = true;
#else
  const bool images = has(hipDeviceAttributeImageSupport);
#endif
  const struct {
    const char* name;
    bool present;
  } features[] = {{"cooperative_launch", has(hipDeviceAttributeCooperativeLaunch)},
                  {"concurrent_managed_access", has(hipDeviceAttributeConcurrentManagedAccess)},
                  {"images", images},
                  {"managed_memory", has(hipDeviceAttributeManagedMemory)},
                  {"memory_pools", has(hipDeviceAttributeMemoryPoolsSupported)},
                  {"multi_device", count > 1},
                  {"peer_access", peer != 0}};
  printf("probe.features=warp%d", properties.warpSize);
  for (const auto& feature : features) {
    if (feature.present) printf(" %s", feature.name);
  }
  putchar('\n');
}

}  // namespace

int main(int argc, char** argv) {
  describe_runtime();
  int count = 0;
  PROBE(hipGetDeviceCount(&count));
  printf("probe.devices=%d\n", count);
  hipDeviceProp_t properties;
  PROBE(hipGetDeviceProperties(&properties, 0));
  describe_device(properties);
  run_kernel();
  list_features(properties, count);
  if (argc > 1 && strcmp(argv[1], "--hold") == 0) {
    while (getchar() != EOF) continue;
  }
  return EXIT_SUCCESS;
}
