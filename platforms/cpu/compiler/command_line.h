// SPDX-License-Identifier: MIT
// Sorts hipcc's arguments by the step of the host compiler that needs them.
#pragma once

#include <string>
#include <vector>

namespace hipcc {

using Arguments = std::vector<std::string>;

// Where the work stops, earliest first.
enum class Goal { kDependencies, kPreprocess, kCheck, kAssembly, kObject, kLink };

// An input file or a linker option: their order matters to the linker.
struct Input {
  std::string text;
  std::string language;  // As -x names it; empty for what only the linker reads.
};

struct CommandLine {
  Goal goal = Goal::kLink;
  bool code_object = false;
  bool static_library = false;
  bool writes_depfile = false;
  bool names_dependency_target = false;
  bool has_files = false;
  std::string output, depfile, standard;
  Arguments common, preprocessor;
  std::vector<Input> inputs;
};

// Throws std::runtime_error for an option that lacks its value.
CommandLine parse_command_line(const Arguments& arguments);

}  // namespace hipcc
