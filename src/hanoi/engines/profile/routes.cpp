#include "hanoi/engines/profile/routes.hpp"

#include <map>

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

void sort_without_twins(Vector<PagedPosition>& layer) {
  std::ranges::sort(layer);
  layer.erase(std::unique(layer.begin(), layer.end()), layer.end());
  layer.shrink_to_fit();
}

}  // namespace

Routes::Routes(const Meeting& meeting, Resources& resources)
    : paging_(meeting.paging), resources_(resources), layers_(&resources.budget) {
  Layers from_goal(&resources.budget);
  resources.share(meeting.mirror != nullptr ? 1 : 2, paging_.small > 6, [&](std::size_t side) {
    (side == 0 ? layers_ : from_goal) = walk_back(meeting, side == 1);
  });
  if (meeting.mirror != nullptr) {
    from_goal = layers_;
  }
  for (int distance = 0; distance <= meeting.moves; ++distance) {
    for (const PagedPosition position : from_goal[meeting.moves - distance]) {
      layers_[distance].push_back(paging_.relabelled(position, meeting.turn()));
    }
    sort_without_twins(layers_[distance]);
  }
  if (layers_.front() != Layer{meeting.start} || layers_.back() != Layer{meeting.goal}) {
    throw InternalError("the routes of the profile search do not join its two ends");
  }
}

/// The positions on shortest ways from the meeting to one end, by their distance from it.
Routes::Layers Routes::walk_back(const Meeting& meeting, bool to_goal) const {
  Layers layers(meeting.moves + 1, &resources_.budget);
  for (const auto& [position, distance] : meeting.positions) {
    layers[to_goal ? meeting.moves - distance : distance].push_back(position);
  }
  SplitPages pages(to_goal ? meeting.sides.back() : meeting.sides.front(), resources_);
  for (int distance = meeting.moves; distance > 0; --distance) {
    sort_without_twins(layers[distance]);
    for (const PagedPosition position : layers[distance]) {
      resources_.monitor.throw_if_stopped();
      for (int gate = 0; gate < resources_.board.size(); ++gate) {
        const PagedPosition next = paging_.after_move(position, resources_.board.gates[gate]);
        if (next != position &&
            pages.distance(next, gate, paging_.moved_disk(position, next), distance) < distance) {
          layers[distance - 1].push_back(next);
        }
      }
    }
    pages.forget_pages_beyond(distance + 1);
  }
  return layers;
}

Count Routes::count() const {
  std::vector<Count> ways{1};
  for (std::size_t distance = 1; distance < layers_.size(); ++distance) {
    resources_.monitor.throw_if_stopped();
    const Layer& layer = layers_[distance];
    const std::vector<Count> before = std::exchange(ways, std::vector<Count>(layer.size()));
    for (std::size_t from = 0; from < before.size(); ++from) {
      for (const Gate& gate : resources_.board.gates) {
        const PagedPosition next = paging_.after_move(layers_[distance - 1][from], gate);
        if (const auto to = std::ranges::lower_bound(layer, next);
            to != layer.end() && *to == next) {
          ways[to - layer.begin()] += before[from];
        }
      }
    }
  }
  return ways.front();
}

std::vector<Move> Routes::first() const {
  std::vector<Move> route;
  PagedPosition position = layers_.front().front();
  for (const Layer& layer : std::span(layers_).subspan(1)) {
    for (const Gate& gate : resources_.board.gates) {
      if (const PagedPosition next = paging_.after_move(position, gate);
          std::ranges::binary_search(layer, next)) {
        const int disk = paging_.moved_disk(position, next);
        route.push_back({disk + 1, paging_.peg(position, disk), paging_.peg(next, disk)});
        position = next;
        break;
      }
    }
  }
  return route;
}

RouteGuide Routes::guide() const {
  return {[layers = layers_, paging = paging_](const PegSets& pegs, std::uint64_t moves) {
    const PagedPosition position = paging.paged([&](int disk) {
      return ((pegs[1] | pegs[3]) >> disk & 1) + 2 * ((pegs[2] | pegs[3]) >> disk & 1);
    });
    return moves < layers.size() && std::ranges::binary_search(layers[moves], position);
  }};
}

}  // namespace hanoi::profile
