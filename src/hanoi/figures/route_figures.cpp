// Two views of the one shortest route on three pegs.
#include <fmt/format.h>

#include <array>
#include <cmath>

#include "hanoi/core/encoder.hpp"
#include "hanoi/core/position_text.hpp"
#include "hanoi/figures/figures.hpp"
#include "hanoi/figures/plot.hpp"
#include "hanoi/oracle/steps.hpp"

namespace hanoi::figures {
namespace {

/// Lays the positions of three pegs out so that every move is a line of the same length.
struct Triangle {
  /// The towers stand at the left, top and right corners.
  Point left;
  /// The length of a move.
  double step = 0;

  /// The largest disk picks a third of the triangle, the next a third of that, and so on. Each
  /// third is mirrored, because a disk leaves for one peg when all smaller ones are on the other.
  Point point_of(const Position& position) const {
    std::array<Point, 3> corners = {{{0, 0}, {step / 2, -step * 7 / 8}, {step, 0}}};
    Point point = left;
    for (int disk = position.disks(); disk >= 1; --disk) {
      const int peg = position.peg_of(disk);
      point.x += std::ldexp(corners.at(peg).x, disk - 1);
      point.y += std::ldexp(corners.at(peg).y, disk - 1);
      std::swap(corners.at((peg + 1) % 3), corners.at((peg + 2) % 3));
    }
    return point;
  }
};

void add_route(Drawing& drawing, const Triangle& triangle, const Tower& tower) {
  std::vector<Position> visited = {Position::tower(3, tower.disks, 0)};
  for (const Move& move : tower.outcome.route) {
    const Point from = triangle.point_of(visited.back());
    const Point to = triangle.point_of(visited.emplace_back(visited.back().after(move)));
    drawing.line({from, to}, "route orange");
    drawing.text({(from.x + to.x) / 2, to.y + 20}, std::to_string(move.disk),
                 "small strong middle tint orange");
  }
  for (const Position& position : visited) {
    drawing.mark(triangle.point_of(position), Shape::ring, "orange", write_position(position));
  }
}

/// Three small pegs with a tower on one of them, and a caption above.
void add_tower(Drawing& drawing, Point foot, int disks, int tower_peg, std::string_view caption) {
  const double spacing = drawing.narrow() ? 20 : 32;
  const double thickness = drawing.narrow() ? 4 : 6;
  const double height = thickness * (disks + 1);
  for (int peg = 0; peg < 3; ++peg) {
    const double x = foot.x + (peg - 1) * spacing;
    drawing.line({{x, foot.y}, {x, foot.y - height}}, "axis");
    for (int level = 0; peg == tower_peg && level < disks; ++level) {
      const double reach = spacing / 2 * (disks - level) / disks;
      const double y = foot.y - thickness * (level + 0.5) - 1;
      drawing.line({{x - reach, y}, {x + reach, y}}, "slab blue");
    }
  }
  drawing.line({{foot.x - spacing * 1.5, foot.y}, {foot.x + spacing * 1.5, foot.y}}, "axis");
  drawing.text({foot.x, foot.y - height - 7}, caption, "small strong middle");
}

std::string evidence_note(const Tower& tower) {
  return fmt::format("Fewest moves: {}. Shortest routes: {}. Evidence: {}.",
                     with_commas(tower.outcome.moves), with_commas(tower.outcome.routes.value()),
                     name_of(tower.outcome.evidence));
}

}  // namespace

Drawing draw_positions(const Tower& tower, Layout layout) {
  const Encoder encoder(3, tower.disks);
  Drawing drawing(
      layout,
      fmt::format("All {} positions of {} disks on three pegs", encoder.size(), tower.disks),
      "Each dot is a position and each line a legal move. The shortest route runs "
      "straight along the bottom.");
  const double side = drawing.narrow() ? 300 : 480;
  const Point left{(drawing.width() - side) / 2, drawing.bottom() + 28 + side * 7 / 8};
  const Triangle triangle{left, side / ((1 << tower.disks) - 1)};
  for (std::uint64_t index = 0; index < encoder.size(); ++index) {
    const Position position = encoder.decode(index);
    for (const Move& move : legal_moves(position, Rules())) {
      // One line serves both directions.
      if (move.from < move.to) {
        drawing.line({triangle.point_of(position), triangle.point_of(position.after(move))},
                     "edge");
      }
    }
  }
  for (std::uint64_t index = 0; index < encoder.size(); ++index) {
    const Position position = encoder.decode(index);
    drawing.mark(triangle.point_of(position), Shape::dot, "blue", write_position(position));
  }
  add_route(drawing, triangle, tower);

  // A phone has no room beside the lower corners, so there the towers stand below them.
  const Point offset = drawing.narrow() ? Point{-18, 70} : Point{68, 4};
  const double middle = drawing.width() / 2;
  add_tower(drawing, {left.x - offset.x, left.y + offset.y}, tower.disks, 0, "Start");
  add_tower(drawing, {left.x + side + offset.x, left.y + offset.y}, tower.disks, 2, "Goal");
  add_tower(drawing, {middle + (drawing.narrow() ? 66 : 88), left.y - side * 7 / 8 + 32},
            tower.disks, 1, "All on B");
  drawing.text({middle, left.y + 40}, "The disk that moves", "small strong middle");
  drawing.extend_to(left.y + std::max(offset.y + 4, 40.0));
  drawing.key({{Shape::dot, "blue", "Position"},
               {Shape::stroke, "edge", "Move"},
               {Shape::stroke, "route orange", "Shortest route"}});
  drawing.note(evidence_note(tower));
  return drawing;
}

Drawing draw_disks_moved(const Tower& tower, Layout layout) {
  const std::vector<Move>& route = tower.outcome.route;
  Drawing drawing(layout, fmt::format("Which disk moves at each of the {} moves", route.size()),
                  fmt::format("The shortest route for {} disks on {} pegs. Disk 1 is the smallest.",
                              tower.disks, tower.pegs));
  const double counts_at = drawing.width() - Drawing::margin;
  Panel panel = drawing.next_panel(drawing.narrow() ? 190 : 220);
  panel.right -= 28;
  const auto moves = static_cast<int>(route.size());
  const Plot plot(
      drawing, panel,
      {"Move number", moves + 1.0, std::max((moves + 1) / (drawing.narrow() ? 4 : 8), 1)},
      {"Disk", tower.disks + 0.25, 1});
  for (int number = 1; number <= moves; ++number) {
    drawing.line({plot.at(number, 0), plot.at(number, route[number - 1].disk)}, "stem blue");
  }
  drawing.text({counts_at, plot.top() - 15}, "Its moves", "small strong end");
  for (int disk = 1; disk <= tower.disks; ++disk) {
    const auto count = std::ranges::count(route, disk, &Move::disk);
    drawing.text({counts_at, plot.at(0, disk).y + 4}, std::to_string(count), "small muted end");
  }
  drawing.note(evidence_note(tower));
  return drawing;
}

}  // namespace hanoi::figures
