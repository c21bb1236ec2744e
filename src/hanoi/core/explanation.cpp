#include "hanoi/core/explanation.hpp"

#include <utility>

namespace hanoi {

Explanation::Explanation(std::string words) {
  if (!words.empty()) {
    parts_.emplace_back(std::move(words));
  }
}

Explanation::Explanation(const char* words) : Explanation(std::string(words)) {}

Explanation::Explanation(Setting setting) : parts_{std::move(setting)} {}

Explanation& Explanation::operator+=(const Explanation& more) {
  parts_.insert(parts_.end(), more.parts_.begin(), more.parts_.end());
  return *this;
}

std::vector<Setting> Explanation::settings() const {
  std::vector<Setting> named;
  for (const auto& part : parts_) {
    if (const auto* found = std::get_if<Setting>(&part)) {
      named.push_back(*found);
    }
  }
  return named;
}

std::string Explanation::worded(const SettingWording& wording) const {
  std::string text;
  for (const auto& part : parts_) {
    const auto* named = std::get_if<Setting>(&part);
    if (named == nullptr) {
      text += std::get<std::string>(part);
    } else if (wording) {
      text += wording(*named);
    } else {
      text += named->value.empty() ? named->option : named->option + " = " + named->value;
    }
  }
  return text;
}

Explanation setting(std::string option, std::string value) {
  return Explanation(Setting{std::move(option), std::move(value)});
}

}  // namespace hanoi
