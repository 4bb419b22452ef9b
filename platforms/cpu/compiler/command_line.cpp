// SPDX-License-Identifier: MIT
#include "command_line.h"

#include "source.h"

namespace hipcc {
namespace {

// A pattern that ends in '*' stands for every option that starts with the rest of it.
bool matches(std::string_view argument, Words patterns) {
  for (std::string_view pattern : patterns) {
    const bool is_prefix = pattern.back() == '*';
    if (is_prefix) pattern.remove_suffix(1);
    if ((is_prefix ? argument.substr(0, pattern.size()) : argument) == pattern) return true;
  }
  return false;
}

bool is_code_object_flag(std::string_view option) {
  return matches(option, {"--genco", "--cuda-device-only", "--offload-device-only"});
}

// Options for a GPU's compiler alone, which the host's may not know.
bool is_for_gpu(std::string_view option) {
  return !is_code_object_flag(option) && matches(option, {"--offload-*",
                                                          "--no-offload-*",
                                                          "--amdgpu-*",
                                                          "--cuda-*",
                                                          "--gpu-*",
                                                          "--hip-*",
                                                          "--rocm-*",
                                                          "-fgpu-*",
                                                          "-fno-gpu-*",
                                                          "-fhip-*",
                                                          "-fno-hip-*",
                                                          "-fcuda-*",
                                                          "-mcode-object-*",
                                                          "-mwavefrontsize*",
                                                          "-mno-wavefrontsize*",
                                                          "-mcumode",
                                                          "-mno-cumode",
                                                          "-mxnack",
                                                          "-mno-xnack",
                                                          "-msram-ecc",
                                                          "-munsafe-fp-atomics",
                                                          "-mno-unsafe-fp-atomics",
                                                          "-mprintf-kind=*",
                                                          "-nogpu*",
                                                          "-Rpass*",
                                                          "-arch=*",
                                                          "-gencode=*",
                                                          "-rdc=*",
                                                          "--expt-*",
                                                          "--extended-lambda",
                                                          "-lineinfo",
                                                          "-use_fast_math",
                                                          "--use_fast_math",
                                                          "-parallel-jobs=*",
                                                          "-fdenormal-fp-math=*",
                                                          "-ferror-limit=*",
                                                          "-fcolor-diagnostics",
                                                          "-lamdhip64",
                                                          "-lhip_hcc"});
}

bool is_for_gpu_with_value(std::string_view option) {
  return matches(option, {"-Xclang", "-mllvm", "-Xarch_device", "-Xoffload-linker", "-Xptxas",
                          "-arch", "-gencode", "--offload-arch"});
}

bool takes_value(std::string_view option) {
  return matches(
      option, {"-o",          "-x",       "-I",         "-D",        "-U",        "-L",
               "-l",          "-MF",      "-MT",        "-MQ",       "-include",  "-imacros",
               "-isystem",    "-iquote",  "-idirafter", "-isysroot", "--sysroot", "-Xpreprocessor",
               "-Xassembler", "-Xlinker", "-T",         "-u",        "-z",        "--param",
               "-std",        "--std"});
}

std::string language_by_extension(const std::string& path) {
  std::string extension = path.substr(path.rfind('.') + 1);
  if (extension == "c") return "c";
  if (extension == "s") return "assembler";
  if (extension == "S") return "assembler-with-cpp";
  for (char& letter : extension) letter = static_cast<char>(letter | 0x20);
  return matches(extension, {"cpp", "cc", "cxx", "c++", "c", "cu", "hip"}) ? "hip" : "";
}

class Parser {
 public:
  CommandLine parse(const Arguments& arguments) {
    for (size_t at = 0; at < arguments.size(); ++at) {
      const std::string& argument = arguments[at];
      if (takes_value(argument) || is_for_gpu_with_value(argument)) {
        if (++at == arguments.size()) throw std::runtime_error(argument + " needs a value");
        if (takes_value(argument)) add_option({argument, arguments[at]});
      } else if (argument.size() < 2 || argument[0] != '-') {
        add_file(argument);
      } else if (!is_for_gpu(argument) && !matches(argument, {"-Xarch_host", "-Xcompiler"})) {
        add_option({argument});
      }
    }
    return line_;
  }

 private:
  void add_file(const std::string& path) {
    // Build systems put objects after `-x hip` too.
    const bool is_binary = matches(path.substr(path.rfind('.') + 1), {"o", "a", "so"});
    const bool by_extension = language_ == "none" || is_binary;
    line_.inputs.push_back({path, by_extension ? language_by_extension(path) : language_});
    line_.has_files = true;
  }

  void stop_at(Goal goal) {
    if (goal < line_.goal) line_.goal = goal;
  }

  // `words` is an option, and its value if that stood apart.
  void add_option(const Arguments& words) {
    const std::string& option = words[0];
    const auto value = [&](size_t skip) {
      return words.size() > 1 ? words[1] : option.substr(skip);
    };
    const auto append_to = [&](Arguments& list) {
      list.insert(list.end(), words.begin(), words.end());
    };

    if (option == "-c") return stop_at(Goal::kObject);
    if (option == "-S") return stop_at(Goal::kAssembly);
    if (option == "-fsyntax-only") return stop_at(Goal::kCheck);
    if (option == "-E") return stop_at(Goal::kPreprocess);
    if (matches(option, {"-M", "-MM"})) stop_at(Goal::kDependencies);
    if (matches(option, {"-MD", "-MMD"})) line_.writes_depfile = true;
    if (matches(option, {"-MT*", "-MQ*"})) line_.names_dependency_target = true;

    if (option == "--emit-static-lib") {
      line_.static_library = true;
    } else if (is_code_object_flag(option)) {
      line_.code_object = true;
    } else if (matches(option, {"-o*"})) {
      line_.output = value(2);
    } else if (matches(option, {"-x*"})) {
      language_ = matches(value(2), {"cu", "cuda"}) ? "hip" : value(2);
    } else if (matches(option, {"-MF*"})) {
      line_.depfile = value(3);
    } else if (matches(option, {"-std", "--std", "-std=*", "--std=*"})) {
      line_.standard = value(option.find('=') + 1);
    } else if (matches(option, {"-I*", "-D*", "-U*", "-M*", "-i*", "-Wp,*", "-Xpreprocessor", "-H",
                                "-P", "-dM", "-nostdinc*"})) {
      append_to(line_.preprocessor);
    } else if (matches(option,
                       {"-l*", "-L*", "-Wl,*", "-Xlinker", "-T", "-u", "-z", "-shared", "--shared",
                        "-static*", "-rdynamic", "-pie", "-no-pie", "-s", "-fuse-ld=*"})) {
      for (const std::string& word : words) line_.inputs.push_back({word, ""});
    } else {
      append_to(line_.common);
    }
  }

  CommandLine line_;
  std::string language_ = "none";
};

}  // namespace

CommandLine parse_command_line(const Arguments& arguments) { return Parser().parse(arguments); }

}  // namespace hipcc
