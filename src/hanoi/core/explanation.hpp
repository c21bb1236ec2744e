// Words for a person that may name the caller's settings. The library does not know how its caller
// takes those, by flags or from a form, so it leaves their wording open:
//
//   "only the forward search gives a route; try " + setting("engine", "forward")
#pragma once

#include <functional>
#include <string>
#include <variant>
#include <vector>

namespace hanoi {

struct Setting {
  /// The field of the options that were passed to the library, such as "memory_budget".
  std::string option;
  /// Empty if the words are about the option, whatever its value.
  std::string value;
};

/// How a caller writes a setting. An empty function writes "engine = forward".
using SettingWording = std::function<std::string(const Setting&)>;

class Explanation {
 public:
  Explanation() = default;
  Explanation(std::string words);
  Explanation(const char* words);
  explicit Explanation(Setting setting);

  Explanation& operator+=(const Explanation& more);
  friend Explanation operator+(Explanation start, const Explanation& more) {
    start += more;
    return start;
  }

  bool empty() const { return parts_.empty(); }
  std::vector<Setting> settings() const;
  std::string worded(const SettingWording& wording = {}) const;

 private:
  std::vector<std::variant<std::string, Setting>> parts_;
};

Explanation setting(std::string option, std::string value = "");

}  // namespace hanoi
