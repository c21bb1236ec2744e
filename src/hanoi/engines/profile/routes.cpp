#include "hanoi/engines/profile/routes.hpp"

#include <map>
#include <set>

#include "hanoi/core/route_guide.hpp"

namespace hanoi::profile {
namespace {

/// Positions at which shortest routes leave a page or meet, with their distances, the farthest
/// first.
using Exits = std::pmr::set<std::pair<int, PagedPosition>, std::greater<>>;
/// The positions at each distance from one end. A complete layer is in ascending order.
using Layer = Vector<PagedPosition>;
using Layers = Vector<Layer>;

void sort_without_twins(Layer& layer) {
  std::ranges::sort(layer);
  layer.erase(std::unique(layer.begin(), layer.end()), layer.end());
  layer.shrink_to_fit();
}

/// The distances from a placement, which are a row if it lies on a gate.
void lower_from(Field& field, const Level& level, const Board& board, Placement small, int extra) {
  for (int gate = 0; gate < board.size(); ++gate) {
    const Id number = board.gates[gate].number_of(small, level.disks);
    if (board.gates[gate].placement_at(number, level.disks) == small) {
      return level.lower_to(field, level.rows[{gate, number}], extra);
    }
  }
  std::ranges::transform(field, level.field_from(small), field.begin(), [&](Cost known, Cost cost) {
    return std::min(known, static_cast<Cost>(cost + extra));
  });
}

/// Adds the positions from which shortest routes enter a page, on their way to its `exits`.
void add_entrances(Exits& entrances, const Exits& exits, const Side& side, const Board& board) {
  const Level& level = side.labels.level;
  const Placement page = exits.begin()->second.page;
  const int last = exits.begin()->first;
  Field onward = level.blank();
  for (const auto& [distance, position] : exits) {
    lower_from(onward, level, board, position.small, last - distance);
  }
  const auto [field, offset] = side.field_of(page);
  for (int gate = 0; gate < board.size(); ++gate) {
    const Placement before = board.gates[gate].after_move(page, side.paging.mask.page);
    const std::vector<Label> labels = side.labels_on(before);
    for (Id number = 0; number >> level.disks == 0; ++number) {
      const std::size_t at = gate * level.profiles.width + number;
      const int distance = offset + field[at];
      if (distance + onward[at] != last) {
        continue;
      }
      for (const Label label : labels) {
        const GateCosts costs = side.labels.spreads[label.entry()][gate];
        if (label.cost() + costs.least + level.profiles.cost_at(costs.profile, number) < distance) {
          entrances.insert(
              {distance - 1, {before, board.gates[gate].placement_at(number, level.disks)}});
        }
      }
    }
  }
}

/// Follows the routes from page to page, and gives the exits of each stored page and its images.
std::vector<Exits> exits_by_page(Exits open, const Side& side, Resources& resources) {
  std::map<Placement, Exits> found;
  while (!open.empty()) {
    resources.monitor.throw_if_stopped();
    const Placement page = open.begin()->second.page;
    Exits& known =
        found.try_emplace(side.to_stored(page)(page, side.paging.mask.page), &resources.budget)
            .first->second;
    Exits exits;
    std::erase_if(open, [&](const auto& exit) {
      if (exit.second.page == page && known.insert(exit).second) {
        exits.insert(exit);
      }
      return exit.second.page == page;
    });
    if (!exits.empty()) {
      add_entrances(open, exits, side, resources.board);
    }
  }
  std::vector<Exits> pages;
  pages.reserve(found.size());
  for (auto& [page, exits] : found) {
    pages.push_back(std::move(exits));
  }
  return pages;
}

/// A page or a quarter. It is split only if a route runs inside it.
struct Part {
  Field field;
  Vector<Part> quarters;
};

/// The cost of a position of a stored page, which a move of `disk` through the gate leads to.
int cost_in(Part& page, PagedPosition position, int gate, int disk, const Side& side,
            const Board& board) {
  const auto memory = page.quarters.get_allocator();
  const Level* level = &side.labels.level;
  Part* part = &page;
  for (; level->disks > disk; level = level->below) {
    if (part->quarters.empty()) {
      part->quarters.reserve(4);
      for (const Field& field :
           level->split(part->field, side.origin_near(position, level->disks))) {
        part->quarters.push_back({Field(field, memory), Vector<Part>(memory)});
      }
    }
    part = &part->quarters[peg_of(position.small, level->disks - 1)];
  }
  const Id number = board.gates[gate].number_of(position.small, level->disks);
  return part->field[gate * level->profiles.width + number];
}

/// Adds the positions that lead to the exits by moves of the small disks.
void walk_inside(Exits& positions, const Side& side, const Board& board) {
  const Paging& paging = side.paging;
  const Placement first = positions.begin()->second.page;
  auto [field, offset] = side.field_of(side.to_stored(first)(first, paging.mask.page));
  Part page{std::move(field), Vector<Part>(positions.get_allocator())};
  // What it adds is nearer to the end, so the loop comes to that too.
  for (const auto& [distance, position] : positions) {
    const Relabelling& symmetry = side.to_stored(position.page);
    for (int gate = 0; gate < board.size(); ++gate) {
      const PagedPosition next = paging.after_move(position, board.gates[gate]);
      if (next.small != position.small &&
          offset + cost_in(page, paging.relabelled(next, symmetry), symmetry.gate[gate],
                           paging.moved_disk(position, next), side, board) <
              distance) {
        positions.emplace(distance - 1, next);
      }
    }
  }
}

/// The positions on shortest ways from the meeting to one end.
Layers walk_back(const Meeting& meeting, bool to_goal, Resources& resources) {
  const Side& side = to_goal ? meeting.sides.back() : meeting.sides.front();
  Exits last;
  for (const auto& [position, distance] : meeting.positions) {
    last.emplace(to_goal ? meeting.moves - distance : distance, position);
  }
  const std::vector<Exits> pages = exits_by_page(std::move(last), side, resources);
  Layers layers(meeting.moves + 1, &resources.budget);
  std::mutex mutex;
  resources.share(pages.size(), meeting.paging.small > 6, [&](std::size_t page) {
    // Small blocks would stay in this thread's heap, where the budget cannot see them.
    std::pmr::monotonic_buffer_resource scratch(&resources.budget);
    Exits positions(pages[page], &scratch);
    walk_inside(positions, side, resources.board);
    const std::lock_guard lock(mutex);
    for (const auto& [distance, position] : positions) {
      layers[distance].push_back(position);
    }
  });
  return layers;
}

Layers positions_on_routes(const Meeting& meeting, Resources& resources) {
  Layers layers = walk_back(meeting, false, resources);
  // A mirror gives the goal's side, and a complete search has none.
  const Layers from_goal =
      meeting.sides.size() == 2
          ? walk_back(meeting, true, resources)
          : Layers(meeting.mirror != nullptr ? layers : Layers(layers.size()), &resources.budget);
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
