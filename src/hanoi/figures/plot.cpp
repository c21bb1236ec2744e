#include "hanoi/figures/plot.hpp"

#include <cmath>

namespace hanoi::figures {
namespace {

// The room around the axes.
constexpr double left_room = 36;
constexpr double right_room = 8;
constexpr double top_room = 42;
constexpr double bottom_room = 40;

int round_step(double most, int steps) {
  for (int power = 1;; power *= 10) {
    for (const int digit : {1, 2, 5}) {
      if (digit * power * steps >= most) {
        return digit * power;
      }
    }
  }
}

}  // namespace

Axis linear_axis(const std::string& title, double most) {
  return {title, most, round_step(most, 7)};
}

Axis log_axis(const std::string& title, const Count& most) {
  // Some room stays free above the data, for labels.
  const double end = std::ceil(log_of(most) * 1.05 + 0.5);
  return {title + " (log scale)", end, round_step(end, 10), true};
}

double log_of(const Count& count) {
  return std::log10(std::max(count.to_double(), 1.0));
}

Plot::Plot(Drawing& drawing, const Panel& panel, const Axis& across, const Axis& up)
    : origin_{panel.left + left_room, panel.top + top_room + panel.height},
      size_{panel.right - right_room - origin_.x, panel.height},
      ends_{across.end, up.end} {
  drawing.text({panel.left, top() - 15}, up.title, "small strong");
  for (int y = 0; y <= up.end; y += up.step) {
    drawing.line({at(0, y), at(across.end, y)}, y == 0 ? "axis" : "grid");
    const std::string power = y == 0 ? "1" : y == 1 ? "10" : "10^" + std::to_string(y);
    const std::string number = y == 0 ? "" : std::to_string(y);
    drawing.text({origin_.x - 8, at(0, y).y + 4}, up.logarithmic ? power : number,
                 "small muted end");
  }
  for (int x = 0; x <= across.end; x += across.step) {
    const Point foot = at(x, 0);
    drawing.line({foot, {foot.x, foot.y + 5}}, "axis");
    drawing.text({foot.x, foot.y + 19}, std::to_string(x), "small muted middle");
  }
  drawing.text({origin_.x + size_.x / 2, origin_.y + bottom_room - 2}, across.title,
               "small strong middle");
  drawing.extend_to(origin_.y + bottom_room);
}

Point Plot::at(double x, double y) const {
  return {origin_.x + x * size_.x / ends_.x, origin_.y - y * size_.y / ends_.y};
}

}  // namespace hanoi::figures
