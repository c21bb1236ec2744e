#include "hanoi/figures/markup.hpp"

#include <fmt/format.h>

#include "hanoi/core/errors.hpp"
#include "hanoi/io/text/strings.hpp"
#include "hanoi/io/text/terminal.hpp"

namespace hanoi::figures {

std::string escaped(std::string_view text) {
  return text::xml_escaped(printable(text));
}

std::string breakable(std::string_view number) {
  // The first half of a broken number could be read for the whole, so few are ever broken.
  constexpr std::size_t longest_unbroken = std::size("584,542,046,090.63") - 1;
  const bool is_long = text::split(number, ' ').back().size() > longest_unbroken;
  return is_long ? fmt::format(R"(<span class="digits">{}</span>)",
                               text::replaced(escaped(number), ",", {",<wbr>"}))
                 : escaped(number);
}

std::string filled(std::string_view form, const Slots& slots) {
  std::string markup;
  for (std::size_t open = 0; (open = form.find("{{")) != std::string_view::npos;) {
    const std::size_t close = form.find("}}", open);
    const std::string_view name = form.substr(open + 2, close - open - 2);
    const auto slot = slots.find(name);
    if (slot == slots.end()) {
      throw InternalError(fmt::format("the report has nothing for the slot '{}'", name));
    }
    markup.append(form.substr(0, open)).append(slot->second);
    form.remove_prefix(close + 2);
  }
  return markup.append(form);
}

std::string evidence_tags(std::string_view name, bool stored) {
  return fmt::format(R"(<a class="tag {0}" href="#{0}">{0}</a>)", escaped(name)) +
         (stored ? ' ' + evidence_tags("stored-result") : "");
}

std::string folded(std::string_view name, std::string_view line, std::string_view summary,
                   std::string_view body, bool open) {
  return fmt::format(
      "<details{}>\n<summary><span "
      "class=\"name\">{}<small>{}</small></span>{}</summary>\n{}\n</details>\n",
      open ? " open" : "", name, line, summary, body);
}

}  // namespace hanoi::figures
