// SPDX-License-Identifier: MIT
#include "syntax.h"

namespace hipcc {
namespace {

bool is_builtin_type(const Source& source, size_t at) {
  return source.is_any(at, {"void", "bool", "char", "short", "int", "long", "signed", "unsigned",
                            "float", "double", "auto", "wchar_t", "char8_t", "char16_t", "char32_t",
                            "__int128", "_Float16", "_Complex", "__complex__"});
}

bool is_specifier(const Source& source, size_t at) {
  return source.is_any(
      at, {"const",    "volatile",   "__restrict",   "__restrict__",  "static",      "extern",
           "inline",   "__inline",   "__inline__",   "constexpr",     "constinit",   "register",
           "friend",   "typename",   "typedef",      "__extension__", "__global__",  "__device__",
           "__host__", "__shared__", "__constant__", "__managed__",   "__noinline__"});
}

// Whether the '<' at `at` opens template arguments. It compares if it follows a trait's value or a
// number that the same declaration introduced, as in `template <int N, enable_if_t<N < 4>* = 0>`.
bool opens_angle_brackets(const Source& source, size_t at) {
  if (source[at] != "<" || !source.is_identifier(at - 1) || source[at - 1] == "value") return false;
  for (size_t use = declaration_start(source, at); use + 1 < at; ++use) {
    const bool is_number = is_builtin_type(source, use - 1) || source[use - 1] == "size_t";
    if (source[use] == source[at - 1] && is_number) return false;
  }
  return true;
}

// The '<' that the '>' at `close` closes, or `close` if none does.
size_t opening_angle_bracket(const Source& source, size_t close) {
  int depth = 0;
  for (size_t at = close; at < source.size() && source[at] != ";"; at = source.partner(at) - 1) {
    if (source.partner(at) > at) break;
    if (source[at] == ">") ++depth;
    if (source[at] == "<" && source.is_identifier(at - 1) && --depth == 0) return at;
  }
  return close;
}

// Stops after the "::" of a pointer to a member.
size_t skip_qualified_name(const Source& source, size_t at) {
  if (source[at] == "::") ++at;
  while (source.is_identifier(at) && source[at] != "operator") {
    at += source[at] == "template" ? 2 : 1;
    if (source[at] == "<") at = skip_angle_brackets(source, at);
    if (source[at] != "::") break;
    ++at;
  }
  return at;
}

// From the token after `struct`, `union` or `enum`.
size_t skip_class(const Source& source, size_t at) {
  if (source.is_any(at, {"class", "struct"})) ++at;
  while (skip_attribute(source, at) != at) at = skip_attribute(source, at);
  at = skip_qualified_name(source, at);
  if (source[at] == ":") at = source.find(at, {"{", ";"});
  return source[at] == "{" ? source.next(at) : at;
}

// Whether an expression can end with the token at `at`, so that a bracket after it is a call or a
// subscript. The brackets of `if (...)` and of the cast `(void)` end none.
bool ends_operand(const Source& source, size_t at) {
  if (source[at] == ")") {
    return !is_statement_keyword(source, source.partner(at) - 1) &&
           !(source[at - 1] == "void" && source[at - 2] == "(");
  }
  if (source[at] == ">") return opening_angle_bracket(source, at) != at;
  if (source[at] == "]") return source[source.partner(at) + 1] != "[";
  return source.is_identifier(at) && !is_statement_keyword(source, at);
}

}  // namespace

size_t declaration_start(const Source& source, size_t at) {
  while (at > 0 && !source.is_any(at - 1, {";", "{", "}", ":"})) {
    if (source.partner(at - 1) >= at) break;
    at = source.partner(at - 1);
  }
  // A ':' that belongs to a conditional expression starts nothing.
  if (source[at - 1] == ":") {
    const size_t earlier = declaration_start(source, at - 1);
    if (source.mentions({earlier, at}, {"?"})) return earlier;
  }
  return at;
}

size_t skip_angle_brackets(const Source& source, size_t open) {
  int depth = 1;
  for (size_t at = open + 1;; ++at) {
    at = source.find(at, {"<", ">", ";"});
    if (!source.is_any(at, {"<", ">"})) source.refuse(open, "cannot find the end of this '<'");
    if (source[at] == ">" && --depth == 0) return at + 1;
    if (opens_angle_brackets(source, at)) ++depth;
  }
}

TemplateHeads template_heads(const Source& source, size_t marker) {
  size_t at = declaration_start(source, marker);
  Range parameters{at, at};
  while (source[at] == "template" && source[at + 1] == "<") {
    parameters = {at + 2, skip_angle_brackets(source, at + 1) - 1};
    at = parameters.end + 1;
  }
  // What stands before the marker is then a constraint, or the keyword of an instantiation.
  return {parameters, source.is_any(at, {"requires", "template"}) ? marker : at};
}

size_t skip_attribute(const Source& source, size_t at) {
  if (source[at] == "[" && source[at + 1] == "[") return source.next(at);
  const bool has_arguments = source.is_any(at, {"__attribute__", "alignas", "__launch_bounds__"});
  return has_arguments ? source.next(at + 1) : at;
}

std::vector<Range> split_at_commas(const Source& source, Range list) {
  std::vector<Range> parts;
  if (list.empty()) return parts;
  parts.push_back(list);
  for (size_t at = list.begin; at < list.end; at = source.next(at)) {
    if (source[at] == ",") {
      parts.back().end = at;
      parts.push_back({at + 1, list.end});
    } else if (opens_angle_brackets(source, at) && source.find(at, {">", ";"}) < list.end) {
      at = skip_angle_brackets(source, at) - 1;
    }
  }
  return parts;
}

Range declared_name(const Source& source, Range declaration, bool after_type) {
  size_t at = declaration.begin;
  while (at < declaration.end) {
    if (skip_attribute(source, at) != at) {
      at = skip_attribute(source, at);
    } else if (is_specifier(source, at) || source.is_any(at, {"*", "&", "&&", "...", "\"C\""})) {
      ++at;
    } else if (source[at] == "(") {
      const bool member = source[skip_qualified_name(source, at + 1) - 1] == "::";
      if (!source.is_any(at + 1, {"*", "&"}) && !member) break;
      ++at;
    } else if (source[at] == "operator" || (!source.is_identifier(at) && source[at] != "::")) {
      break;
    } else if (is_builtin_type(source, at)) {
      after_type = true;
      ++at;
    } else if (source.is_any(at, {"struct", "class", "union", "enum"})) {
      after_type = true;
      at = skip_class(source, at + 1);
    } else if (source.is_any(at, {"decltype", "__typeof__", "typeof"})) {
      after_type = true;
      at = source.next(at + 1);
      if (source[at] == "::") at = skip_qualified_name(source, at);
    } else {
      const size_t end = skip_qualified_name(source, at);
      if (after_type && source[end - 1] != "::") return {at, end};
      after_type = true;
      at = end;
    }
  }
  return {at, at};
}

Names names_declared_with(const Source& source, Range code, std::string_view keyword) {
  Names names;
  for (size_t at = code.begin; at < code.end; ++at) {
    // The name is the last word before the declarator goes on or ends.
    if (source[at] == keyword)
      names.insert(source[source.find(at, {"=", "[", ",", ";", "(", ">"}) - 1]);
  }
  return names;
}

bool is_statement_keyword(const Source& source, size_t at) {
  return source.is_any(at, {"if", "else", "for", "while", "do", "switch", "return", "constexpr"});
}

size_t skip_labels(const Source& source, size_t at) {
  while (source[at] == "case" || (source.is_identifier(at) && source[at + 1] == ":")) {
    at = source.find(at, {":"}) + 1;
  }
  return at;
}

size_t after_condition(const Source& source, size_t keyword) {
  return source.next(source.find(keyword, {"("}));
}

size_t skip_statement(const Source& source, size_t at) {
  at = skip_labels(source, at);
  while (skip_attribute(source, at) != at) at = skip_attribute(source, at);
  if (source[at] == "{") return source.next(at);
  if (source[at] == "do") at = skip_statement(source, at + 1);
  if (!source.is_any(at, {"if", "for", "while", "switch"})) return source.find(at, {";"}) + 1;
  const size_t end = skip_statement(source, after_condition(source, at));
  return source[at] == "if" && source[end] == "else" ? skip_statement(source, end + 1) : end;
}

size_t postfix_expression_start(const Source& source, size_t end) {
  size_t at = end;
  while (ends_operand(source, at - 1)) {
    if (source[at - 1] == ">") {
      at = opening_angle_bracket(source, at - 1);
    } else if (!source.is_identifier(at - 1)) {
      at = source.partner(at - 1);
    } else {
      at -= source[at - 2] == "template" ? 2 : 1;
      if (!source.is_any(at - 1, {"::", ".", "->"})) break;
      --at;
    }
  }
  return at;
}

}  // namespace hipcc
