// SPDX-License-Identifier: MIT
// Variables in the device's memory spaces.
#include "syntax.h"
#include "translator.h"

namespace hipcc {
namespace {

// From the start of the declaration that holds `marker` to its ';'.
Range whole_declaration(const Source& source, size_t marker) {
  const size_t end = source.find(marker, {";"});
  if (source[end] != ";") {
    source.refuse(marker, std::string(source[marker]) + " must begin a variable's declaration");
  }
  return {declaration_start(source, marker), end};
}

std::vector<Range> declared_names(const Source& source, Range declaration) {
  std::vector<Range> names;
  for (const Range declarator : split_at_commas(source, declaration)) {
    names.push_back(declared_name(source, declarator, !names.empty()));
  }
  return names;
}

// `name(` starts a function's parameters, unless what follows can only be an initialiser.
bool names_variable(const Source& source, Range name) {
  if (name.empty()) return false;
  return source[name.end] != "(" || source.is(name.end + 1, TokenKind::kLiteral) ||
         source.is_any(name.end + 1, {"-", "true", "false", "nullptr", "&"});
}

// A typedef takes no storage class or alignment. All shared memory is aligned generously.
void erase_storage(Source& source, Range declaration) {
  for (size_t at = declaration.begin; at < declaration.end; at = source.next(at)) {
    if (source.is_any(at, {"extern", "static", "\"C\""})) source.replace(at, "");
    const bool in_class_head = source.is_any(at - 1, {"struct", "union"});
    if (!in_class_head) source.erase({at, skip_attribute(source, at)});
  }
}

}  // namespace

// __shared__ T tile[N];  becomes  typedef T Type[N]; static thread_local Type& tile = ...;
// A worker thread runs one block at a time, so what is its own is the block's.
void rewrite_shared(Source& source, size_t marker, Range kernel, Names& in_scope) {
  const Range declaration = whole_declaration(source, marker);
  if (source[declaration.begin] == "template") {
    source.refuse(marker, "a __shared__ variable template is not supported");
  }
  const std::vector<Range> names = declared_names(source, declaration);
  if (names[0].empty() && source[declaration.end - 1] == "}") {
    source.replace(marker, "static thread_local");  // An anonymous union.
    return;
  }
  if (source.find(marker, {"=", ";"}) != declaration.end) {
    source.refuse(marker, "a __shared__ variable cannot have an initialiser");
  }
  const bool is_dynamic = source.mentions(declaration, {"extern"});
  erase_storage(source, declaration);
  source.replace(marker, "typedef");
  for (const Range name : names) {
    if (name.empty()) source.refuse(marker, "expected a variable's name after __shared__");
    const std::string type = "__hip_shared_" + std::to_string(name.begin);
    source.replace(name.begin, type);
    if (is_dynamic && !in_scope.insert(source[name.begin]).second) continue;
    std::string reference = " static thread_local " + type + "& ";
    reference.append(source[name.begin]).append(" __attribute__((unused)) = ::hip_cpu::");
    reference.append(is_dynamic ? "dynamic_shared<" : "static_shared<").append(type);
    if (marker < kernel.end && !is_dynamic) {
      // Counted from the kernel, so that each file with a copy of it names the same declaration.
      reference += ", __hip_body, " + std::to_string(name.begin - kernel.begin);
    }
    source.insert_after(declaration.end, reference + ">();");
  }
}

bool rewrite_warp_size(Source& source, size_t name) {
  size_t start = declaration_start(source, name);
  while (source.is_any(start - 1, {"(", "["})) start = declaration_start(source, start - 1);
  if (source.mentions({start, name}, {"__shared__"})) {
    // Whichever width makes the array large enough for both.
    source.replace(name, source[name - 1] == "/" ? "32" : "64");
    return false;
  }

  const bool is_template_argument = source.is_any(name - 1, {"<", ","}) &&
                                    source[name + 1] == ">" &&
                                    source.is_any(name + 2, {"(", "::", "<<"});
  const bool is_constant =
      is_template_argument || source.mentions({start, name}, {"constexpr", "static_assert"});
  if (is_constant) source.replace(name, "64");
  return is_constant;
}

size_t register_variables(Source& source, size_t marker, DeviceVariables& variables) {
  const bool is_template = source[declaration_start(source, marker)] == "template";
  const size_t start = template_heads(source, marker).end;
  const Range first = declared_name(source, {start, source.size()});
  if (!names_variable(source, first)) return marker;

  const Range declaration{start, whole_declaration(source, marker).end};
  if (source.mentions(declaration, {"__shared__", "typedef"})) return declaration.end;
  if (is_template) {
    const bool is_constant = source.mentions({start, first.begin}, {"constexpr"});
    if (!is_constant) variables.templates.insert(source[first.begin]);
    return declaration.end;
  }
  const bool only_declares = source.mentions({start, first.begin}, {"extern"}) &&
                             source.find(start, {"=", "{", ";"}) == declaration.end;
  const std::string managed = source.mentions(declaration, {"__managed__"}) ? "true" : "false";
  for (const Range name : declared_names(source, declaration)) {
    if (name.empty()) source.refuse(marker, "cannot find the name of this device variable");
    if (source.mentions(declaration, {"volatile"})) variables.volatiles.insert(source[name.begin]);
    if (only_declares) continue;
    std::string registration = " static const bool __hip_symbol_" + std::to_string(name.begin);
    registration.append(" __attribute__((unused)) = ::hip_cpu::register_symbol(");
    registration.append(source.spell(name)).append(", ").append(managed).append(");");
    source.insert_after(declaration.end, registration);
  }
  return declaration.end;
}

void rewrite_local_device_variable(Source& source, size_t marker) {
  const size_t start = declaration_start(source, marker);
  const Range name = declared_name(source, {start, source.size()});
  const bool has_storage =
      source.mentions({start, name.begin}, {"static", "extern", "__shared__"}) ||
      source.mentions({start, marker}, {"__device__", "__constant__", "__managed__"});
  if (marker < name.begin && names_variable(source, name) && !has_storage)
    source.replace(marker, "static");
}

// An instance has no declaration to follow, so it is registered where the host names it.
void register_variable_instance(Source& source, size_t name) {
  if (source.is_any(name - 1, {".", "->"})) return;
  source.insert_before(postfix_expression_start(source, name + 1), " ::hip_cpu::registered(");
  source.insert_after(skip_angle_brackets(source, name + 1) - 1, ")");
}

}  // namespace hipcc
