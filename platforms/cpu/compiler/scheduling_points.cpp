// SPDX-License-Identifier: MIT
// A block's threads take turns on one core, and change over only in calls to the runtime. Some
// idioms rely on their running side by side without making any such call.
#include "syntax.h"
#include "translator.h"

namespace hipcc {
namespace {

bool is_waiting_word(std::string_view word) {
  for (const std::string_view prefix : {"volatile", "atomic", "__hip_atomic", "__atomic", "clock",
                                        "wall_clock", "__nanosleep", "__threadfence"}) {
    if (word.substr(0, prefix.size()) == prefix) return true;
  }
  return false;
}

bool has_empty_body(const Source& source, size_t close) {
  return source[close + 1] == ";" || (source[close + 1] == "{" && source[close + 2] == "}");
}

// The condition of the `while` at `keyword`, or of a `for` that advances nothing. Otherwise a
// range that ends before it begins.
Range open_ended_condition(const Source& source, size_t keyword) {
  const size_t close = source.partner(keyword + 1);
  if (source[keyword] == "while") return {keyword + 2, close};
  if (source[close - 1] != ";") return {close, keyword};
  return {source.find(keyword + 2, {";"}) + 1, close - 1};
}

// while (!*flag) {}  becomes  while (poll(), !*flag) {}
void poll_in_loop(Source& source, size_t keyword, bool function_may_wait) {
  const Range condition = open_ended_condition(source, keyword);
  if (condition.begin > condition.end || source.is_any(condition.begin, {"0", "false"})) return;
  if (!function_may_wait && !has_empty_body(source, source.partner(keyword + 1))) return;
  const bool may_declare = source.find(condition.begin, {"=", "{"}) < condition.end;
  if (may_declare) return;
  source.insert_before(condition.begin,
                       condition.empty() ? "::hip_cpu::poll(), true" : " ::hip_cpu::poll(), ");
}

// for (...; i += gridDim.x * blockDim.x)  becomes  for (...; i += gridDim.x * blockDim.x, stride())
void mark_grid_stride(Source& source, size_t keyword, const Names& grid_sizes) {
  const size_t close = source.partner(keyword + 1);
  const size_t condition = source.find(keyword + 2, {";"});
  if (condition == close) return;
  for (size_t at = source.find(condition + 1, {";"}); at < close; ++at) {
    if (grid_sizes.count(source[at]) != 0)
      return source.insert_before(close, ", ::hip_cpu::stride()");
  }
}

// gridDim, and the variables that are worked out from it.
Names find_grid_sizes(const Source& source, Range body) {
  Names names{"gridDim"};
  for (size_t at = body.begin; at < body.end; ++at) {
    if (source[at + 1] != "=" || !source.is_identifier(at)) continue;
    if (source.mentions({at, source.find(at, {";", ","})}, {"gridDim"})) names.insert(source[at]);
  }
  return names;
}

// On a GPU a warp's lanes all read before any writes, which reductions through a volatile array
// count on:  v[t] += v[t + 1];  becomes  v[t] += keep_lockstep(v[t + 1]), keep_lockstep();
void step_in_lockstep(Source& source, size_t array) {
  if (!source.is_any(array - 1, {";", "{", "}", ")", "else"})) return;
  size_t assignment = array + 1;
  while (source[assignment] == "[") assignment = source.next(assignment);
  const size_t end = source.find(assignment, {";", ","});
  if (!source.is_any(assignment, {"=", "+=", "-=", "*=", "&=", "|=", "^="})) return;
  if (assignment == array + 1 || source[end] != ";") return;

  const std::string line = std::to_string(source.line(array));
  if (source.mentions({assignment, end}, {source[array]}) && source[assignment + 1] != "{") {
    source.insert_after(assignment, " ::hip_cpu::keep_lockstep(" + line + ", ");
    source.insert_before(end, ")");
  } else {
    source.insert_before(array, " ::hip_cpu::keep_lockstep(" + line + "), ");
  }
  source.insert_before(end, ", ::hip_cpu::keep_lockstep(" + line + ")");
}

}  // namespace

void add_scheduling_points(Source& source, Range function, const Names& global_volatiles) {
  const size_t body = source.partner(function.end - 1);
  if (source.mentions({function.begin, source.find(function.begin, {"(", "{"})}, {"constexpr"})) {
    return;
  }
  bool may_wait = false;
  Names volatiles;
  for (size_t at = function.begin; at < function.end; ++at) {
    if (!source.is_identifier(at)) continue;
    may_wait = may_wait || is_waiting_word(source[at]) || global_volatiles.count(source[at]) != 0;
    if (source[at] == "volatile") {
      // The name is the last word before the declarator goes on or ends.
      volatiles.insert(source[source.find(at, {"=", "[", ",", ";", "(", ">"}) - 1]);
    }
  }
  const Names grid_sizes = find_grid_sizes(source, {body, function.end});
  for (size_t at = body; at < function.end; ++at) {
    if (source.is_any(at, {"while", "for"}) && source[at + 1] == "(") {
      poll_in_loop(source, at, may_wait);
      if (source[at] == "for") mark_grid_stride(source, at, grid_sizes);
    } else if (source.is_identifier(at) && volatiles.count(source[at]) != 0) {
      step_in_lockstep(source, at);
    }
  }
}

}  // namespace hipcc
