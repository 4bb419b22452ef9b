// SPDX-License-Identifier: MIT
// The array helpers and kernels, with several tests from one program.

/* HIT_START
 * BUILD: %t %s ../../test_common.cpp HIPCC_OPTIONS -DEVERYWHERE CLANG_OPTIONS -DWITH_CLANG NVCC_OPTIONS --std=c++11 -DWITH_NVCC -gencode arch=compute_35,code=sm_35 HCC_OPTIONS -DWITH_HCC LINK_OPTIONS -lpthread
 * // Sizes are small, to suit any device.
 * TEST: %t -N 3K --tests 0x1
 * TEST:  %t  --N 10007 --tests 0x2
 * TEST_NAMED: %t vectorAdd-count -N 64K -t 0x4 --iterations 3
 * RUN: %t -N 1 --tests 0x1 EXCLUDE_HIP_PLATFORM
 * RUN_NAMED: %t vectorAdd-tags -N 1M --tests 0x8
 * TEST_NAMED: %t vectorAdd-amd -N 5 EXCLUDE_HIP_PLATFORM nvcc
 * TEST_NAMED: %t vectorAdd-cuda -N 5 EXCLUDE_HIP_RUNTIME rocclr EXCLUDE_HIP_COMPILER clang
 * TEST_NAMED: %t vectorAdd-shared -N 5 EXCLUDE_HIP_LIB_TYPE static
 * TEST_NAMED: %t vectorAdd-never EXCLUDE_HIP_PLATFORM all
 * XXTEST_NAMED: %t vectorAdd-off
 * HIT_END
 */

#include "test_common.h"

#if !defined(EVERYWHERE) || defined(WITH_HCC) || defined(WITH_CLANG) == defined(WITH_NVCC)
#error "the options did not reach the right platforms"
#endif

template <typename T, typename Host, typename Copy>
void add(bool reverse) {
  T *A_d, *B_d, *C_d, *A_h, *B_h, *C_h;
  HipTest::initArrays(&A_d, &B_d, &C_d, &A_h, &B_h, &C_h, N, Host::isPinned);
  printf("%s, %s, %s\n", TYPENAME(T), Host::str(), Copy::str());
  HipTest::MemTraits<Copy>::Copy(A_d, A_h, N * sizeof(T), hipMemcpyHostToDevice, nullptr);
  HipTest::MemTraits<Copy>::Copy(B_d, B_h, N * sizeof(T), hipMemcpyHostToDevice, nullptr);
  const unsigned blocks = HipTest::setNumBlocks(blocksPerCU, threadsPerBlock, N);
  if (reverse) {
    hipLaunchKernelGGL(HipTest::vectorADDReverse, dim3(blocks), dim3(threadsPerBlock), 0, 0,
                       static_cast<const T*>(A_d), static_cast<const T*>(B_d), C_d, N);
  } else {
    hipLaunchKernelGGL(HipTest::vectorADD, dim3(blocks), dim3(threadsPerBlock), 0, 0,
                       static_cast<const T*>(A_d), static_cast<const T*>(B_d), C_d, N);
  }
  HipTest::checkVectorADD(A_h, B_h, C_h, N, /*expectMatch=*/false);
  HIPCHECK(hipMemcpy(C_h, C_d, N * sizeof(T), hipMemcpyDeviceToHost))
  HipTest::checkVectorADD(A_h, B_h, C_h, N);
  HipTest::freeArrays(A_d, B_d, C_d, A_h, B_h, C_h, Host::isPinned);
}

void count_and_fill() {
  int *A_d, *B_d, *C_d, *A_h, *B_h, *C_h;
  HipTest::initArrays(&A_d, &B_d, &C_d, &A_h, &B_h, &C_h, N);
  const dim3 grid(3), block(threadsPerBlock);
  const auto elements = static_cast<int64_t>(N);
  hipLaunchKernelGGL(HipTest::memsetReverse, grid, block, 0, 0, A_d, 7, elements);
  hipLaunchKernelGGL(HipTest::addCount, grid, block, 0, 0, static_cast<const int*>(A_d), B_d, N,
                     iterations);
  hipLaunchKernelGGL(HipTest::addCountReverse, grid, block, 0, 0, static_cast<const int*>(B_d), C_d,
                     elements, iterations);
  HIPCHECK(hipMemcpy(C_h, C_d, N * sizeof(int), hipMemcpyDeviceToHost));
  std::fill_n(A_h, N, 7 + 2 * iterations);
  HipTest::checkArray(A_h, C_h, N, 1);
  HipTest::freeArrays(A_d, B_d, C_d, A_h, B_h, C_h, false);
}

int main(int argc, char* argv[]) {
  HipTest::parseStandardArguments(argc, argv, true);
  HIPCHECK(hipSetDevice(p_gpuDevice));
  if (p_tests & 0x1) add<float, HipTest::Unpinned, HipTest::Memcpy>(false);
  if (p_tests & 0x2) add<char, HipTest::Unpinned, HipTest::Memcpy>(true);
  if (p_tests & 0x4) count_and_fill();
  if (p_tests & 0x8) add<double, HipTest::Pinned, HipTest::MemcpyAsync>(false);
  passed();
}
