// SPDX-License-Identifier: MIT
// HIP's host interface on the CPU platform. It compiles as C, and as C++ without the translator.
#pragma once

#include <limits.h>
#include <string.h>

#include <hip/api/array.h>
#include <hip/api/capture.h>
#include <hip/api/context.h>
#include <hip/api/copy.h>
#include <hip/api/device.h>
#include <hip/api/error.h>
#include <hip/api/event.h>
#include <hip/api/fill.h>
#include <hip/api/graph.h>
#include <hip/api/graph_nodes.h>
#include <hip/api/launch.h>
#include <hip/api/managed.h>
#include <hip/api/memory.h>
#include <hip/api/module.h>
#include <hip/api/pool.h>
#include <hip/api/stream.h>
#include <hip/api/symbol.h>
#include <hip/api/texture.h>
#include <hip/api/virtual_memory.h>
#include <hip/channel_descriptor.h>
#include <hip/hip_vector_types.h>
#include <hip/hip_version.h>
#include <hip/kernel/qualifiers.h>
