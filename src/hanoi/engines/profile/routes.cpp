#include "hanoi/engines/profile/routes.hpp"

#include <map>

#include "hanoi/core/route_guide.hpp"

namespace hanoi::profile {
namespace {

/// One side's distances inside its pages. The labels give them on the gates. Splitting that field
/// gives them on the gates of the four quarters, and so on down, but only where a route runs.
class SplitPages {
 public:
  SplitPages(const Side& side, Resources& resources) : side_(side), resources_(resources) {}

  /// The distance of a position that a move of `disk` through the gate leads to, from one at the
  /// distance `near`.
  int distance(PagedPosition position, int gate, int disk, int near) {
    const Relabelling& symmetry = side_.to_stored(position.page);
    position = side_.paging.relabelled(position, symmetry);
    gate = symmetry.gate[gate];
    if (!pages_.contains(position.page)) {
      const auto [field, offset] = side_.field_of(position.page);
      pages_.emplace(position.page, Page{part_with(field), offset});
    }
    Page& page = pages_.at(position.page);
    page.last_near = near;
    const Level* level = &side_.labels.level;
    Part* part = &page.whole;
    for (; level->disks > disk; level = level->below) {
      if (part->quarters.empty()) {
        for (const Field& field :
             level->split(part->field, side_.origin_near(position, level->disks))) {
          part->quarters.push_back(part_with(field));
        }
      }
      part = &part->quarters[peg_of(position.small, level->disks - 1)];
    }
    const Id number = resources_.board.gates[gate].number_of(position.small, level->disks);
    return page.offset + part->field[gate * level->profiles.width + number];
  }

  void forget_pages_beyond(int distance) {
    std::erase_if(pages_, [&](const auto& page) { return page.second.last_near > distance; });
  }

 private:
  struct Part {
    Field field;
    Vector<Part> quarters;
  };
  struct Page {
    Part whole;
    int offset = 0;
    int last_near = 0;
  };

  Part part_with(const Field& field) const {
    return {Field(field, &resources_.budget), Vector<Part>(&resources_.budget)};
  }

  const Side& side_;
  Resources& resources_;
  std::map<Placement, Page> pages_;
};

/// The positions at each distance from one end. A complete layer is in ascending order.
using Layer = Vector<PagedPosition>;
using Layers = Vector<Layer>;

void sort_without_twins(Layer& layer) {
  std::ranges::sort(layer);
  layer.erase(std::unique(layer.begin(), layer.end()), layer.end());
  layer.shrink_to_fit();
}

/// The positions on shortest ways from the meeting to one end.
Layers walk_back(const Meeting& meeting, bool to_goal, Resources& resources) {
  Layers layers(meeting.moves + 1, &resources.budget);
  for (const auto& [position, distance] : meeting.positions) {
    layers[to_goal ? meeting.moves - distance : distance].push_back(position);
  }
  SplitPages pages(to_goal ? meeting.sides.back() : meeting.sides.front(), resources);
  for (int distance = meeting.moves; distance > 0; --distance) {
    sort_without_twins(layers[distance]);
    for (const PagedPosition position : layers[distance]) {
      resources.monitor.throw_if_stopped();
      for (int gate = 0; gate < resources.board.size(); ++gate) {
        const PagedPosition next = meeting.paging.after_move(position, resources.board.gates[gate]);
        const int disk = meeting.paging.moved_disk(position, next);
        if (next != position && pages.distance(next, gate, disk, distance) < distance) {
          layers[distance - 1].push_back(next);
        }
      }
    }
    pages.forget_pages_beyond(distance + 1);
  }
  return layers;
}

Layers positions_on_routes(const Meeting& meeting, Resources& resources) {
  Layers layers(&resources.budget);
  Layers from_goal(&resources.budget);
  resources.share(meeting.mirror != nullptr ? 1 : 2, meeting.paging.small > 6,
                  [&](std::size_t side) {
                    (side == 0 ? layers : from_goal) = walk_back(meeting, side == 1, resources);
                  });
  if (meeting.mirror != nullptr) {
    from_goal = layers;
  }
  for (int distance = 0; distance <= meeting.moves; ++distance) {
    for (const PagedPosition position : from_goal[meeting.moves - distance]) {
      layers[distance].push_back(meeting.paging.relabelled(position, meeting.turn()));
    }
    sort_without_twins(layers[distance]);
  }
  if (layers.front() != Layer{meeting.start} || layers.back() != Layer{meeting.goal}) {
    throw InternalError("the routes of the profile search do not join its two ends");
  }
  return layers;
}

Count count_routes(const Layers& layers, const Paging& paging, const Resources& resources) {
  std::vector<Count> ways{1};
  for (std::size_t distance = 1; distance < layers.size(); ++distance) {
    resources.monitor.throw_if_stopped();
    const Layer& layer = layers[distance];
    const std::vector<Count> before = std::exchange(ways, std::vector<Count>(layer.size()));
    for (std::size_t from = 0; from < before.size(); ++from) {
      for (const Gate& gate : resources.board.gates) {
        const PagedPosition next = paging.after_move(layers[distance - 1][from], gate);
        if (const auto to = std::ranges::lower_bound(layer, next);
            to != layer.end() && *to == next) {
          ways[to - layer.begin()] += before[from];
        }
      }
    }
  }
  return ways.front();
}

/// It always takes the first gate that stays on a shortest route, so that k does not matter.
std::vector<Move> first_route(const Layers& layers, const Paging& paging, const Board& board) {
  std::vector<Move> route;
  PagedPosition position = layers.front().front();
  for (const Layer& layer : std::span(layers).subspan(1)) {
    for (const Gate& gate : board.gates) {
      const PagedPosition next = paging.after_move(position, gate);
      if (std::ranges::binary_search(layer, next)) {
        const int disk = paging.moved_disk(position, next);
        route.push_back({disk + 1, paging.peg(position, disk), paging.peg(next, disk)});
        position = next;
        break;
      }
    }
  }
  return route;
}

/// It outlives the search, and so holds a copy of the layers, which is outside the budget.
RouteGuide guide_along(const Layers& layers, const Paging& paging) {
  return {[layers, paging](const PegSets& pegs, std::uint64_t moves) {
    const PagedPosition position = paging.paged([&](int disk) {
      return ((pegs[1] | pegs[3]) >> disk & 1) + 2 * ((pegs[2] | pegs[3]) >> disk & 1);
    });
    return moves < layers.size() && std::ranges::binary_search(layers[moves], position);
  }};
}

}  // namespace

void add_routes(SearchResult& result, const SearchRequest& request, const Meeting& meeting,
                Resources& resources) {
  const Layers layers = positions_on_routes(meeting, resources);
  if (request.count_routes) {
    result.routes = count_routes(layers, meeting.paging, resources);
  }
  if (request.give_route) {
    result.route = first_route(layers, meeting.paging, resources.board);
  }
  if (request.give_guide) {
    result.guide = std::make_shared<RouteGuide>(guide_along(layers, meeting.paging));
  }
}

}  // namespace hanoi::profile
