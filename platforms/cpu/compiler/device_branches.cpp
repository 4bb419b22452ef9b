// SPDX-License-Identifier: MIT
// hipcc compiles a source twice, the second time with __HIP_DEVICE_COMPILE__ defined. Here there is
// one compile, so a device function whose body depends on that macro gets the second reading's:
//
//   __host__ __device__ int f() { if (in a kernel) THE DEVICE'S BODY else THE HOST'S BODY }
#include <algorithm>

#include "syntax.h"
#include "translator.h"

namespace hipcc {
namespace {

// The two readings have a "{" in common if its line and its number on that line agree.
std::map<std::string, std::vector<size_t>> braces_by_line(const Source& source) {
  std::map<std::string, std::vector<size_t>> braces;
  for (size_t at = 0; at < source.size(); ++at) {
    if (source[at] == "{" && !source.in_system_header(at)) braces[source.place(at)].push_back(at);
  }
  return braces;
}

bool uses_gpu_instructions(const Source& source, Range code) {
  for (size_t at = code.begin; at < code.end; ++at) {
    for (const std::string_view prefix : {"__asm", "__builtin_amdgcn", "__ockl", "__ocml"}) {
      if (source[at] == "asm" || source[at].substr(0, prefix.size()) == prefix) return true;
    }
  }
  return false;
}

class Merger {
 public:
  Merger(std::string_view host, std::string_view device) : host_(host), device_(device) {
    for (size_t at = 0; at < host_.size(); ++at) {
      if (!host_.in_system_header(at)) host_lines_.insert(host_.place(at));
    }
  }

  std::string run() {
    // The source need not include any header of HIP's.
    if (host_.size() != 0) host_.insert_before(0, "namespace hip_cpu { bool in_kernel(); } ");
    int host_function_depth = 0;
    for (size_t at = 0; at < device_.size(); ++at) {
      if (device_.in_system_header(at)) continue;
      if (host_function_depth == 0 && host_lines_.count(device_.place(at)) == 0) {
        device_.refuse(at,
                       "only a function's body may depend on __HIP_DEVICE_COMPILE__ on the CPU "
                       "platform. Move the #if inside, or take the host's branches everywhere "
                       "with -U__HIP_DEVICE_COMPILE__");
      }
      if (device_[at] == "{" && follows_parameters(at)) ++host_function_depth;
      if (device_[at] == "}" && follows_parameters(device_.partner(at))) --host_function_depth;
      if (!device_.is_any(at, {"__global__", "__device__"})) continue;
      const size_t open = function_body(device_, at);
      if (device_[open] != "{" || !(follows_parameters(open) || device_[open - 1] == "__device__"))
        continue;
      merge({open, device_.next(open)});
      at = device_.partner(open);
    }
    return host_.render();
  }

 private:
  // Whether the "{" at `open` begins code, rather than a namespace, a class or an initialiser.
  bool follows_parameters(size_t open) const {
    const Range head{declaration_start(device_, open), open};
    return device_[open - 1] == "}" ||
           (device_.mentions(head, {"("}) && !device_.is_any(open - 1, {"=", "]"}));
  }

  void merge(Range body) {
    const std::string line = device_.place(body.begin);
    const std::vector<size_t>&own = device_braces_[line], &others = host_braces_[line];
    const size_t number = std::find(own.begin(), own.end(), body.begin) - own.begin();
    if (number >= others.size()) return;  // A lambda in a part of a host function that never runs.
    const Range host_body{others[number], host_.next(others[number])};
    if (host_.spell(host_body) == device_.spell(body)) return;

    const Range head{declaration_start(host_, host_body.begin), host_body.begin};
    const bool host_may_call =
        host_.mentions(head, {"__host__"}) || !host_.mentions(head, {"__global__", "__device__"});
    // Beside a GPU's own instructions, the host's branch is the portable way to the same result.
    if (host_may_call && uses_gpu_instructions(device_, body)) return;
    const std::string text = device_.line_marker(body.begin) + std::string(device_.text(body));
    if (host_may_call) {
      const std::string at_run_time =
          host_.mentions(head, {"constexpr"}) ? "!__builtin_is_constant_evaluated() && " : "";
      host_.insert_before(host_body.begin, "{ if (" + at_run_time + "::hip_cpu::in_kernel())" +
                                               text + " else" + host_.line_marker(host_body.begin));
      host_.insert_after(host_body.end - 1, " }");
    } else {
      host_.erase(host_body);
      host_.insert_before(host_body.begin, text + host_.line_marker(host_body.begin));
    }
  }

  Source host_;
  const Source device_;
  std::map<std::string, std::vector<size_t>> host_braces_ = braces_by_line(host_),
                                             device_braces_ = braces_by_line(device_);
  std::set<std::string> host_lines_;
};

}  // namespace

std::string with_device_branches(std::string_view host, std::string_view device) {
  return Merger(host, device).run();
}

}  // namespace hipcc
