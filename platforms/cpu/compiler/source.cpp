// SPDX-License-Identifier: MIT
#include "source.h"

namespace hipcc {

bool Source::is_any(size_t at, Words words) const {
  const std::string_view token = (*this)[at];
  for (const std::string_view word : words) {
    if (token == word) return true;
  }
  return false;
}

bool Source::mentions(Range range, Words words) const {
  for (size_t at = range.begin; at < range.end; ++at) {
    if (is_any(at, words)) return true;
  }
  return false;
}

size_t Source::find(size_t from, Words words) const {
  size_t at = from;
  while (at < size() && partner(at) >= at && !is_any(at, words)) at = next(at);
  return at;
}

std::string_view Source::text(Range range) const {
  const std::string_view first = (*this)[range.begin], last = (*this)[range.end - 1];
  return {first.data(), static_cast<size_t>(last.data() - first.data()) + last.size()};
}

std::string Source::spell(Range range) const {
  std::string text;
  for (size_t at = range.begin; at < range.end; ++at) {
    // Touching tokens stay together: ">>" is two of them.
    const std::string_view previous = (*this)[at - 1];
    if (at != range.begin && previous.data() + previous.size() != (*this)[at].data()) text += ' ';
    const auto found = edits_.find(at);
    if (found == edits_.end()) {
      text += (*this)[at];
    } else {
      text += found->second.before + found->second.text + found->second.after;
    }
  }
  return text;
}

Source::Edit& Source::edit(size_t at) {
  return edits_.try_emplace(at, Edit{"", std::string((*this)[at]), ""}).first->second;
}

void Source::insert_before(size_t at, const std::string& text) { edit(at).before += text; }

void Source::insert_after(size_t at, const std::string& text) { edit(at).after += text; }

void Source::replace(size_t at, const std::string& text) {
  // Padding keeps the columns of the compiler's diagnostics true where it can.
  edit(at).text = text;
  if (text.size() < (*this)[at].size()) edit(at).text.resize((*this)[at].size(), ' ');
}

void Source::erase(Range range) {
  for (size_t at = range.begin; at < range.end; ++at) {
    edits_[at] = {"", std::string((*this)[at].size(), ' '), ""};
  }
}

std::string Source::place(size_t at) const {
  const Token& token = tokens_[at < size() ? at : size() - 1];
  return std::string(files_[token.file].path) + ":" + std::to_string(token.line);
}

std::string Source::line_marker(size_t at) const {
  return "\n# " + std::to_string(line(at)) + " \"" + std::string(files_[tokens_[at].file].path) +
         "\"\n";
}

std::set<std::string> Source::user_files() const {
  std::set<std::string> paths;
  for (const File& file : files_) {
    // Not <built-in> and its like, nor the working folder.
    const bool is_file = !file.path.empty() && file.path.front() != '<' && file.path.back() != '/';
    if (is_file && !file.is_system) paths.emplace(file.path);
  }
  return paths;
}

bool Source::includes(std::string_view header) const {
  for (const File& file : files_) {
    if (file.is_system && file.path.substr(file.path.rfind('/') + 1) == header) return true;
  }
  return false;
}

void Source::refuse(size_t at, const std::string& reason) const {
  throw Refusal(place(at) + ": error: " + reason);
}

std::string Source::render() const {
  std::string output;
  output.reserve(text_.size() + text_.size() / 8);
  const char* copied = text_.data();
  auto pragma = gpu_pragmas_.begin();
  const auto copy_up_to = [&](const char* end) {
    for (; pragma != gpu_pragmas_.end() && pragma->data() < end; ++pragma) {
      output.append(copied, pragma->data());
      copied = pragma->data() + pragma->size();
    }
    output.append(copied, end);
  };
  for (const auto& [at, change] : edits_) {
    if (at >= size()) refuse(at, "unexpected end of file");
    copy_up_to(tokens_[at].text.data());
    output += change.before + change.text + change.after;
    copied = tokens_[at].text.data() + tokens_[at].text.size();
  }
  copy_up_to(text_.data() + text_.size());
  return output;
}

}  // namespace hipcc
