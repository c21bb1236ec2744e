#include "cli/frame/flag_wording.hpp"

#include <algorithm>
#include <map>
#include <string_view>

#include "hanoi/core/errors.hpp"

namespace hanoi::cli {

std::string as_flag(const Setting& setting) {
  // Every other flag is spelt as its option is.
  static const std::map<std::string_view, std::string_view> other_names{{"headings", "map"},
                                                                        {"need_layers", "layers"},
                                                                        {"memory_budget", "memory"},
                                                                        {"renames", "rename"}};
  const auto other = other_names.find(setting.option);
  std::string name(other == other_names.end() ? setting.option : other->second);
  std::replace(name.begin(), name.end(), '_', '-');
  if (setting.option == "count_routes") {
    return "--no-routes";
  }
  return "--" + name + (setting.value.empty() ? "" : " " + setting.value);
}

std::string message_of(const std::exception& error) {
  const auto* explained = dynamic_cast<const ExplainedError*>(&error);
  return explained != nullptr ? explained->explanation().worded(as_flag) : error.what();
}

}  // namespace hanoi::cli
