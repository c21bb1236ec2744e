#include "hanoi/figures/drawing.hpp"

#include <fmt/format.h>

#include <cmath>

#include "hanoi/figures/markup.hpp"

namespace hanoi::embedded {
std::string_view figure_css();
}

namespace hanoi::figures {
namespace {

// As in assets/figure.css.
constexpr double title_size = 18;
constexpr double text_size = 13;
constexpr double note_size = 12;

/// The reader's font is unknown, so text is measured for a wide one.
constexpr double letter_width = 0.55;

std::string coordinates(Point point) {
  return fmt::format("{:.1f},{:.1f}", point.x, point.y);
}

/// The path of a shape, relative to its centre.
std::string outline_of(Shape shape, double radius) {
  switch (shape) {
    case Shape::diamond:
      return fmt::format("m0,-{0:.1f}l{0:.1f},{0:.1f} -{0:.1f},{0:.1f} -{0:.1f},-{0:.1f}z",
                         radius * 1.5);
    case Shape::triangle:
      return fmt::format("m0,{0:.1f}l-{0:.1f},-{1:.1f}h{1:.1f}z", radius, radius * 2);
    case Shape::stroke:
      return "m-11,0h22";
    default:
      return fmt::format(
          "m-{0:.1f},0a{0:.1f},{0:.1f} 0 1 0 {1:.1f},0a{0:.1f},{0:.1f} 0 1 0 -{1:.1f},0z", radius,
          radius * 2);
  }
}

}  // namespace

Drawing::Drawing(Layout layout, std::string_view title, std::string_view summary)
    : layout_(layout), title_(escaped(title)), summary_(escaped(summary)) {
  // Bold letters are wider.
  paragraph(title, title_size * 1.1, "title");
  bottom_ += 4;
  paragraph(summary, text_size, "muted");
}

Panel Drawing::next_panel(double height, double share) {
  constexpr double gap = 20;
  const bool beside = last_panel_.right < width() - margin;
  last_panel_ = {beside ? last_panel_.right + gap : margin,
                 narrow() || share == 1 ? width() - margin : std::round(width() * share),
                 beside ? last_panel_.top : bottom_, height};
  return last_panel_;
}

void Drawing::text(Point at, std::string_view text, std::string_view classes) {
  std::string markup = escaped(text);
  if (const std::size_t caret = markup.find('^'); caret != std::string::npos) {
    markup.replace(caret, 1, R"(<tspan class="raised" dy="-5">)").append("</tspan>");
  }
  shapes_ += fmt::format("<text class=\"{}\" x=\"{:.1f}\" y=\"{:.1f}\">{}</text>\n", classes, at.x,
                         at.y, markup);
}

void Drawing::line(const std::vector<Point>& points, std::string_view classes) {
  std::string path;
  for (const Point& point : points) {
    path += (path.empty() ? "M" : " ") + coordinates(point);
  }
  shapes_ += fmt::format("<path class=\"{}\" d=\"{}\"/>\n", classes, path);
}

void Drawing::mark(Point at, Shape shape, std::string_view classes, std::string_view tip) {
  const char* const fill = shape == Shape::dot || shape == Shape::diamond ? "solid" : "hollow";
  shapes_ +=
      fmt::format(R"(<path class="{} {}" d="M{}{}")", shape == Shape::stroke ? "curve" : fill,
                  classes, coordinates(at), outline_of(shape, narrow() ? 3 : 4));
  shapes_ += tip.empty() ? "/>\n" : fmt::format("><title>{}</title></path>\n", escaped(tip));
}

void Drawing::key(const std::vector<KeyEntry>& entries) {
  constexpr double line_height = 20;
  constexpr double gap = 16;
  double x = margin;
  bottom_ += line_height + 4;
  for (const KeyEntry& entry : entries) {
    const double sample = entry.shape == Shape::stroke ? 24 : 12;
    const double length =
        sample + 5 + static_cast<double>(entry.text.size()) * letter_width * note_size;
    if (x > margin && x + length > width() - margin) {
      x = margin;
      bottom_ += line_height;
    }
    mark({x + sample / 2, bottom_ - 4}, entry.shape, entry.classes);
    text({x + sample + 5, bottom_}, entry.text, "small");
    x += std::ceil(length) + gap;
  }
}

void Drawing::note(std::string_view text) {
  bottom_ += 8;
  paragraph(text, note_size, "small muted");
}

void Drawing::paragraph(std::string_view text, double font_size, std::string_view classes) {
  const auto letters = static_cast<std::size_t>((width() - 2 * margin) / font_size / letter_width);
  while (!text.empty()) {
    std::size_t end = text.size() <= letters ? text.size() : text.rfind(' ', letters);
    if (end == std::string_view::npos) {
      // A count that is longer than a line breaks after a comma.
      end = std::min(text.rfind(',', letters - 1), letters - 1) + 1;
    }
    bottom_ += std::ceil(font_size) + 5;
    this->text({margin, bottom_ - 4}, text.substr(0, end), classes);
    text.remove_prefix(end < text.size() && text[end] == ' ' ? end + 1 : end);
  }
}

std::string Drawing::element(std::string_view styles) const {
  return fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" class="figure {0}" role="img" width="{1}" )"
      R"(height="{2}" viewBox="0 0 {1} {2}">)"
      "\n<title>{3}</title>\n<desc>{4}</desc>\n{5}"
      R"(<rect class="paper" width="{1}" height="{2}" rx="8"/>)"
      "\n{6}</svg>\n",
      narrow() ? "narrow" : "wide", width(), std::ceil(bottom_ + margin), title_, summary_, styles,
      shapes_);
}

std::string Drawing::file() const {
  return "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n" +
         element(fmt::format("<style>\n{}</style>\n", embedded::figure_css()));
}

}  // namespace hanoi::figures
