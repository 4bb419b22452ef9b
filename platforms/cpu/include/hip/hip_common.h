// SPDX-License-Identifier: MIT
// The platform's macro, and what lets one declaration serve both C and C++.
#pragma once

#include <stddef.h>
#include <stdint.h>

#ifndef __HIP_PLATFORM_CPU__
#define __HIP_PLATFORM_CPU__ 1
#endif

#define HIP_PUBLIC_API __attribute__((visibility("default")))

// HIP_CPU_API marks a C function that the library exports.
#ifdef __cplusplus
#define HIP_CPU_API extern "C" HIP_PUBLIC_API
#define HIP_CPU_DEFAULT(value) = value
#else
#define HIP_CPU_API HIP_PUBLIC_API
#define HIP_CPU_DEFAULT(value)
#endif

// As on AMD, ignoring a call's result draws a warning from C++17 on.
#if defined(__cplusplus) && __cplusplus >= 201703L
#define HIP_CPU_NODISCARD [[nodiscard]]
#else
#define HIP_CPU_NODISCARD
#endif
