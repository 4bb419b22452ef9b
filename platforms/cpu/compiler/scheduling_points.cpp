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
  Names volatiles, shared;
  Names grid_sizes{"gridDim"};  // And the variables that are worked out from it.
};

FunctionFacts study_function(const Source& source, Range function, const Names& global_volatiles) {
  FunctionFacts facts;
  // The name is the last word before the declarator goes on or ends.
  const auto name_after = [&](size_t at) {
    return source[source.find(at, {"=", "[", ",", ";", "(", ">"}) - 1];
  };
  for (size_t at = function.begin; at < function.end; ++at) {
    if (!source.is_identifier(at)) continue;
    facts.may_wait |= is_waiting_word(source[at]) || global_volatiles.count(source[at]) != 0;
    if (source[at] == "volatile") facts.volatiles.insert(name_after(at));
    if (source[at] == "__shared__") facts.shared.insert(name_after(at));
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
  const size_t body = source.next(keyword + 1);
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

// Lanes that skip a branch with a warp function in it wait after it for the others, as on a GPU.
void reconverge_after(Source& source, size_t keyword) {
  const Range branch{keyword, skip_statement(source, keyword)};
  const Range arms{source.next(source.find(keyword, {"("})), branch.end};
  if (source[keyword - 1] == "else" || source[keyword + 1] == "constexpr" ||
      !source.mentions(
          arms, {"__shfl", "__shfl_up", "__shfl_down", "__shfl_xor", "__ballot", "__any", "__all",
                 "__activemask", "__match_any", "__match_all", "coalesced_threads"})) {
    return;
  }
  source.insert_before(keyword, "{ ");
  source.insert_after(branch.end - 1, " ::hip_cpu::keep_lockstep(" +
                                          std::to_string(source.line(branch.end - 1)) + "); }");
}

// for (...; i += step)  becomes  for (...; i += step, stride())
void mark_grid_stride(Source& source, size_t keyword, const FunctionFacts& function) {
  const size_t close = source.partner(keyword + 1);
  if (takes_grid_stride(source, {declaration_start(source, close), close}, function)) {
    source.insert_before(close, ", ::hip_cpu::stride()");
  }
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
  const Range head{function.begin, source.find(function.begin, {"(", "{"})};
  if (source.mentions(head, {"constexpr"})) return;
  const FunctionFacts facts = study_function(source, function, global_volatiles);
  for (size_t at = source.partner(function.end - 1); at < function.end; ++at) {
    if (!source.is_identifier(at)) continue;
    if (source.is_any(at, {"while", "for"})) poll_in_loop(source, at, facts);
    if (source[at] == "for") mark_grid_stride(source, at, facts);
    if (source[at] == "if") reconverge_after(source, at);
    if (facts.volatiles.count(source[at]) != 0) step_in_lockstep(source, at);
  }
}

}  // namespace hipcc
