// SPDX-License-Identifier: MIT
// Processes and files.
#pragma once

#include <string>
#include <vector>

#include "command_line.h"

namespace hipcc {

// The host compiler failed, and has said why; or a signal ended it.
struct StepFailed {
  int exit_status;
};

// Runs a program and waits for it. A signal that would end this process goes to it instead, so that
// the stack unwinds and temporary files are removed.
void run(const Arguments& command);

// False if either is missing.
bool is_same_file(const std::string& one, const std::string& other);

std::string read_file(const std::string& path);

// "-" is standard output.
void write_file(const std::string& path, const std::string& text);

class TemporaryFolder {
 public:
  TemporaryFolder();
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;
  ~TemporaryFolder();

  std::string new_path(const char* extension);

 private:
  std::string path_;
  int count_ = 0;
};

}  // namespace hipcc
