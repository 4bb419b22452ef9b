// SPDX-License-Identifier: MIT
// Finds the bodies of device functions, and the names that they are called by.
#include "syntax.h"
#include "translator.h"

namespace hipcc {
namespace {

// Where a constructor's initialisers begin, else the end of the text. A return type may hold "?:".
size_t initialisers_colon(const Source& source, size_t marker) {
  const size_t found = source.find(marker, {":", "?", "{", ";"});
  return source[found] == ":" ? found : source.size();
}

Names callable_names(const Source& source, Range head) {
  Names names;
  if (source.mentions(head, {"operator"})) return names;
  const size_t colon = initialisers_colon(source, head.begin);
  for (size_t at = head.begin; at < head.end && at != colon; at = source.next(at)) {
    const bool is_keyword =
        skip_attribute(source, at) != at || source.is_any(at, {"sizeof", "decltype", "noexcept"});
    if (source.is_identifier(at) && source[at + 1] == "(" && !is_keyword) names.insert(source[at]);
  }
  return names;
}

// The lambda whose captures open at `open`.
DeviceFunction lambda_at(const Source& source, size_t open, size_t brace, Range scope) {
  const Names names = source[open - 1] == "=" ? Names{source[open - 2]} : Names{};
  return {DeviceFunction::kLambda, names, scope, {brace, source.next(brace)}};
}

}  // namespace

size_t function_body(const Source& source, size_t marker) {
  size_t brace = source.find(marker, {"{", ";"});
  // A constructor may initialise its members with braces first.
  const bool has_initialisers = initialisers_colon(source, marker) < brace;
  while (has_initialisers && source[brace] == "{" && !source.is_any(brace - 1, {")", "}", "..."})) {
    brace = source.find(source.next(brace), {"{", ";"});
  }
  return brace;
}

size_t lambda_captures(const Source& source, size_t marker) {
  const size_t previous = marker - (source[marker - 1] == "__host__" ? 2 : 1);
  const size_t open = source.partner(previous);
  return source[previous] == "]" && source[open + 1] != "[" ? open : marker;
}

std::vector<DeviceFunction> functions_at(const Source& source, size_t marker, Range body) {
  const size_t captures = lambda_captures(source, marker);
  const Range scope{declaration_start(source, marker), body.end};
  std::vector<DeviceFunction> functions;
  if (captures != marker) {
    functions.push_back(lambda_at(source, captures, body.begin, scope));
  } else if (source[marker] == "__global__") {
    functions.push_back({DeviceFunction::kKernel, {}, scope, body});
  } else {
    const Names names = callable_names(source, {marker, body.begin});
    functions.push_back({DeviceFunction::kFunction, names, scope, body});
  }
  for (size_t at = body.begin; at < body.end; ++at) {
    if (source[at] != "[" || !source.is_any(at - 1, {"=", "(", ",", "{", ";", "return"})) continue;
    if (source[at + 1] == "[" || source[source.next(at)] == "=") continue;
    const size_t brace = source.find(at, {"{", ";"});
    if (source[brace] == "{") functions.push_back(lambda_at(source, at, brace, scope));
  }
  return functions;
}

}  // namespace hipcc
