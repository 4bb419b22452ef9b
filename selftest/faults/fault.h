// SPDX-License-Identifier: MIT
// How a fault is stated: a name, what goes wrong, and the functions that it may strike.
//
//   before("one_byte_short", argument<2>([](size_t& bytes) { --bytes; }), api::hipMemcpy);
//
// Each function makes a fault of its own, such as hipMemcpy.one_byte_short. A process suffers only
// the one that HIPLIT_FAULT names. HIP calls that a fault makes reach the sound runtime.
#pragma once

#include <hip/hip_runtime_api.h>

#include <type_traits>

namespace faults {

struct Symbol {
  const char* name;
  const char* exported_as;  // HIP 6 exports some functions under a versioned name
  void* cached_address = nullptr;

  void* address_in_runtime();
};

template <class Signature>
struct Function;

template <class Result, class... Arguments>
struct Function<Result(Arguments...)> {
  Symbol symbol;

  Result operator()(Arguments... arguments) {
    return reinterpret_cast<Result (*)(Arguments...)>(symbol.address_in_runtime())(arguments...);
  }
  static Result do_nothing(Arguments...) { return {}; }
};

// A function that this runtime's headers lack. Its faults are left out.
struct Missing {};

// `hiplit mutate` writes functions.inc from the headers of the runtime under test.
namespace api {
#define HIPLIT_FUNCTION(label, name, Result, parameters, arguments) \
  inline Function<Result parameters> name{{label, #name}};
#define HIPLIT_MISSING(name) inline Missing name;
#include "functions.inc"
#undef HIPLIT_FUNCTION
#undef HIPLIT_MISSING
}  // namespace api

// Enters a fault in the catalogue. If it is the chosen one, `replacement` takes the function's
// calls from now on, and the result is true.
bool offer(const Symbol& function, const char* fault, void* replacement);

template <class Body>
void offer_body(Missing&, const char*, const Body&) {}

template <class Body, class Result, class... Arguments>
void offer_body(Function<Result(Arguments...)>& function, const char* fault, const Body& body) {
  static Function<Result(Arguments...)>* real;
  static const Body* chosen;
  Result (*replacement)(Arguments...) = [](Arguments... arguments) -> Result {
    return (*chosen)(*real, arguments...);
  };
  if (offer(function.symbol, fault, reinterpret_cast<void*>(replacement))) {
    real = &function;
    chosen = new Body(body);
  }
}

// `body(real, arguments...)` runs in place of the function.
template <class Body, class... Functions>
void instead(const char* fault, const Body& body, Functions&... functions) {
  (offer_body(functions, fault, body), ...);
}

// `edit(arguments&...)` spoils the arguments. If the runtime then refuses them, the call is made
// as it was meant: a test must notice the effect, and gets no error code to help it.
template <class Edit, class... Functions>
void before(const char* fault, const Edit& edit, Functions&... functions) {
  const auto body = [edit](auto& real, auto... arguments) {
    const auto call_spoiled = [&](auto... copies) {
      edit(copies...);
      return real(copies...);
    };
    if (call_spoiled(arguments...) == hipSuccess) return hipSuccess;
    (void)hipGetLastError();
    return real(arguments...);
  };
  instead(fault, body, functions...);
}

// `edit(arguments&...)` follows each successful call.
template <class Edit, class... Functions>
void after(const char* fault, const Edit& edit, Functions&... functions) {
  const auto body = [edit](auto& real, auto... arguments) {
    const hipError_t status = real(arguments...);
    if (status == hipSuccess) edit(arguments...);
    return status;
  };
  instead(fault, body, functions...);
}

template <int Index, class First, class... Rest>
auto& nth(First& first, Rest&... rest) {
  if constexpr (Index == 0) {
    return first;
  } else {
    return nth<Index - 1>(rest...);
  }
}

template <class T, class First, class... Rest>
auto& first_of_type(First& first, Rest&... rest) {
  if constexpr (std::is_same_v<First, T>) {
    return first;
  } else {
    return first_of_type<T>(rest...);
  }
}

// Edits the argument at an index. -1 is the last.
template <int Index, class Edit>
auto argument(Edit edit) {
  return [edit](auto&... arguments) {
    constexpr int kCount = sizeof...(arguments);
    edit(nth<(Index + kCount) % kCount>(arguments...));
  };
}

// Edits the first argument of a type.
template <class T, class Edit>
auto argument(Edit edit) {
  return [edit](auto&... arguments) { edit(first_of_type<T>(arguments...)); };
}

// Edits a copy of the structure that an argument points to.
template <int Index, class Edit>
auto input(Edit edit) {
  return argument<Index>([edit](auto*& pointer) {
    if (pointer == nullptr) return;
    static thread_local std::decay_t<decltype(*pointer)> copy;
    copy = *pointer;
    edit(copy);
    pointer = &copy;
  });
}

// Edits the result that an argument points to.
template <int Index, class Edit>
auto output(Edit edit) {
  return argument<Index>([edit](auto* pointer) {
    if (pointer != nullptr) edit(*pointer);
  });
}

// The commonest edits.
inline constexpr auto to_zero = [](auto& value) { value = {}; };
inline constexpr auto one_more = [](auto& value) { value += value != 0 ? 1 : 0; };
inline constexpr auto one_less = [](auto& value) { value -= value > 1 ? 1 : 0; };
inline constexpr auto to_one = [](auto& value) { value = 1; };
inline constexpr auto at_most_one = [](auto& value) { value = value > 1 ? 1 : value; };
inline constexpr auto halved = [](auto& value) { value /= 2; };
inline constexpr auto doubled = [](auto& value) { value *= 2; };

}  // namespace faults

// Opens a file's list of faults, which is read as the library loads.
#define FAULTS(family) __attribute__((constructor)) static void offer_##family()
