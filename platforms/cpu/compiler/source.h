// SPDX-License-Identifier: MIT
// Preprocessed C++ as tokens that can be edited in place.
#pragma once

#include <cstddef>
#include <initializer_list>
#include <map>
#include <set>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace hipcc {

// The text is a whole diagnostic, in the compiler's own format.
struct Refusal : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// The tokens from `begin` up to, and not including, `end`.
struct Range {
  size_t begin;
  size_t end;
  bool empty() const { return begin >= end; }
};

enum class TokenKind : unsigned char { kIdentifier, kLiteral, kPunctuator };

using Words = std::initializer_list<std::string_view>;
using Names = std::set<std::string_view>;

// Edits leave white space and line markers alone, so every token stays on the user's line.
// A position outside the text reads as an empty token.
class Source {
 public:
  // Refuses text whose brackets do not pair up. `text` must outlive the object.
  explicit Source(std::string_view text);

  size_t size() const { return tokens_.size(); }
  std::string_view operator[](size_t at) const { return at < size() ? tokens_[at].text : ""; }
  bool is(size_t at, TokenKind kind) const { return at < size() && tokens_[at].kind == kind; }
  bool is_identifier(size_t at) const { return is(at, TokenKind::kIdentifier); }
  bool is_any(size_t at, Words words) const;
  bool mentions(Range range, Words words) const;
  unsigned line(size_t at) const { return tokens_[at].line; }

  std::string place(size_t at) const;  // "file:line"
  // A line of its own, after which text counts as being on the line of this token.
  std::string line_marker(size_t at) const;
  bool in_system_header(size_t at) const { return files_[tokens_[at].file].is_system; }
  bool includes(std::string_view header) const;
  // As line markers spell them.
  std::set<std::string> user_files() const;

  // The bracket that pairs with this one; any other token is its own partner.
  size_t partner(size_t at) const { return at < size() ? tokens_[at].partner : at; }
  // The next token at the same depth.
  size_t next(size_t at) const { return (partner(at) > at ? partner(at) : at) + 1; }
  // The first of `words` at this depth, else the bracket that closes it, else the end.
  size_t find(size_t from, Words words) const;

  // The tokens and all that lies between them, without edits.
  std::string_view text(Range range) const;
  // The tokens on one line, with the edits made so far.
  std::string spell(Range range) const;

  void insert_before(size_t at, const std::string& text);
  void insert_after(size_t at, const std::string& text);
  void replace(size_t at, const std::string& text);
  void erase(Range range);

  [[noreturn]] void refuse(size_t at, const std::string& reason) const;

  std::string render() const;

 private:
  struct Token {
    std::string_view text;
    size_t partner;
    unsigned line;
    unsigned file;
    TokenKind kind;
  };
  struct File {
    std::string_view path;
    bool is_system;
  };
  struct Edit {
    std::string before, text, after;
  };

  void tokenize();
  void read_directive(std::string_view directive, unsigned& line);
  void pair_brackets();
  Edit& edit(size_t at);

  std::string_view text_;
  std::vector<Token> tokens_;
  std::vector<File> files_{{"<input>", false}};
  std::vector<std::string_view> gpu_pragmas_;
  std::map<size_t, Edit> edits_;
};

}  // namespace hipcc
