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

struct FunctionFacts {
  bool may_wait = false;
  Names shared;
  Names grid_sizes{"gridDim"};  // And the variables that are worked out from it.
};

FunctionFacts study_function(const Source& source, Range function, const Names& global_volatiles) {
  FunctionFacts facts;
  facts.shared = names_declared_with(source, function, "__shared__");
  for (size_t at = function.begin; at < function.end; ++at) {
    if (!source.is_identifier(at)) continue;
    facts.may_wait |= is_waiting_word(source[at]) || global_volatiles.count(source[at]) != 0;
    if (source[at + 1] == "=" && source.mentions({at, source.find(at, {";", ","})}, {"gridDim"})) {
      facts.grid_sizes.insert(source[at]);
    }
  }
  return facts;
}

bool has_empty_body(const Source& source, size_t keyword) {
  const size_t before = source[keyword - 1] == "}" ? source.partner(keyword - 1)
                                                   : declaration_start(source, keyword - 1) + 1;
  if (source[before - 1] == "do") return source[before + 1] == "}";
  const size_t body = after_condition(source, keyword);
  return source[body] == ";" || (source[body] == "{" && source[body + 1] == "}");
}

// The condition of the `while` at `keyword`, or of a `for` that advances nothing. Otherwise a
// range that ends before it begins.
Range open_ended_condition(const Source& source, size_t keyword) {
  const size_t close = source.partner(keyword + 1);
  if (source[keyword] == "while") return {keyword + 2, close};
  if (source[close - 1] != ";") return {close, keyword};
  return {source.find(keyword + 2, {";"}) + 1, close - 1};
}

// Whether a condition reads shared memory, and nothing else that can change.
bool reads_only_shared(const Source& source, Range condition, const Names& shared) {
  bool found = false;
  for (size_t at = condition.begin; at < condition.end; ++at) {
    if (shared.count(source[at]) != 0) {
      found = true;
    } else if (!source.is(at, TokenKind::kLiteral) &&
               !source.is_any(at, {"!", "==", "!=", "<", ">", "<=", ">=", "[", "]", "threadIdx",
                                   ".", "x", "true", "false"})) {
      return false;
    }
  }
  return found;
}

bool takes_grid_stride(const Source& source, Range code, const FunctionFacts& function) {
  bool in_addition = false;
  for (size_t at = code.begin; at < code.end; ++at) {
    if (source.is_any(at, {"+=", "=", ";"})) in_addition = source[at] == "+=";
    if (in_addition && function.grid_sizes.count(source[at]) != 0) return true;
  }
  return false;
}

// while (!*flag) {}  becomes  while (poll(), !*flag) {}, unless it is a grid-stride loop.
void poll_in_loop(Source& source, size_t keyword, const FunctionFacts& function) {
  const Range condition = open_ended_condition(source, keyword);
  if (condition.begin > condition.end || source.is_any(condition.begin, {"0", "false"})) return;
  const bool only_waits = has_empty_body(source, keyword);
  const bool may_declare = source.find(condition.begin, {"=", "{"}) < condition.end;
  if (may_declare) return;
  if (takes_grid_stride(source, {condition.end, skip_statement(source, keyword)}, function) &&
      !condition.empty()) {
    return source.insert_before(condition.begin, " ::hip_cpu::stride(), ");
  }
  if (!function.may_wait && !only_waits) return;

  if (only_waits && reads_only_shared(source, condition, function.shared)) {
    // Only its own block can end this wait, so the runtime can tell when none will.
    source.insert_before(condition.begin, "::hip_cpu::wait_on_shared(");
    source.insert_before(condition.end, ", " + std::to_string(source.line(keyword)) + ")");
  } else {
    source.insert_before(condition.begin,
                         condition.empty() ? "::hip_cpu::poll(), true" : " ::hip_cpu::poll(), ");
  }
}

// for (...; i += step)  becomes  for (...; i += step, stride())
void mark_grid_stride(Source& source, size_t keyword, const FunctionFacts& function) {
  const size_t close = source.partner(keyword + 1);
  if (takes_grid_stride(source, {declaration_start(source, close), close}, function)) {
    source.insert_before(close, ", ::hip_cpu::stride()");
  }
}

}  // namespace

void add_scheduling_points(Source& source, const DeviceFunction& function,
                           const Names& global_volatiles) {
  const FunctionFacts facts = study_function(source, function.scope, global_volatiles);
  for (size_t at = function.body.begin; at < function.body.end; ++at) {
    if (source.is_any(at, {"while", "for"})) poll_in_loop(source, at, facts);
    if (source[at] == "for") mark_grid_stride(source, at, facts);
  }
}

}  // namespace hipcc
