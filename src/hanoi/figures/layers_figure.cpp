#include <fmt/format.h>

#include <numeric>

#include "hanoi/figures/figures.hpp"
#include "hanoi/figures/plot.hpp"

namespace hanoi::figures {
namespace {

/// Gives a sentence on what the panel shows.
std::string add_panel(Drawing& drawing, double share, const Tower& tower) {
  const std::vector<std::uint64_t>& layers = tower.outcome.lead().layers;
  const std::uint64_t widest = std::ranges::max(layers);
  const auto farthest = static_cast<double>(layers.size() - 1);
  const Plot plot(drawing, drawing.next_panel(drawing.narrow() ? 200 : 290, share),
                  linear_axis("Depth: moves from the start", farthest * 1.03),
                  log_axis(fmt::format("Positions, {} disks", tower.disks), widest));
  std::vector<Point> outline;
  for (std::size_t depth = 0; depth < layers.size(); ++depth) {
    outline.push_back(plot.at(static_cast<double>(depth), log_of(layers[depth])));
  }
  const auto moves = static_cast<int>(*tower.outcome.moves.to_uint64());
  const Point goal = outline.at(moves);
  drawing.line(outline, "curve blue");
  outline.push_back(plot.at(farthest, 0));
  drawing.line(outline, "area blue");

  drawing.line({{goal.x, plot.top()}, plot.at(moves, 0)}, "guide orange");
  drawing.mark(goal, Shape::dot, "orange",
               fmt::format("{} at the goal's depth", counted(layers.at(moves), "position")));
  drawing.text({goal.x - 7, plot.top() + 16}, fmt::format("Goal at depth {}", moves),
               "strong end tint orange");
  const std::uint64_t beyond = std::reduce(layers.begin() + moves + 1, layers.end());
  return fmt::format("{} disks: {} in all, {} in the widest layer, {} beyond the goal ({}).",
                     tower.disks, counted(tower.outcome.lead().positions, "position"),
                     with_commas(widest), beyond == 0 ? "none" : with_commas(beyond),
                     name_of(tower.outcome.evidence));
}

}  // namespace

Drawing draw_layers(const Tower& small, const Tower& large, Layout layout) {
  Drawing drawing(layout, fmt::format("Layer sizes on {} pegs", small.pegs),
                  "How many positions are first reached at each number of moves from a tower.");
  const std::string on_small = add_panel(drawing, 0.44, small);
  const std::string on_large = add_panel(drawing, 1, large);
  drawing.extend_to(drawing.bottom() + 8);
  drawing.note(on_small);
  drawing.note(on_large);
  return drawing;
}

}  // namespace hanoi::figures
