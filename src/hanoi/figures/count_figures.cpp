// Counts against disks. A colour stands for a number of pegs, and a shape for a kind of evidence.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>
#include <set>

#include "hanoi/figures/figures.hpp"
#include "hanoi/figures/plot.hpp"

namespace hanoi::figures {
namespace {

Shape shape_of(const Term& term) {
  switch (term.evidence.kind()) {
    case Evidence::proved_formula:
      return Shape::ring;
    case Evidence::upper_bound:
      return Shape::triangle;
    default:
      return term.stored ? Shape::diamond : Shape::dot;
  }
}

std::string_view colour_of(const Series& series) {
  constexpr std::array<std::string_view, 6> from_three_pegs = {"green",  "blue", "orange",
                                                               "purple", "pink", "olive"};
  return from_three_pegs.at(series.pegs - 3);
}

/// Names the given lines, and below them the shapes that these series use.
void add_keys(Drawing& drawing, const std::vector<KeyEntry>& lines, std::span<const Series> all) {
  std::set<Shape> used;
  for (const Series& series : all) {
    for (const auto& [disks, term] : series.terms) {
      used.insert(shape_of(term));
    }
  }
  std::vector<KeyEntry> entries = {{Shape::dot, "ink", "Searched"},
                                   {Shape::diamond, "ink", "Searched earlier: stored result"},
                                   {Shape::ring, "ink", "Proved formula"},
                                   {Shape::triangle, "ink", "Formula: upper bound only"}};
  std::erase_if(entries, [&](const KeyEntry& entry) { return !used.contains(entry.shape); });
  drawing.key(lines);
  drawing.key(entries);
}

KeyEntry line_of(const Series& series) {
  return {Shape::stroke, colour_of(series), fmt::format("{} pegs", series.pegs)};
}

Plot plot_for(Drawing& drawing, const Panel& panel, std::span<const Series> all,
              const std::string& title) {
  int most_disks = 1;
  Count most = 1;
  for (const Series& series : all) {
    for (const auto& [disks, term] : series.terms) {
      most_disks = std::max(most_disks, disks);
      most = std::max(most, term.value);
    }
  }
  return {drawing, panel, linear_axis("Disks", most_disks + 0.5), log_axis(title, most)};
}

Point point_of(const Plot& plot, const Series& series, int disks) {
  return plot.at(disks, log_of(series.terms.at(disks).value));
}

int last_of(const Series& series) {
  return series.terms.rbegin()->first;
}

std::string last_count(const Series& series) {
  return with_commas(series.terms.rbegin()->second.value);
}

void add_curve(Drawing& drawing, const Plot& plot, const Series& series, std::string_view classes) {
  std::vector<Point> points;
  points.reserve(series.terms.size());
  for (const auto& [disks, term] : series.terms) {
    points.push_back(point_of(plot, series, disks));
  }
  drawing.line(points, classes);
}

void add_series(Drawing& drawing, const Plot& plot, const Series& series, std::string_view noun,
                std::string_view colour) {
  add_curve(drawing, plot, series, fmt::format("curve {}", colour));
  for (const auto& [disks, term] : series.terms) {
    drawing.mark(point_of(plot, series, disks), shape_of(term), colour,
                 fmt::format("{}, {} pegs. {}: {} ({}{})", counted(disks, "disk"), series.pegs,
                             noun, with_commas(term.value), name_of(term.evidence),
                             term.stored ? ", stored result" : ""));
  }
}

/// Beside its own point, and on the side that the curve leaves free. A long count is rounded.
void label_count(Drawing& drawing, const Plot& plot, const Series& series, int disks) {
  const Count& count = series.terms.at(disks).value;
  const bool fell = series.terms.contains(disks - 1) && count < series.terms.at(disks - 1).value;
  const Point point = point_of(plot, series, disks);
  const double y = point.y + (fell ? 20 : -9);
  if (count < 1'000'000) {
    drawing.text({point.x, y}, with_commas(count), "small strong middle");
    return;
  }
  const std::string rounded = fmt::format("{:.1e}", count.to_double());
  drawing.text({point.x + 12, y},
               fmt::format("{:.3} × 10^{}", rounded, std::stoi(rounded.substr(4))),
               "small strong end");
}

/// One panel of route counts, with a guide down to each dip. It labels the last count, and those
/// for the disks in `labelled`.
void add_routes_panel(Drawing& drawing, const Panel& panel, const Series& series,
                      const std::string& title, const std::set<int>& labelled) {
  const Plot plot = plot_for(drawing, panel, {&series, 1}, title);
  for (const int disks : dips_in(series)) {
    const Point dip = point_of(plot, series, disks);
    // The curve rises steeply after a dip, so the free room is above it on the left.
    const double top = dip.y - 0.29 * panel.height;
    drawing.line({{dip.x, top}, dip}, "guide orange");
    drawing.text({dip.x - 4, top + 10}, std::to_string(disks), "strong end tint orange");
  }
  for (const auto& [disks, term] : series.terms) {
    if (disks == last_of(series) || labelled.contains(disks)) {
      label_count(drawing, plot, series, disks);
    }
  }
  add_series(drawing, plot, series, "Shortest routes", colour_of(series));
}

}  // namespace

Drawing draw_moves(std::span<const Series> counts, Layout layout) {
  Drawing drawing(layout, "Fewest moves on three, four and five pegs",
                  "To move a tower from the first peg to the last. Solid marks come from a search "
                  "of the positions, hollow ones from a formula.");
  const Plot plot =
      plot_for(drawing, drawing.next_panel(drawing.narrow() ? 290 : 350), counts, "Moves");
  std::vector<KeyEntry> lines;
  for (const Series& series : counts) {
    add_series(drawing, plot, series, "Moves", colour_of(series));
    lines.push_back(line_of(series));
    // The lowest curve is named below its end, and the others above.
    const Point end = point_of(plot, series, last_of(series));
    drawing.text({end.x + 4, end.y + (&series == &counts.back() ? 30 : -12)},
                 lines.back().text + ": " + last_count(series),
                 fmt::format("strong end tint {}", colour_of(series)));
  }
  add_keys(drawing, lines, counts);
  return drawing;
}

Drawing draw_routes(const Series& counts, Layout layout) {
  std::string dips = fmt::to_string(fmt::join(dips_in(counts), ", "));
  if (const std::size_t comma = dips.rfind(','); comma != std::string::npos) {
    dips.replace(comma, 1, " and");
  }
  Drawing drawing(layout, "Shortest routes on four pegs",
                  "The number of different ways to move a tower in the fewest moves." +
                      (dips.empty() ? "" : " It dips at " + dips + " disks."));
  add_routes_panel(drawing, drawing.next_panel(drawing.narrow() ? 270 : 330, 0.6), counts,
                   "Shortest routes", {});
  // Beside counts of thirty digits, the first dips would be too small to see.
  const Series first_rows{counts.pegs, {counts.terms.begin(), counts.terms.upper_bound(10)}};
  // The article prints the count for 8 disks, and 6 is the other dip.
  add_routes_panel(drawing, drawing.next_panel(drawing.narrow() ? 180 : 330), first_rows,
                   "To 10 disks, enlarged", {6, 8});
  add_keys(drawing, {line_of(counts), {Shape::stroke, "guide orange", "A dip, with its disks"}},
           {&counts, 1});
  drawing.note(fmt::format("The exact count for {}: {}", counted(last_of(counts), "disk"),
                           last_count(counts)));
  return drawing;
}

Drawing draw_routes_by_pegs(std::span<const Series> counts, Layout layout) {
  Drawing drawing(
      layout,
      fmt::format("Shortest routes on {} to {} pegs", counts.front().pegs, counts.back().pegs),
      "The number of different ways to move a tower in the fewest moves. Each panel "
      "has the same axes, and shows the other numbers of pegs faintly.");
  // The curves cross too often to be told apart in one plot.
  std::vector<KeyEntry> lines;
  for (const Series& series : counts) {
    const Panel panel =
        drawing.next_panel(drawing.narrow() ? 150 : 180, lines.size() % 2 == 0 ? 0.49 : 1);
    const Plot plot =
        plot_for(drawing, panel, counts, fmt::format("Routes on {} pegs", series.pegs));
    for (const Series& other : counts) {
      add_curve(drawing, plot, other, "edge faint");
    }
    add_series(drawing, plot, series, "Shortest routes", colour_of(series));
    label_count(drawing, plot, series, last_of(series));
    lines.push_back(line_of(series));
  }
  lines.push_back({Shape::stroke, "edge faint", "The other panels"});
  add_keys(drawing, lines, counts);
  return drawing;
}

Drawing draw_frontiers(std::span<const Frontier> frontiers, Layout layout) {
  Drawing drawing(layout, "New terms for the row, the star and the cycle",
                  "The fewest moves on four pegs when only some moves are allowed. Our searches "
                  "found every term; those to the left of the dashed line were published before.");
  std::vector<Series> all;
  for (const auto& [title, entry, published, moves] : frontiers) {
    const Plot plot =
        plot_for(drawing, drawing.next_panel(200, all.empty() ? 0.49 : 1), {&moves, 1}, title);
    all.push_back(moves);
    const int last_known = std::min(published, last_of(moves));
    const Point edge = plot.at(last_known + 0.5, 0);
    drawing.line({{edge.x, point_of(plot, moves, last_known).y - 8}, edge}, "guide ink");
    const bool room_on_left = 3 * published > 2 * last_of(moves);
    drawing.text({edge.x + (room_on_left ? -6 : 6), edge.y - 8},
                 fmt::format("{} ends at {}", entry, published),
                 room_on_left ? "small muted end" : "small muted");
    const auto first_new = moves.terms.upper_bound(published);
    add_series(drawing, plot, {moves.pegs, {moves.terms.begin(), first_new}}, "Moves", "ink");
    add_series(drawing, plot, {moves.pegs, {first_new, moves.terms.end()}}, "Moves", "orange");
    const Point end = point_of(plot, moves, last_of(moves));
    drawing.text({end.x + 6, end.y - 12},
                 fmt::format("{} disks: {}", last_of(moves), last_count(moves)),
                 "small strong end");
  }
  add_keys(drawing,
           {{Shape::stroke, "ink", "Published in the OEIS"},
            {Shape::stroke, "orange", "Beyond the published terms that we know of"}},
           all);
  return drawing;
}

}  // namespace hanoi::figures
