// SPDX-License-Identifier: MIT
// A kernel keeps its name, type and address, but becomes a stub that launches it, as on a GPU:
//
//   template <class T> void scale(T* x) {
//     struct __hip_body { static void scale(Parameter<decltype(x)> x) { THE BODY } };
//     struct __hip_kernel { its address, name, launch bounds and body };
//     KernelStub<__hip_kernel, __hip_body, void(decltype(x))>::launch(&x);
//   }
//
// Whatever instantiates the stub thereby registers that instance of the kernel.
#include "syntax.h"
#include "translator.h"

namespace hipcc {
namespace {

// A short body is worth compiling twice, into the plain loop and the fibers' loop.
constexpr size_t kMostTokensToInline = 600;

struct Parameter {
  std::string name;
  bool is_pack;
};

// Names a parameter that has no name, since the stub must mention them all.
Parameter name_parameter(Source& source, Range name) {
  bool is_pack = source[name.begin - 1] == "...";
  if (!name.empty()) return {std::string(source[name.begin]), is_pack};
  const std::string invented = "__hip_unnamed_" + std::to_string(name.begin);
  source.insert_before(name.begin, " " + invented + " ");
  return {invented, is_pack};
}

Range template_parameter_name(const Source& source, Range parameter) {
  size_t at = parameter.begin;
  if (source[at] == "template") at = skip_angle_brackets(source, at + 1);
  if (source.is_any(at, {"class", "typename"})) {
    at += source[at + 1] == "..." ? 2 : 1;
    const size_t end = source.is_identifier(at) ? at + 1 : at;
    if (end == parameter.end || source[end] == "=") return {at, end};
  }
  return declared_name(source, parameter);
}

// "<T, N>" for `template <class T, int N>`. Whatever follows a pack can only be deduced.
std::string own_template_arguments(Source& source, Range parameters) {
  std::string arguments;
  for (const Range range : split_at_commas(source, parameters)) {
    const Parameter parameter = name_parameter(source, template_parameter_name(source, range));
    arguments += (arguments.empty() ? "" : ", ") + parameter.name;
    if (parameter.is_pack) return "<" + arguments + "...>";
  }
  return arguments.empty() ? "" : "<" + arguments + ">";
}

// The function's parameters, spelt for each of their uses.
struct ParameterLists {
  std::string types, of_body, of_caller, values, addresses;
};

void add_to_list(std::string& list, Words pieces) {
  if (!list.empty()) list += ", ";
  for (const std::string_view piece : pieces) list += piece;
}

ParameterLists list_parameters(Source& source, size_t open, std::string_view kernel_name) {
  ParameterLists lists;
  if (source[open + 1] == "void" && source[open + 2] == ")") return lists;
  for (const Range range : split_at_commas(source, {open + 1, source.partner(open)})) {
    if (source[range.begin] == "...") source.refuse(range.begin, "a kernel cannot be variadic");
    const Range name = declared_name(source, range);
    auto [outer, is_pack] = name_parameter(source, name);
    if (outer == kernel_name) {
      // It would hide the kernel from the stub, which takes its own address.
      source.replace(name.begin, outer.insert(0, "__hip_"));
    }
    const char* dots = is_pack ? "..." : "";
    const std::string type = "::hip_cpu::Parameter<decltype(" + outer + ")>" + dots;
    const bool is_marked = source.mentions(range, {"maybe_unused", "unused", "__unused__"});
    add_to_list(lists.types, {"::hip_cpu::Unrestricted<decltype(", outer, ")>", dots});
    add_to_list(lists.of_body, {is_marked ? "__attribute__((unused)) " : "", type, " ",
                                name.empty() ? "" : source[name.begin]});
    add_to_list(lists.of_caller, {type, " __hip_value_", outer});
    add_to_list(lists.values, {"__hip_value_", outer, dots});
    add_to_list(lists.addresses, {"(void*)__builtin_addressof(", outer, ")", dots});
  }
  return lists;
}

std::string launch_bound(Source& source, Range head) {
  const size_t marker = source.find(head.begin, {"__launch_bounds__", "{"});
  if (marker >= head.end) return "0";
  const auto bounds = split_at_commas(source, {marker + 2, source.partner(marker + 1)});
  if (bounds.empty()) source.refuse(marker, "__launch_bounds__ needs a number of threads");
  // From the tokens, because the walk may have erased this spot already.
  std::string bound;
  for (size_t at = bounds[0].begin; at < bounds[0].end; ++at) {
    bound.append(source[at]).append(source[at] == ">" ? "" : " ");
  }
  return bound;
}

}  // namespace

Range rewrite_kernel(Source& source, size_t marker) {
  source.replace(marker, "");
  const size_t open = function_body(source, marker);
  if (source[open] != "{") return {marker, marker};
  const Range body{open, source.next(open)};

  const auto [template_parameters, start] = template_heads(source, marker);
  const Range name = declared_name(source, {start, open});
  if (name.empty() || source[name.end] != "(") {
    source.refuse(marker, "expected a function such as 'void name(...)' after __global__");
  }
  if (!source.mentions({start, open}, {"void", "auto", "enable_if", "enable_if_t"}) &&
      source.is_any(name.begin - 1, {"int", "float", "double", "bool", "*"})) {
    source.refuse(name.begin, "a kernel must return void");
  }

  const size_t last = source.find(name.begin, {"<", "("}) - 1;
  const std::string plain_name(source[last]);
  const std::string self = source.spell(name) + own_template_arguments(source, template_parameters);
  const ParameterLists parameters = list_parameters(source, name.end, plain_name);
  // Named as the kernel for __func__ and debuggers, unless that would hide something it uses.
  const std::string inner = plain_name + (source.mentions(body, {plain_name}) ? "_" : "");

  const std::string inlined = "__attribute__((always_inline)) static void ";
  const bool is_short = body.end - body.begin < kMostTokensToInline;

  source.insert_before(open, "{ struct __hip_body { " + (is_short ? inlined : "static void ") +
                                 inner + "(" + parameters.of_body + ") ");
  std::string stub = " }; typedef void __hip_signature(" + parameters.types + ");";
  stub += " struct __hip_kernel {";
  stub += " static __hip_signature* __hip_address() { return &" + self + "; }";
  stub += " static const char* __hip_name() { return \"" + plain_name + "\"; }";
  stub += " static int __hip_bound() { return " + launch_bound(source, {start, open}) + "; } ";
  stub += inlined + "__hip_run(" + parameters.of_caller + ") {";
  stub += " __hip_body::" + inner + "(" + parameters.values + "); } };";
  stub += " ::hip_cpu::KernelStub<__hip_kernel, __hip_body, __hip_signature>::launch(";
  source.insert_after(body.end - 1, stub + parameters.addresses + "); }");
  return body;
}

}  // namespace hipcc
