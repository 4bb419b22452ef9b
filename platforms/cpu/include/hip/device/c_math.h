// SPDX-License-Identifier: MIT
// The C library's maths and its C++ overloads, in the global namespace and in std.
#pragma once

// Most of the time that libstdc++'s <cmath> takes to compile goes to C++17's special functions,
// which kernels cannot call. Their include guard is borrowed until the program includes <cmath>.
#ifdef _GLIBCXX_BITS_SPECFUN_H
#include <math.h>
#else
#define _GLIBCXX_BITS_SPECFUN_H
#include <math.h>
#undef _GLIBCXX_BITS_SPECFUN_H
#endif
