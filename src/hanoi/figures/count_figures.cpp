// Counts against disks. A colour stands for a number of pegs, and a shape for a kind of evidence.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <vector>

#include "hanoi/figures/figures.hpp"
#include "hanoi/figures/markup.hpp"
#include "hanoi/figures/plot.hpp"

namespace hanoi::figures {
namespace {

Shape shape_of(const Row& row) {
  switch (row.evidence) {
    case Evidence::proved_formula:
      return Shape::ring;
    case Evidence::upper_bound:
      return Shape::triangle;
    default:
      return row.stored ? Shape::diamond : Shape::dot;
  }
}

std::string_view colour_of(const Series& series) {
  constexpr std::array<std::string_view, 4> from_three_pegs = {"green", "blue", "orange", "purple"};
  return from_three_pegs.at(series.pegs - 3);
}

/// Names the shapes that these series use.
void add_evidence_key(Drawing& drawing, std::span<const Series> all) {
  std::vector<KeyEntry> entries = {{Shape::dot, "ink", "Searched"},
                                   {Shape::diamond, "ink", "Searched earlier: stored result"},
                                   {Shape::ring, "ink", "Proved formula"},
                                   {Shape::triangle, "ink", "Formula: upper bound only"}};
  std::erase_if(entries, [&](const KeyEntry& entry) {
    return std::none_of(all.begin(), all.end(), [&](const Series& series) {
      return std::any_of(series.rows.begin(), series.rows.end(),
                         [&](const Row& row) { return shape_of(row) == entry.shape; });
    });
  });
  drawing.key(entries);
}

Plot plot_for(Drawing& drawing, const Panel& panel, std::span<const Series> all,
              const std::string& title) {
  int most_disks = 1;
  Count most = 1;
  for (const Series& series : all) {
    for (const Row& row : series.rows) {
      most_disks = std::max(most_disks, row.disks);
      most = std::max(most, row.values.back());
    }
  }
  return {drawing, panel, linear_axis("Disks", most_disks + 0.5, 7), log_axis(title, most, 10)};
}

Point point_of(const Plot& plot, const Row& row) {
  return plot.at(row.disks, log_of(row.values.back()));
}

void add_series(Drawing& drawing, const Plot& plot, const Series& series, std::string_view noun,
                std::string_view line_classes) {
  std::vector<Point> points;
  points.reserve(series.rows.size());
  for (const Row& row : series.rows) {
    points.push_back(point_of(plot, row));
  }
  drawing.line(points, fmt::format("curve {}", line_classes));
  for (const Row& row : series.rows) {
    drawing.mark(point_of(plot, row), shape_of(row), colour_of(series),
                 fmt::format("{}, {} pegs. {}: {} ({}{})", counted(row.disks, "disk"), series.pegs,
                             noun, with_commas(row.values.back()), name_of(row.evidence),
                             row.stored ? ", stored result" : ""));
  }
}

/// One panel of route counts, with a guide down to each dip.
void add_routes_panel(Drawing& drawing, const Panel& panel, const Series& series,
                      const std::string& title, bool with_values) {
  const Plot plot = plot_for(drawing, panel, {&series, 1}, title);
  const std::vector<int> dips = dips_in(series);
  for (const Row& row : series.rows) {
    if (std::find(dips.begin(), dips.end(), row.disks) == dips.end()) {
      continue;
    }
    const Point dip = point_of(plot, row);
    drawing.line({dip.x, plot.top() + 20}, {dip.x, plot.at(0, 0).y}, "guide orange");
    drawing.text({dip.x, plot.top() + 15}, std::to_string(row.disks), "strong middle tint orange");
    if (with_values) {
      const bool last = &row == &series.rows.back();
      drawing.text({dip.x + (last ? -6 : 6), dip.y + 17}, with_commas(row.values.back()),
                   last ? "small end" : "small");
    }
  }
  add_series(drawing, plot, series, "Shortest routes", colour_of(series));
}

}  // namespace

Drawing draw_moves(std::span<const Series> counts, Layout layout) {
  Drawing drawing(layout, "Fewest moves on three, four and five pegs",
                  "To move a tower from the first peg to the last. Solid marks come from a search "
                  "of the positions, hollow ones from a formula.");
  const Panel panel = whole_panel(drawing, drawing.narrow() ? 290 : 350);
  const Plot plot = plot_for(drawing, panel, counts, "Moves");
  for (const Series& series : counts) {
    add_series(drawing, plot, series, "Moves", colour_of(series));
    // The lowest curve is named below its end, and the others above.
    const Point end = point_of(plot, series.rows.back());
    drawing.text(
        {end.x + 4, end.y + (&series == &counts.back() ? 30 : -12)},
        fmt::format("{} pegs: {}", series.pegs, with_commas(series.rows.back().values.back())),
        fmt::format("strong end tint {}", colour_of(series)));
  }
  add_evidence_key(drawing, counts);
  return drawing;
}

Drawing draw_routes(const Series& counts, Layout layout) {
  const std::vector<int> dips = dips_in(counts);
  Drawing drawing(layout, "Shortest routes on four pegs",
                  fmt::format("The number of different ways to move a tower in the fewest moves.{}",
                              dips.empty() ? "" : " It dips at " + listed(dips) + " disks."));
  // Beside counts of thirty digits, the first dips would be too small to see.
  constexpr int enlarged_disks = 10;
  Series first_rows = counts;
  std::erase_if(first_rows.rows, [](const Row& row) { return row.disks > enlarged_disks; });

  const Panel panel = first_panel(drawing, drawing.narrow() ? 270 : 330, 0.6);
  add_routes_panel(drawing, panel, counts, "Shortest routes", false);
  Panel enlarged = second_panel(drawing, panel);
  enlarged.height = drawing.narrow() ? 180 : panel.height;
  add_routes_panel(drawing, enlarged, first_rows,
                   fmt::format("To {} disks, enlarged", enlarged_disks), true);
  add_evidence_key(drawing, {&counts, 1});
  return drawing;
}

Drawing draw_routes_by_pegs(std::span<const Series> counts, Layout layout) {
  Drawing drawing(layout, "Shortest routes on four, five and six pegs",
                  "The number of different ways to move a tower in the fewest moves.");
  const Panel panel = whole_panel(drawing, drawing.narrow() ? 270 : 330);
  const Plot plot = plot_for(drawing, panel, counts, "Shortest routes");
  // The curves cross, so a pattern as well as a colour tells them apart.
  constexpr std::array<std::string_view, 3> from_four_pegs = {"blue", "orange dashed",
                                                              "purple dotted"};
  std::vector<KeyEntry> curves;
  for (const Series& series : counts) {
    const std::string_view classes = from_four_pegs.at(series.pegs - 4);
    add_series(drawing, plot, series, "Shortest routes", classes);
    curves.push_back({Shape::stroke, classes, counted(series.pegs, "peg")});
  }
  drawing.key(curves);
  add_evidence_key(drawing, counts);
  return drawing;
}

}  // namespace hanoi::figures
