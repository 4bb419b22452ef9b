// SPDX-License-Identifier: MIT
// The little of C++'s grammar that the translator needs. None of it looks a name up.
#pragma once

#include "source.h"

namespace hipcc {

// The first token of the declaration or statement that holds `at`.
size_t declaration_start(const Source& source, size_t at);

// The token after the '>' that closes the '<' at `open`.
size_t skip_angle_brackets(const Source& source, size_t open);

// The `template <...>` parts, if any, of the declaration that holds the keyword at `marker`.
struct TemplateHeads {
  Range innermost_parameters;
  size_t end;
};
TemplateHeads template_heads(const Source& source, size_t marker);

// The token after the attribute at `at`, or `at` if none is there.
size_t skip_attribute(const Source& source, size_t at);

// The parts of a list of parameters or declarators.
std::vector<Range> split_at_commas(const Source& source, Range list);

// The name that a declaration introduces, with its qualifiers and template arguments. If there is
// none, an empty range where it would stand. `after_type` is for the declarators after a comma.
Range declared_name(const Source& source, Range declaration, bool after_type = false);

// The variables that `code` declares with a keyword such as `volatile`.
Names names_declared_with(const Source& source, Range code, std::string_view keyword);

bool is_statement_keyword(const Source& source, size_t at);

// The token after the labels, if any, of the statement that starts at `at`.
size_t skip_labels(const Source& source, size_t at);

// The statement that the `if`, `for`, `while` or `switch` at `keyword` controls.
size_t after_condition(const Source& source, size_t keyword);

// The token after the statement that starts at `at`.
size_t skip_statement(const Source& source, size_t at);

// The first token of the postfix expression, such as `a::b<c>` or `(*d)[1].e`, that ends before
// `end`; `end` if there is none.
size_t postfix_expression_start(const Source& source, size_t end);

}  // namespace hipcc
