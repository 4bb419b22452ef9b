// SPDX-License-Identifier: MIT
// The test_common.h that AMD's HIT tests expect, for trees that lack their own.
// Compiles as C++11, and its macros and variables as C. The macros need nothing linked.
#pragma once

// Legacy tests use all of these without including them.
#include <assert.h>
#include <limits.h>
#include <math.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>
#ifdef __cplusplus
#include <algorithm>
#include <atomic>
#include <chrono>
#include <cmath>
#include <iomanip>
#include <iostream>
#include <limits>
#include <sstream>
#include <string>
#include <thread>
#include <type_traits>
#include <typeinfo>

#include "../test_common.h"
#else
#include <hip/hip_runtime_api.h>

#include "../verdict.h"
#endif

#include "hiptest/macros.h"

// The standard flags, which HipTest::parseStandardArguments sets.
extern int p_tests;
extern size_t N;
extern unsigned threadsPerBlock;
extern unsigned blocksPerCU;
extern int p_gpuDevice;
extern char memsetval;
extern int iterations;
extern short memsetD16val;
extern int memsetD32val;
extern char memsetD8val;
extern unsigned p_verbose;
extern int debug_test;
extern int textureFilterMode;

extern const char* PATH_SEPERATOR_STR;
extern const char* HIP_VISIBLE_DEVICES_STR;
extern const char* CUDA_VISIBLE_DEVICES_STR;
extern const char* NULL_DEVICE;

// Tests ask this before they give up, and claim a pass if the answer is no.
static inline bool hip_skip_tests_enabled(void) { return true; }
static inline int hip_skip_retcode(void) { return HIP_SKIP_RETURN_CODE; }

#ifdef __cplusplus

// How many threads of `memPerThread` MiB the processors and memory open to this process can bear.
// At least one, unless `memPerThread` is 0.
size_t getHostThreadCount(size_t memPerThread = 200, size_t maxThreads = 0);
bool IsGfx11();

namespace HipTest {

// Moves the arguments that it does not know to argv[1] onwards, and returns their number plus one.
int parseStandardArguments(int argc, char* argv[], bool failOnUndefinedArg);
// Each returns 0, and leaves `output` alone, unless all of the text is a number that fits.
int parseInt(const char* str, int* output);
int parseUInt(const char* str, unsigned* output);
int parseSize(const char* str, size_t* output);

unsigned setNumBlocks(unsigned blocksPerCU, unsigned threadsPerBlock, size_t elements);
bool isImageSupported();

// Microseconds on a steady clock.
long long get_time();
// Milliseconds between two readings of get_time().
double elapsed_time(long long startTimeUs, long long stopTimeUs);

}  // namespace HipTest

#include "hiptest/arrays.h"
#include "hiptest/checks.h"
#include "hiptest/tags.h"
#if defined(__HIPCC__) || defined(__CUDACC__)
#include "hiptest/kernels.h"
#endif

#endif
