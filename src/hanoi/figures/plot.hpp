// A pair of labelled axes in a drawing, and the way from values to points.
#pragma once

#include <string>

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

/// An axis that reaches `most`, with at most `steps` round steps.
Axis linear_axis(std::string title, double most, int steps);
Axis log_axis(const std::string& title, const Count& most, int steps);

/// Where a count stands on a log axis.
double log_of(const Count& count);

/// The room for a plot with its labels.
struct Panel {
  double left = 0;
  double right = 0;
  double top = 0;
  /// Of the axes alone.
  double height = 0;
};

/// The full width, below what is drawn.
Panel whole_panel(const Drawing& drawing, double height);

/// The first or second of two, which stand side by side in a wide drawing. The first takes `share`
/// of the width. Ask for the second once the first is drawn.
Panel first_panel(const Drawing& drawing, double height, double share);
Panel second_panel(const Drawing& drawing, const Panel& first);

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
