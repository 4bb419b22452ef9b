// SPDX-License-Identifier: MIT
// Walks the tokens once, and hands each HIP construct to its rewrite.
#include "translator.h"

#include "syntax.h"

namespace hipcc {
namespace {

class Translator {
 public:
  explicit Translator(std::string_view text) : source_(text) {}

  Translation run() {
    for (size_t at = 0; at < source_.size(); ++at) visit(at);
    track_convergence(source_, device_functions_);
    Names missing = implied_headers(source_);
    if (needs_runtime_header_ && !has_runtime_header_) missing.insert("hip_runtime");
    return {source_.render() + warp_size_check_, missing, source_.user_files()};
  }

 private:
  struct Scope {
    bool is_namespace;
    Names dynamic_shared;
  };

  void visit(size_t at) {
    const std::string_view token = source_[at];
    if (source_.is_identifier(at)) {
      if (token[0] == '_') visit_reserved_word(at);
      visit_name(at);
    } else if (token == "{") {
      scopes_.push_back({scopes_.back().is_namespace && opens_namespace(at), {}});
    } else if (token == "}") {
      scopes_.pop_back();
    } else if (token == "<<" && source_[at + 1] == "<" && source_[at - 1] != "operator") {
      if (at < kernel_.end) source_.refuse(at, "HIP does not let a kernel launch a kernel");
      rewrite_launch(source_, at);
      needs_runtime_header_ = true;
    }
  }

  void visit_name(size_t at) {
    if (source_[at] == "KernelStub") has_runtime_header_ = true;
    if (source_[at] == "inline") drop_repeated_inline(at);
    if (source_[at] == "warpSize") visit_warp_size(at);
    const bool in_host_function = !scopes_.back().is_namespace && at >= device_code_end_;
    if (source_[at + 1] == "<" && in_host_function && variables_.templates.count(source_[at])) {
      register_variable_instance(source_, at);
    }
  }

  // hipcc accepts `inline __forceinline__`, and GCC does not.
  void drop_repeated_inline(size_t at) {
    for (size_t before = at - 1; source_.is_identifier(before); --before) {
      if (source_.is_any(before, {"inline", "__inline__"})) return source_.replace(at, "");
    }
  }

  void visit_warp_size(size_t at) {
    if (source_.in_system_header(at) || source_.is_any(at - 1, {".", "->", "::"})) return;
    if (source_.is_identifier(at - 1) && source_[at - 1] != "return") has_own_warp_size_ = true;
    if (!has_own_warp_size_ && rewrite_warp_size(source_, at)) {
      warp_size_check_ =
          "\nstatic const bool __hip_warp_size __attribute__((unused)) = "
          "::hip_cpu::require_warp_size(64, \"" +
          source_.place(at) + "\");\n";
    }
  }

  void visit_reserved_word(size_t at) {
    const std::string_view word = source_[at];
    if (word == "__global__") {
      visit_kernel(at);
    } else if (word == "__shared__") {
      rewrite_shared(source_, at, kernel_, scopes_.back().dynamic_shared);
      needs_runtime_header_ = true;
    } else if (word == "__device__" || word == "__constant__" || word == "__managed__") {
      visit_device_declaration(at);
    } else if (word == "__host__") {
      source_.replace(at, "");
    } else if (word == "__launch_bounds__") {
      source_.erase({at, source_.next(at + 1)});
    } else if (word == "__noinline__" && !source_.is_any(at - 1, {"(", ",", "::"})) {
      // It cannot be a macro, because the C++ library spells the attribute this way.
      source_.replace(at, "__attribute__((noinline))");
    }
  }

  void visit_kernel(size_t marker) {
    const Range body = rewrite_kernel(source_, marker);
    if (body.empty()) return;
    needs_runtime_header_ = true;
    kernel_ = body;
    enter_device_code(marker, body);
  }

  void visit_device_declaration(size_t marker) {
    source_.replace(marker, "");
    if (marker < device_code_end_) {
      if (!scopes_.back().is_namespace) rewrite_local_device_variable(source_, marker);
      return;
    }
    if (scopes_.back().is_namespace && lambda_captures(source_, marker) == marker) {
      const size_t end = register_variables(source_, marker, variables_);
      if (end != marker) {
        device_code_end_ = end;
        needs_runtime_header_ = true;
        return;
      }
    }
    const size_t body = function_body(source_, marker);
    if (source_[body] == "{") enter_device_code(marker, {body, source_.next(body)});
  }

  void enter_device_code(size_t marker, Range body) {
    device_code_end_ = body.end;
    const size_t start = declaration_start(source_, marker);
    const bool is_constexpr =
        source_.mentions({start, source_.find(marker, {"(", "{"})}, {"constexpr"});
    if (!has_runtime_header_ || is_constexpr) return;
    const std::vector<DeviceFunction> functions = functions_at(source_, marker, body);
    add_scheduling_points(source_, functions.front(), variables_.volatiles);
    device_functions_.insert(device_functions_.end(), functions.begin(), functions.end());
  }

  bool opens_namespace(size_t brace) const {
    if (source_[brace - 2] == "extern" && source_.is(brace - 1, TokenKind::kLiteral)) return true;
    const size_t start = declaration_start(source_, brace);
    return source_[start] == "namespace" || source_[start + 1] == "namespace";
  }

  Source source_;
  std::vector<Scope> scopes_{{true, {}}};
  DeviceVariables variables_;
  std::vector<DeviceFunction> device_functions_;
  Range kernel_{0, 0};
  size_t device_code_end_ = 0;
  bool needs_runtime_header_ = false;
  bool has_runtime_header_ = source_.includes("hip_runtime.h.gch");
  bool has_own_warp_size_ = false;
  std::string warp_size_check_;
};

}  // namespace

Translation translate(std::string_view preprocessed) { return Translator(preprocessed).run(); }

}  // namespace hipcc
