// A pair of labelled axes in a drawing, and the way from values to points.
#pragma once

#include "hanoi/core/count.hpp"
#include "hanoi/figures/drawing.hpp"

namespace hanoi::figures {

/// It starts at 0, which on a log scale stands for a count of 1.
struct Axis {
  std::string title;
  double end = 1;
  /// Between labels.
  int step = 1;
  bool logarithmic = false;
};

/// An axis that reaches `most`, in round steps.
Axis linear_axis(const std::string& title, double most);
Axis log_axis(const std::string& title, const Count& most);

/// Where a count stands on a log axis.
double log_of(const Count& count);

class Plot {
 public:
  /// Draws the axes, their grid and their labels.
  Plot(Drawing& drawing, const Panel& panel, const Axis& across, const Axis& up);

  Point at(double x, double y) const;
  double top() const { return origin_.y - size_.y; }

 private:
  Point origin_;
  Point size_;
  Point ends_;
};

}  // namespace hanoi::figures
