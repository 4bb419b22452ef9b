// SPDX-License-Identifier: MIT
// The system's <err.h> declares a function that the legacy warn() macro would garble.
#pragma GCC system_header
#pragma push_macro("warn")
#undef warn
#include_next <err.h>
#pragma pop_macro("warn")
