// SPDX-License-Identifier: MIT
// hipcc-cpu puts this before a program that leaves out a header which hipcc would have supplied.
#pragma once
#pragma GCC system_header

#ifdef HIP_CPU_IMPLIES_hip_runtime
#include <hip/hip_runtime.h>
#endif
#ifdef HIP_CPU_IMPLIES_algorithm
#include <algorithm>
#endif
#ifdef HIP_CPU_IMPLIES_array
#include <array>
#endif
#ifdef HIP_CPU_IMPLIES_chrono
#include <chrono>
#endif
#ifdef HIP_CPU_IMPLIES_limits
#include <limits>
#endif
#ifdef HIP_CPU_IMPLIES_memory
#include <memory>
#endif
#ifdef HIP_CPU_IMPLIES_stdexcept
#include <stdexcept>
#endif
#ifdef HIP_CPU_IMPLIES_string
#include <string>
#endif
#ifdef HIP_CPU_IMPLIES_thread
#include <thread>
#endif
#ifdef HIP_CPU_IMPLIES_tuple
#include <tuple>
#endif
