// SPDX-License-Identifier: MIT
// Splits the preprocessor's output into tokens, following its line markers.
#include <cstdlib>

#include "source.h"

namespace hipcc {
namespace {

constexpr size_t kNowhere = std::string_view::npos;

bool is_digit(char c) { return c >= '0' && c <= '9'; }

bool is_word_character(char c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || is_digit(c) || c == '_' || c == '$' ||
         c == '\\' || static_cast<unsigned char>(c) >= 0x80;
}

bool starts_with(std::string_view text, std::string_view prefix) {
  return text.substr(0, prefix.size()) == prefix;
}

// Each of these gives the length of the piece that `text` starts with.

size_t length_through(std::string_view text, std::string_view closer, size_t from) {
  const size_t found = text.find(closer, from);
  return found == kNowhere ? text.size() : found + closer.size();
}

size_t line_length(std::string_view text) { return text.substr(0, text.find('\n')).size(); }

size_t word_length(std::string_view text) {
  size_t length = 0;
  while (length < text.size() && is_word_character(text[length])) ++length;
  return length;
}

size_t number_length(std::string_view text) {
  size_t length = 1;
  for (; length < text.size(); ++length) {
    const char c = text[length];
    const bool separator = c == '\'' && word_length(text.substr(length + 1, 1)) == 1;
    if (!is_word_character(c) && c != '.' && !separator) break;
  }
  return length;
}

// One left open ends with its line, and the compiler reports it.
size_t quoted_length(std::string_view text) {
  for (size_t at = 1; at < text.size(); ++at) {
    if (text[at] == text[0]) return at + 1;
    if (text[at] == '\n') return at;
    if (text[at] == '\\') ++at;
  }
  return text.size();
}

size_t raw_string_length(std::string_view text, size_t quote) {
  const size_t open = text.find('(', quote);
  if (open == kNowhere) return text.size();
  const std::string closer = ")" + std::string(text.substr(quote + 1, open - quote - 1)) + "\"";
  return length_through(text, closer, open);
}

// ">>" stays two tokens, because it may close two lists of template arguments.
size_t punctuator_length(std::string_view text) {
  if (text.size() < 2) return 1;
  const std::string_view three = text.substr(0, 3);
  if (three == "..." || three == "<<=" || three == "<=>") return 3;
  const char first = text[0], second = text[1];
  if (second == '=') return std::string_view("+-*/%&|^!=<>").find(first) == kNowhere ? 1 : 2;
  if (second == first) return std::string_view("+-&|:<").find(first) == kNowhere ? 1 : 2;
  return first == '-' && second == '>' ? 2 : 1;
}

size_t token_length(std::string_view text, TokenKind& kind) {
  kind = TokenKind::kLiteral;
  if (is_digit(text[0])) return number_length(text);
  if (text[0] == '"' || text[0] == '\'') return quoted_length(text);
  const size_t length = word_length(text);
  if (length == 0) {
    kind = TokenKind::kPunctuator;
    return punctuator_length(text);
  }
  if (length < text.size() && text[length] == '"') {
    for (const std::string_view prefix : {"R", "LR", "uR", "UR", "u8R"}) {
      if (text.substr(0, length) == prefix) return raw_string_length(text, length);
    }
  }
  kind = TokenKind::kIdentifier;
  return length;
}

size_t comment_length(std::string_view text) {
  if (text[0] != '/') return 0;
  if (starts_with(text, "//")) return line_length(text);
  return starts_with(text, "/*") ? length_through(text, "*/", 2) : 0;
}

}  // namespace

Source::Source(std::string_view text) : text_(text) {
  tokenize();
  pair_brackets();
}

void Source::tokenize() {
  tokens_.reserve(text_.size() / 4);
  unsigned line = 1;
  bool at_line_start = true;
  for (std::string_view rest = text_; !rest.empty();) {
    size_t length = 1;
    bool may_span_lines = false;
    if (rest[0] == '\n') {
      ++line;
      at_line_start = true;
    } else if (static_cast<unsigned char>(rest[0]) <= ' ') {
      // Other white space.
    } else if (rest[0] == '#' && at_line_start) {
      length = line_length(rest);
      read_directive(rest.substr(0, length), line);
    } else if (const size_t comment = comment_length(rest)) {
      length = comment;
      may_span_lines = true;
    } else {
      TokenKind kind;
      length = token_length(rest, kind);
      const auto file = static_cast<unsigned>(files_.size() - 1);
      tokens_.push_back({rest.substr(0, length), tokens_.size(), line, file, kind});
      may_span_lines = kind == TokenKind::kLiteral;
      at_line_start = false;
    }
    for (size_t at = 0; may_span_lines && at < length; ++at) line += rest[at] == '\n';
    rest.remove_prefix(length);
  }
}

void Source::read_directive(std::string_view directive, unsigned& line) {
  const size_t open = directive.find('"'), close = directive.rfind('"');
  if (directive.size() > 2 && is_digit(directive[2]) && open < close) {
    // The marker numbers the line that follows it.
    line = std::strtoul(directive.data() + 2, nullptr, 10) - 1;
    files_.push_back(
        {directive.substr(open + 1, close - open - 1), directive.find('3', close) != kNowhere});
    return;
  }
  if (starts_with(directive, "#pragma GCC pch_preprocess") && open < close) {
    const File current = files_.back();
    files_.insert(files_.end(), {{directive.substr(open + 1, close - open - 1), true}, current});
  }
  // Hints for a GPU's compiler, which the host's would warn about.
  for (const char* hint :
       {"#pragma unroll", "#pragma nounroll", "#pragma clang loop", "#pragma nv_",
        "#pragma hd_warning_disable", "#pragma clang force_cuda_host_device"}) {
    if (starts_with(directive, hint)) gpu_pragmas_.push_back(directive);
  }
}

void Source::pair_brackets() {
  constexpr std::string_view kOpeners = "([{", kClosers = ")]}";
  std::vector<size_t> open;
  const auto refuse_unpaired = [&](size_t at) {
    refuse(at, "this '" + std::string(tokens_[at].text) + "' has no partner");
  };
  for (size_t at = 0; at < size(); ++at) {
    if (tokens_[at].kind != TokenKind::kPunctuator) continue;
    const char bracket = tokens_[at].text[0];
    if (bracket == '(' || bracket == '[' || bracket == '{') open.push_back(at);
    if (bracket != ')' && bracket != ']' && bracket != '}') continue;
    if (open.empty()) refuse_unpaired(at);
    const char opener = tokens_[open.back()].text[0];
    if (opener != kOpeners[kClosers.find(bracket)])
      refuse_unpaired(opener == '{' ? at : open.back());
    tokens_[at].partner = open.back();
    tokens_[open.back()].partner = at;
    open.pop_back();
  }
  if (!open.empty()) refuse_unpaired(open.back());
}

}  // namespace hipcc
