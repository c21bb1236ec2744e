#include "hanoi/core/search_result.hpp"

#include <array>
#include <cstddef>

namespace hanoi {

std::string_view name_of(Engine engine) {
  return engine == Engine::forward ? "forward" : "backward";
}

std::string_view name_of(Coverage coverage) {
  constexpr std::array<std::string_view, 3> names = {"complete", "halfway", "meet"};
  return names.at(static_cast<std::size_t>(coverage));
}

std::string_view name_of(Evidence evidence) {
  constexpr std::array<std::string_view, 5> names = {
      "both-searches", "forward-search", "backward-search", "proved-formula", "upper-bound"};
  return names.at(static_cast<std::size_t>(evidence));
}

}  // namespace hanoi
