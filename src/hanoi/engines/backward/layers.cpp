#include "hanoi/engines/backward/layers.hpp"

namespace hanoi::backward {

Count RouteCount::exact() const {
  if (!is_exact()) {
    throw LimitError(
        "a route count is past the 128 bits that the backward search carries",
        "try " + setting("engine", "forward") + " or " + setting("count_routes", "false"));
  }
  return (Count(static_cast<std::uint64_t>(value_ >> 64)) << 64) +
         static_cast<std::uint64_t>(value_);
}

void Layers::truncate(Offset new_end) {
  keys_.truncate(new_end);
  routes_.truncate(new_end - current_);
}

void Layers::advance() {
  keys_.drop_front(current_);
  routes_.drop_front(next_ - current_);
  dropped_ += current_;
  current_ = next_ - current_;
  next_ = end();
}

}  // namespace hanoi::backward
