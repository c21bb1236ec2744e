// An SVG figure, built from the top down. Shapes carry only classes; assets/figure.css gives them
// their look. Nothing has an id, so any number of figures can stand in one page.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

namespace hanoi::figures {

/// Each figure is drawn twice, since the text of a wide one would be too small on a phone.
enum class Layout { wide, narrow };

/// In pixels from the top left.
struct Point {
  double x = 0;
  double y = 0;
};

enum class Shape { dot, diamond, ring, triangle, stroke };

struct KeyEntry {
  Shape shape = Shape::dot;
  std::string_view classes;
  std::string text;
};

/// The room for a plot with its labels.
struct Panel {
  double left = 0;
  double right = 0;
  double top = 0;
  /// Of the axes alone.
  double height = 0;
};

class Drawing {
 public:
  static constexpr double margin = 16;

  /// Starts with the title, and a summary that also tells a screen reader what is drawn.
  Drawing(Layout layout, std::string_view title, std::string_view summary);

  bool narrow() const { return layout_ == Layout::narrow; }
  double width() const { return narrow() ? 360 : 760; }
  /// Where the next part may begin.
  double bottom() const { return bottom_; }
  void extend_to(double y) { bottom_ = std::max(bottom_, y); }
  /// In a wide drawing, a panel ends at `share` of the width, and the next one takes the rest.
  Panel next_panel(double height, double share = 1);

  /// `at` is on the baseline. Whatever follows a caret is raised, as in "4.4 × 10^34".
  void text(Point at, std::string_view text, std::string_view classes);
  void line(const std::vector<Point>& points, std::string_view classes);
  /// A pointer that rests on the mark shows its tip.
  void mark(Point at, Shape shape, std::string_view classes, std::string_view tip = "");

  // These two go at the bottom, and wrap to the width.
  void key(const std::vector<KeyEntry>& entries);
  void note(std::string_view text);

  /// It needs no styles in a page that has them already.
  std::string element(std::string_view styles = "") const;
  /// A file with its own styles and background.
  std::string file() const;

 private:
  void paragraph(std::string_view text, double font_size, std::string_view classes);

  Layout layout_;
  std::string title_;
  std::string summary_;
  std::string shapes_;
  double bottom_ = margin;
  Panel last_panel_{.right = width()};
};

}  // namespace hanoi::figures
