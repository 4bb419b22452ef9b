// SPDX-License-Identifier: MIT
// hipModuleLaunchKernel passes on all six sides of the launch, the shared memory and the stream,
// and takes arguments either as pointers or packed in one buffer.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * BUILD_CMD: %t.code %hc --genco %S/kernels.cpp -o %T/%t.code
 * TEST: %t
 * HIT_END
 */

#include "../kernel/launch_checks.h"
#include "buffers.h"
#include "module_checks.h"
#include "test_common.h"

using namespace hiplit;

// Laid out as the kernel's parameters are: each at its natural alignment.
struct Arguments {
  char small;
  long long* data;
  short medium;
  long long large;
};

static void check_arguments(hipFunction_t reverse_and_add, bool packed) {
  describe("%s", packed ? "packed arguments" : "pointers to arguments");
  constexpr size_t kBlocks = 2 * 3 * 4, kThreads = 7 * 5 * 3;
  const auto input = generate(kBlocks * kThreads, [](long long i) { return i * i; });
  const Buffer<long long> d_data(Memory::device, input);

  Arguments values = {3, d_data.data(), -500, 1LL << 40};
  void* pointers[] = {&values.small, &values.data, &values.medium, &values.large};
  size_t size = sizeof values;
  void* extra[] = {HIP_LAUNCH_PARAM_BUFFER_POINTER, &values, HIP_LAUNCH_PARAM_BUFFER_SIZE, &size,
                   HIP_LAUNCH_PARAM_END};
  HIPCHECK(hipModuleLaunchKernel(reverse_and_add, 2, 3, 4, 7, 5, 3, kThreads * sizeof(long long),
                                 nullptr, packed ? nullptr : pointers, packed ? extra : nullptr));

  HIPASSERT_ARRAY(d_data, generate(input.size(), [&](size_t i) {
                    return input[i / kThreads * kThreads + kThreads - 1 - i % kThreads] + 3 - 1000 +
                           values.large;
                  }));
}

int main(int argc, char** argv) {
  init(argc, argv);

  hipModule_t module = nullptr;
  HIPCHECK(hipModuleLoad(&module, code_object_path(argv[0])));
  hipFunction_t reverse_and_add = nullptr, report_shape = nullptr, increment = nullptr;
  HIPCHECK(hipModuleGetFunction(&reverse_and_add, module, "reverse_and_add"));
  HIPCHECK(hipModuleGetFunction(&report_shape, module, "report_shape"));
  HIPCHECK(hipModuleGetFunction(&increment, module, "increment"));

  check_arguments(reverse_and_add, false);
  check_arguments(reverse_and_add, true);

  describe("the shape");
  const Buffer<unsigned> d_shape(Memory::device, 1);
  unsigned* shape = d_shape.data();
  void* arguments[] = {&shape};
  HIPCHECK(hipModuleLaunchKernel(report_shape, 2, 3, 4, 7, 6, 5, 0, nullptr, arguments, nullptr));
  const unsigned too_many = device_attribute(hipDeviceAttributeMaxThreadsPerBlock) + 1;
  HIPCHECK_FAILS(
      hipModuleLaunchKernel(report_shape, 1, 1, 1, too_many, 1, 1, 0, nullptr, arguments, nullptr));
  HIPCHECK_FAILS(
      hipModuleLaunchKernel(report_shape, 0, 1, 1, 1, 1, 1, 0, nullptr, arguments, nullptr));
  HIPCHECK_FAILS(hipModuleLaunchKernel(report_shape, 1, 1, 1, 1, 1, 1, too_much_shared_memory(),
                                       nullptr, arguments, nullptr));
  HIPASSERT_EQ(d_shape.read()[0], 234765);

  describe("the stream");
  check_stream_order([&](hipStream_t stream, int* d_counter) {
    void* counter[] = {&d_counter};
    HIPCHECK(hipModuleLaunchKernel(increment, 1, 1, 1, 1, 1, 1, 0, stream, counter, nullptr));
  });

  HIPCHECK(hipModuleUnload(module));
  passed();
}
