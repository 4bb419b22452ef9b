// SPDX-License-Identifier: MIT
// AMD's hip_runtime.h brings in much of the C++ library, and programs come to rely on that. Ours is
// lean, so such a header is added only for a program that uses it without including it.
#include "translator.h"

namespace hipcc {
namespace {

const std::map<std::string_view, std::string_view> kHeaderOfName = {{"min", "algorithm"},
                                                                    {"max", "algorithm"},
                                                                    {"fill", "algorithm"},
                                                                    {"fill_n", "algorithm"},
                                                                    {"copy", "algorithm"},
                                                                    {"equal", "algorithm"},
                                                                    {"find", "algorithm"},
                                                                    {"sort", "algorithm"},
                                                                    {"generate", "algorithm"},
                                                                    {"transform", "algorithm"},
                                                                    {"for_each", "algorithm"},
                                                                    {"all_of", "algorithm"},
                                                                    {"any_of", "algorithm"},
                                                                    {"count", "algorithm"},
                                                                    {"reverse", "algorithm"},
                                                                    {"min_element", "algorithm"},
                                                                    {"remove", "algorithm"},
                                                                    {"find_if", "algorithm"},
                                                                    {"max_element", "algorithm"},
                                                                    {"array", "array"},
                                                                    {"chrono", "chrono"},
                                                                    {"numeric_limits", "limits"},
                                                                    {"unique_ptr", "memory"},
                                                                    {"shared_ptr", "memory"},
                                                                    {"make_unique", "memory"},
                                                                    {"make_shared", "memory"},
                                                                    {"string", "string"},
                                                                    {"to_string", "string"},
                                                                    {"thread", "thread"},
                                                                    {"this_thread", "thread"},
                                                                    {"tuple", "tuple"},
                                                                    {"make_tuple", "tuple"},
                                                                    {"tie", "tuple"},
                                                                    {"runtime_error", "stdexcept"}};

}  // namespace

Names implied_headers(const Source& source) {
  Names used;
  bool using_std = false;
  for (size_t at = 0; at < source.size(); ++at) {
    if (source.in_system_header(at) || !source.is_identifier(at)) continue;
    using_std = using_std || (source[at] == "std" && source[at - 2] == "using");
    if (!using_std && (source[at - 1] != "::" || source[at - 2] != "std")) continue;
    const auto found = kHeaderOfName.find(source[at]);
    if (found != kHeaderOfName.end()) used.insert(found->second);
  }
  Names missing;
  for (const std::string_view header : used) {
    if (!source.includes(header)) missing.insert(header);
  }
  return missing;
}

}  // namespace hipcc
