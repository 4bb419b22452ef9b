// SPDX-License-Identifier: MIT
// Which lanes take part in a warp function without a mask depends on the way each came. So the code
// that leads to one keeps a hip_cpu::Place up to date:
//
//   { Place call;
//     call.reach(1); { Place loop(&call);
//       while (...) { Place::Round round{loop}; loop.reach(2); v += __shfl_down(v, d); } } }
#include <utility>

#include "syntax.h"
#include "translator.h"

namespace hipcc {
namespace {

// The calls that may reach such a warp function. Overloads and namesakes all count.
struct Callees {
  Names names{"__shfl",       "__shfl_up",   "__shfl_down", "__shfl_xor",
              "__ballot",     "__ballot64",  "__any",       "__all",
              "__activemask", "__match_any", "__match_all", "coalesced_threads"};
  bool any = false;  // One is an operator or an unnamed lambda, whose calls cannot be told.

  void add(const DeviceFunction& function) {
    names.insert(function.names.begin(), function.names.end());
    any = any || (function.names.empty() && function.kind != DeviceFunction::kKernel);
  }
};

class Marker {
 public:
  Marker(Source& source, const DeviceFunction& function, const Callees& callees)
      : source_(source),
        function_(function),
        callees_(callees),
        volatiles_(names_declared_with(source, function.scope, "volatile")) {}

  bool is_needed() const { return converges(function_.body); }

  void mark() {
    const size_t open = function_.body.begin;
    source_.insert_after(open, " ::hip_cpu::Place " + place_named(open) + ";");
    mark_statement(open, place_named(open));
  }

 private:
  static std::string place_named(size_t at) { return "__hip_place_" + std::to_string(at); }

  static std::string reach(const std::string& place, size_t at) {
    return " " + place + ".reach(" + std::to_string(at) + ");";
  }

  // The assignment operator, if the statement at `at` stores to a volatile array; else 0.
  size_t volatile_store(size_t at) const {
    if (source_[at + 1] != "[" || volatiles_.count(source_[at]) == 0) return 0;
    if (!source_.is_any(at - 1, {";", "{", "}", ")", "else"})) return 0;
    size_t assignment = at + 1;
    while (source_[assignment] == "[") assignment = source_.next(assignment);
    const bool stores = source_.is_any(assignment, {"=", "+=", "-=", "*=", "&=", "|=", "^="});
    return stores && source_[source_.find(assignment, {";", ","})] == ";" ? assignment : 0;
  }

  bool has_volatile_store(Range code) const {
    for (size_t at = code.begin; at < code.end; ++at) {
      if (volatile_store(at) != 0) return true;
    }
    return false;
  }

  bool converges(Range code) const {
    // A lambda may be called in a constant expression, which a Place would spoil.
    const bool any_call = callees_.any && function_.kind != DeviceFunction::kLambda;
    for (size_t at = code.begin; at < code.end; ++at) {
      if (!source_.is_identifier(at) || !source_.is_any(at + 1, {"(", "<"})) continue;
      if (callees_.names.count(source_[at]) != 0) return true;
      if (any_call && source_[at + 1] == "(" && !is_statement_keyword(source_, at)) return true;
    }
    return has_volatile_store(code);
  }

  // Gives the token after the statement. What comes first goes after the token before it, which
  // leaves a #pragma beside its loop.
  size_t mark_statement(size_t at, const std::string& place) {
    const Range statement{skip_labels(source_, at), skip_statement(source_, at)};
    if (!converges(statement)) return statement.end;
    if (source_[statement.begin] == "{") {
      for (at = statement.begin + 1; at < statement.end - 1;) at = mark_statement(at, place);
      return statement.end;
    }
    source_.insert_after(statement.begin - 1, reach(place, statement.begin));
    if (source_.is_any(statement.begin, {"for", "while", "do"})) {
      mark_loop(statement, place);
    } else if (source_.is_any(statement.begin, {"if", "switch"})) {
      const size_t end = mark_body(after_condition(source_, statement.begin), place);
      if (end != statement.end) mark_body(end + 1, place);
    } else if (const size_t assignment = volatile_store(statement.begin)) {
      read_before_any_lane_writes(statement, assignment);
    }
    if (has_volatile_store(statement)) {
      // Every lane then sees the stores, even one that skipped them.
      source_.insert_after(statement.end - 1, reach(place, statement.end - 1) +
                                                  " ::hip_cpu::keep_lockstep(" +
                                                  std::to_string(source_.line(at)) + ");");
    }
    return statement.end;
  }

  // A statement that another controls, and that may lack braces.
  size_t mark_body(size_t at, const std::string& place, const std::string& declaration = "") {
    source_.insert_after(at - 1, " {" + declaration);
    const size_t end = mark_statement(at, place);
    source_.insert_after(end - 1, " }");
    return end;
  }

  void mark_loop(Range loop, const std::string& outer) {
    const size_t body =
        source_[loop.begin] == "do" ? loop.begin + 1 : after_condition(source_, loop.begin);
    const std::string place = place_named(loop.begin);
    source_.insert_after(loop.begin - 1, " { ::hip_cpu::Place " + place + "(&" + outer + ");");
    mark_body(body, place, " ::hip_cpu::Place::Round " + place + "_round{" + place + "};");
    source_.insert_after(loop.end - 1, " }");
  }

  // Reductions through a volatile array count on it:
  //   v[t] += v[t + 1];  becomes  v[t] += keep_lockstep(v[t + 1]);
  void read_before_any_lane_writes(Range store, size_t assignment) {
    const std::string meet =
        " ::hip_cpu::keep_lockstep(" + std::to_string(source_.line(store.begin));
    const bool reads_array = source_.mentions({assignment, store.end}, {source_[store.begin]});
    if (reads_array && source_[assignment + 1] != "{") {
      source_.insert_after(assignment, meet + ", ");
      source_.insert_before(store.end - 1, ")");
    } else {
      source_.insert_before(store.begin, meet + "), ");
    }
  }

  Source& source_;
  const DeviceFunction& function_;
  const Callees& callees_;
  const Names volatiles_;
};

}  // namespace

void track_convergence(Source& source, std::vector<DeviceFunction> functions) {
  Callees callees;
  // Those that converge move to the front, until the rest call none of them.
  size_t count = 0;
  for (size_t before = 1; before != count;) {
    before = count;
    for (size_t index = count; index < functions.size(); ++index) {
      if (!Marker(source, functions[index], callees).is_needed()) continue;
      callees.add(functions[index]);
      std::swap(functions[index], functions[count++]);
    }
  }
  for (size_t index = 0; index < count; ++index) Marker(source, functions[index], callees).mark();
}

}  // namespace hipcc
