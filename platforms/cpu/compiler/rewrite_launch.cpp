// SPDX-License-Identifier: MIT
// kernel<<<grid, block>>>(a, b)  becomes  ((void)PendingLaunch(grid, block), kernel(a, b))
//
// The call is an ordinary one, so the compiler deduces, overloads and converts as usual. What it
// reaches is the kernel's stub (see rewrite_kernel.cpp), which takes the pending configuration.
#include "syntax.h"
#include "translator.h"

namespace hipcc {
namespace {

// The first '>' of the ">>>" that is followed by the arguments.
size_t closing_chevrons(const Source& source, size_t chevrons) {
  for (size_t at = chevrons + 2;; ++at) {
    at = source.find(at, {">", ";"});
    if (source[at] != ">") {
      source.refuse(chevrons, "expected '>>>' and the kernel's arguments in brackets after '<<<'");
    }
    if (source[at + 1] != ">" || source[at + 2] != ">" || source[at + 3] != "(") continue;
    // In `<<<f<g<h<int>>>(n), 64>>>()` the first such run closes template arguments.
    int depth = 0;
    for (size_t inner = chevrons + 2; inner < at; inner = source.next(inner)) {
      depth += (source[inner] == "<") - (source[inner] == ">");
    }
    if (depth < 3) return at;
  }
}

}  // namespace

void rewrite_launch(Source& source, size_t chevrons) {
  const Range kernel{postfix_expression_start(source, chevrons), chevrons};
  if (kernel.empty()) source.refuse(chevrons, "expected a kernel before '<<<'");
  const size_t close = closing_chevrons(source, chevrons);
  if (source.find(chevrons, {",", ";"}) > close) {
    source.refuse(chevrons, "a launch needs a grid size and a block size between '<<<' and '>>>'");
  }
  const std::string callee = source.spell(kernel);
  source.erase({kernel.begin, chevrons + 2});
  source.erase({close, close + 3});
  source.replace(chevrons, "(static_cast<void>(::hip_cpu::PendingLaunch(");
  source.replace(close, ")), " + callee);
  source.insert_after(source.partner(close + 3), ")");
}

}  // namespace hipcc
