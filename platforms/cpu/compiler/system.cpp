// SPDX-License-Identifier: MIT
#include "system.h"

#include <ftw.h>
#include <spawn.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <stdexcept>

namespace hipcc {
namespace {

constexpr int kSignalExitBase = 128;

volatile sig_atomic_t running_child = 0;
volatile sig_atomic_t received_signal = 0;

void forward_signal(int number) {
  received_signal = number;
  if (running_child != 0) kill(running_child, number);
}

[[noreturn]] void fail(const std::string& action, int error = errno) {
  throw std::runtime_error("cannot " + action + ": " + std::strerror(error));
}

}  // namespace

void run(const Arguments& command) {
  std::vector<char*> words;
  for (const std::string& word : command) words.push_back(const_cast<char*>(word.c_str()));
  words.push_back(nullptr);

  int status = 0;
  if (received_signal == 0) {
    pid_t child = 0;
    const int error = posix_spawnp(&child, words[0], nullptr, nullptr, words.data(), environ);
    if (error != 0) fail("run " + command[0], error);
    running_child = child;
    if (waitpid(child, &status, 0) < 0) fail("wait for " + command[0]);
    running_child = 0;
  }
  if (received_signal != 0) throw StepFailed{kSignalExitBase + received_signal};
  if (WIFSIGNALED(status)) {
    throw std::runtime_error(command[0] + " ended with " + strsignal(WTERMSIG(status)));
  }
  if (WEXITSTATUS(status) != 0) throw StepFailed{WEXITSTATUS(status)};
}

bool is_same_file(const std::string& one, const std::string& other) {
  struct stat first, second;
  return stat(one.c_str(), &first) == 0 && stat(other.c_str(), &second) == 0 &&
         S_ISREG(first.st_mode) && first.st_dev == second.st_dev && first.st_ino == second.st_ino;
}

std::string read_file(const std::string& path) {
  std::FILE* file = std::fopen(path.c_str(), "rb");
  if (file == nullptr) fail("read " + path);
  std::string text;
  char chunk[1 << 16];
  while (const size_t count = std::fread(chunk, 1, sizeof chunk, file)) text.append(chunk, count);
  const bool failed = std::ferror(file) != 0;
  std::fclose(file);
  if (failed) fail("read " + path);
  return text;
}

void write_file(const std::string& path, const std::string& text) {
  std::FILE* file = path == "-" ? fdopen(dup(STDOUT_FILENO), "wb") : std::fopen(path.c_str(), "wb");
  if (file == nullptr) fail("write " + path);
  const bool complete = std::fwrite(text.data(), 1, text.size(), file) == text.size();
  if (std::fclose(file) != 0 || !complete) fail("write " + path);
}

TemporaryFolder::TemporaryFolder() {
  for (const int number : {SIGINT, SIGTERM, SIGHUP, SIGPIPE}) std::signal(number, forward_signal);
  const char* parent = std::getenv("TMPDIR");
  path_ = std::string(parent != nullptr && *parent != '\0' ? parent : "/tmp") + "/hipcc-cpu-XXXXXX";
  if (mkdtemp(path_.data()) == nullptr) fail("create " + path_);
}

TemporaryFolder::~TemporaryFolder() {
  const auto remove_entry = [](const char* path, const struct stat*, int, FTW*) {
    return std::remove(path);
  };
  nftw(path_.c_str(), remove_entry, 1, FTW_DEPTH | FTW_PHYS);
}

std::string TemporaryFolder::new_path(const char* extension) {
  return path_ + "/" + std::to_string(++count_) + extension;
}

}  // namespace hipcc
