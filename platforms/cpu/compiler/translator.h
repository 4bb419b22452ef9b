// SPDX-License-Identifier: MIT
// Turns preprocessed HIP into C++ that calls the templates in <hip/kernel/stub.h> and its siblings.
#pragma once

#include "source.h"

namespace hipcc {

struct Translation {
  std::string text;
  // What the program needs, has not included, and would get from hipcc all the same.
  Names missing_headers;
  std::set<std::string> user_files;
};

// Throws a Refusal for what it cannot translate.
Translation translate(std::string_view preprocessed);

// Joins two preprocessings of one source, without and with __HIP_DEVICE_COMPILE__, for translate().
std::string with_device_branches(std::string_view host, std::string_view device);

Names implied_headers(const Source& source);

// The rewrites that make up a translation follow. `marker` is the position of the HIP keyword.

// `kernel<<<grid, block>>>(arguments)`, from its "<<".
void rewrite_launch(Source& source, size_t chevrons);

// A __global__ function. Gives the braces of its body and all between, or an empty range.
Range rewrite_kernel(Source& source, size_t marker);

// A __shared__ declaration. `kernel` is the body of the last kernel to begin, and `in_scope` holds
// the dynamic arrays already declared in this scope.
void rewrite_shared(Source& source, size_t marker, Range kernel, Names& in_scope);

// The device's `warpSize`, at `name`. Programs for HIP 6 and earlier may use it as a constant. Gives
// whether this one now holds only for warps of 64.
bool rewrite_warp_size(Source& source, size_t name);

// The names that later code is treated differently for using.
struct DeviceVariables {
  Names templates;
  Names volatiles;
};

// A __device__, __constant__ or __managed__ declaration at namespace scope. Gives its last token if
// it declares variables, and `marker` if it declares a function.
size_t register_variables(Source& source, size_t marker, DeviceVariables& variables);

// One of those keywords inside a device function, where a variable is one for all threads.
void rewrite_local_device_variable(Source& source, size_t marker);

// A use in host code of the variable template whose name is at `name`.
void register_variable_instance(Source& source, size_t name);

// The "{" of the function whose head holds `marker`, or the ";" that stands for it.
size_t function_body(const Source& source, size_t marker);

// The "[" of the lambda that the keyword at `marker` qualifies; `marker` if it is no lambda's.
size_t lambda_captures(const Source& source, size_t marker);

struct DeviceFunction {
  enum Kind { kKernel, kFunction, kLambda } kind;
  Names names;  // That a call may go by. None for a kernel, an operator or an unnamed lambda.
  Range scope;  // Where the variables that it uses may be declared.
  Range body;
};

// The function with this keyword and body, then the lambdas within it.
std::vector<DeviceFunction> functions_at(const Source& source, size_t marker, Range body);

// Lets a device function's threads take turns where it relies on their running at the same time.
void add_scheduling_points(Source& source, const DeviceFunction& function,
                           const Names& global_volatiles);

// Lets the runtime tell which lanes of a warp are at a warp function together.
void track_convergence(Source& source, std::vector<DeviceFunction> functions);

}  // namespace hipcc
