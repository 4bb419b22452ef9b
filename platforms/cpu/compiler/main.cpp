// SPDX-License-Identifier: MIT
// hipcc-cpu stands in for hipcc. The host compiler preprocesses each HIP source, the translator
// rewrites the result, and the host compiler compiles that and links it with the CPU runtime.
#include <cstdio>

#include "command_line.h"
#include "configuration.h"
#include "system.h"
#include "translator.h"

namespace hipcc {
namespace {

Arguments operator+(Arguments left, const Arguments& right) {
  left.insert(left.end(), right.begin(), right.end());
  return left;
}

std::string with_extension(const std::string& path, const char* extension) {
  const size_t dot = path.find_last_of("./");
  return (dot != std::string::npos && path[dot] == '.' ? path.substr(0, dot) : path) + extension;
}

std::string file_name(const std::string& path) { return path.substr(path.rfind('/') + 1); }

bool is_gcc() { return std::string_view(kHostCompilerId) == "GNU"; }

Arguments without_options(const Arguments& words) {
  Arguments files;
  for (const std::string& word : words) {
    if (word[0] != '-') files.push_back(word);
  }
  return files;
}

enum class Side { kHost, kDevice };
constexpr const char* kDeviceMacro = "__HIP_DEVICE_COMPILE__";

// HIP's keywords expand to themselves, so that they reach the translator and #ifdef sees them.
Arguments hip_macros(Side side) {
  Arguments macros{"-D__HIPCC__", "-D__HIP__", "-D__HIP_CPU_TRANSLATOR__",
                   "-D__forceinline__=inline", "-D__assert_fail=hip_cpu_assert_fail"};
  for (const char* keyword :
       {"__global__", "__device__", "__host__", "__shared__", "__constant__", "__managed__"}) {
    macros.push_back(std::string("-D").append(keyword).append("=").append(keyword));
  }
  if (side == Side::kDevice) macros.push_back(std::string("-D") + kDeviceMacro);
  return macros;
}

// Warnings that go by comments or by macros, and so misfire once those are gone.
Arguments preprocessed_text_flags() {
  if (is_gcc()) return {"-Wno-implicit-fallthrough"};
  return {"-Wno-parentheses-equality", "-Wno-self-assign", "-Wno-tautological-compare",
          "-Wno-constant-logical-operand", "-Wno-unused-command-line-argument"};
}

Arguments implied_header_flags(const Names& headers) {
  Arguments flags{"-w", "-include", std::string(kIncludeFolder) + "/hip/kernel/implied_headers.h"};
  for (const std::string_view header : headers) {
    flags.push_back(std::string("-DHIP_CPU_IMPLIES_").append(header));
  }
  return flags;
}

bool may_test_device_macro(const std::set<std::string>& files) {
  try {
    for (const std::string& file : files) {
      if (read_file(file).find(kDeviceMacro) != std::string::npos) return true;
    }
    return false;
  } catch (const std::runtime_error&) {
    return true;  // The name has escapes, or is from a #line directive.
  }
}

class Build {
 public:
  explicit Build(CommandLine line) : line_(std::move(line)) {
    if (line_.code_object && line_.goal == Goal::kObject) line_.goal = Goal::kLink;
  }

  void run_all() {
    check_output_name();
    Arguments linker_inputs;
    for (const Input& input : line_.inputs) {
      linker_inputs.push_back(input.language.empty() ? input.text : process(input));
    }
    if (line_.goal <= Goal::kPreprocess) write_file(output_or("-"), printed_);
    for (const auto& [path, rules] : dependencies_) write_file(path, rules);
    if (line_.goal == Goal::kLink) link(linker_inputs);
  }

 private:
  void check_output_name() const {
    int sources = 0;
    for (const Input& input : line_.inputs) {
      sources += !input.language.empty();
      if (!input.language.empty() && is_same_file(input.text, line_.output)) {
        throw std::runtime_error("the output would overwrite the source " + input.text);
      }
    }
    const bool file_each = line_.goal == Goal::kObject || line_.goal == Goal::kAssembly;
    if (file_each && sources > 1 && !line_.output.empty()) {
      throw std::runtime_error("-o cannot name the outputs of several sources with -c or -S");
    }
  }

  std::string output_or(const std::string& otherwise) const {
    return line_.output.empty() ? otherwise : line_.output;
  }

  // The user's flags follow the defaults, and so override them.
  Arguments compiler() const {
    Arguments command{kHostCompiler, "-pthread", "-O3", "-fno-math-errno"};
    if (*kSanitizer != '\0') {
      command = command + Arguments{"-O1", "-g", "-fno-omit-frame-pointer",
                                    std::string("-fsanitize=") + kSanitizer};
    }
    if (line_.code_object) command.push_back("-fPIC");
    if (line_.code_object && is_gcc()) {
      // Unique symbols would share variables between modules, and keep them from unloading.
      command.push_back("-fno-gnu-unique");
    }
    return command + line_.common;
  }

  Arguments compiler_for(const Input& source) const {
    const bool wants_cxx = source.language == "hip" || source.language.compare(0, 3, "c++") == 0;
    const bool names_cxx = line_.standard.find("++") != std::string::npos;
    if (!line_.standard.empty() && wants_cxx == names_cxx) {
      return compiler() + Arguments{"-std=" + line_.standard};
    }
    return wants_cxx ? compiler() + Arguments{"-std=c++17"} : compiler();
  }

  // Runs the step that reads the user's own files, and gathers the dependencies that it finds.
  void read_source(const Input& source, const Arguments& step, Side side = Side::kHost) {
    const bool is_hip = source.language == "hip";
    Arguments command =
        compiler_for(source) +
        (is_hip || source.language == "c++-header" ? hip_macros(side) : Arguments{}) +
        Arguments{"-D__HIP_PLATFORM_CPU__", "-isystem", kIncludeFolder} + line_.preprocessor +
        step + Arguments{"-x", is_hip ? "c++" : source.language, source.text};
    if (!line_.writes_depfile) return run(command);

    const std::string target = output_or(with_extension(file_name(source.text), ".o"));
    const std::string depfile = temporary_.new_path(".d");
    if (!line_.names_dependency_target) command = command + Arguments{"-MQ", target};
    run(command + Arguments{"-MF", depfile});
    dependencies_[line_.depfile.empty() ? with_extension(target, ".d") : line_.depfile] +=
        read_file(depfile);
  }

  std::string preprocess(const Input& source, const Arguments& flags = {},
                         Side side = Side::kHost) {
    const std::string path = temporary_.new_path(".ii");
    read_source(source, flags + Arguments{"-E", "-o", path}, side);
    return read_file(path);
  }

  // A precompiled header stays a reference to its file, and so must hold no kernels.
  Arguments precompiled_header_flags() const {
    if (!is_gcc() || line_.goal == Goal::kPreprocess) return {};
    for (const std::string& option : line_.common) {
      // GCC accepts a header made at another level, and may then crash.
      if (option.rfind("-O", 0) == 0) return {};
    }
    if (!line_.writes_depfile) return {"-fpch-preprocess"};  // Here the next flag crashes GCC.
    return {"-fpch-preprocess", "-fpch-deps"};
  }

  std::string translated(const Input& source) {
    Arguments flags = precompiled_header_flags();
    std::string text = preprocess(source, flags);
    Translation translation = translate(text);
    if (!translation.missing_headers.empty()) {
      flags = flags + implied_header_flags(translation.missing_headers);
      text = preprocess(source, flags);
      translation = translate(text);
    }
    if (!may_test_device_macro(translation.user_files)) return std::move(translation.text);
    const std::string device = preprocess(source, flags + Arguments{"-w"}, Side::kDevice);
    return translate(with_device_branches(text, device)).text;
  }

  // Takes one source as far as the goal, short of linking. Gives the file that it made.
  std::string process(const Input& source) {
    if (line_.goal == Goal::kDependencies) {
      (line_.depfile.empty() ? printed_ : dependencies_[line_.depfile]) += preprocess(source);
      return "";
    }
    if (line_.goal == Goal::kPreprocess) {
      printed_ += source.language == "hip" ? translated(source) : preprocess(source);
      return "";
    }
    const bool assembly = line_.goal == Goal::kAssembly;
    std::string output =
        line_.goal == Goal::kLink
            ? temporary_.new_path(".o")
            : output_or(with_extension(file_name(source.text), assembly ? ".s" : ".o"));
    const Arguments step = line_.goal == Goal::kCheck
                               ? Arguments{"-fsyntax-only"}
                               : Arguments{assembly ? "-S" : "-c", "-o", output};
    if (source.language == "hip") {
      const std::string path = temporary_.new_path(".ii");
      write_file(path, translated(source));
      run(compiler_for(source) + preprocessed_text_flags() + step + Arguments{"-pipe", path});
    } else {
      read_source(source, step);
    }
    return output;
  }

  void link(const Arguments& inputs) const {
    if (line_.static_library) {
      std::remove(output_or("a.out").c_str());  // Or the archiver would add to it.
      return run(Arguments{kArchiver, "rcs", output_or("a.out")} + without_options(inputs));
    }
    // A module's kernels must use its own variables, whatever else has the same names.
    const Arguments kind = line_.code_object ? Arguments{"-shared", "-Wl,-Bsymbolic"} : Arguments{};
    run(compiler() + kind + Arguments{"-o", output_or("a.out")} + inputs +
        Arguments{"-L", kLibraryFolder, "-lhip_cpu", "-Xlinker", "-rpath", "-Xlinker",
                  kLibraryFolder});
  }

  CommandLine line_;
  TemporaryFolder temporary_;
  std::string printed_;
  std::map<std::string, std::string> dependencies_;  // Make rules, by the file that they go to.
};

}  // namespace
}  // namespace hipcc

int main(int argc, char** argv) {
  using namespace hipcc;
  try {
    const CommandLine line = parse_command_line({argv + 1, argv + argc});
    if (line.has_files) {
      Build(line).run_all();
    } else {
      run(Arguments{kHostCompiler} + line.common);  // --version and its like.
    }
    return 0;
  } catch (const StepFailed& failure) {
    return failure.exit_status;
  } catch (const Refusal& refusal) {
    std::fprintf(stderr, "%s\n", refusal.what());
  } catch (const std::runtime_error& error) {
    std::fprintf(stderr, "hipcc-cpu: error: %s\n", error.what());
  }
  return 1;
}
