#include "hanoi/engines/profile/meeting.hpp"

namespace hanoi::profile {

Meeting::Meeting(const Puzzle& puzzle, bool complete, Level& level, int excess_error,
                 Resources& resources)
    : paging{puzzle.disks(), level.disks},
      start(paging.paged([&](int disk) { return puzzle.start().peg_of(disk + 1); })),
      goal(paging.paged([&](int disk) { return puzzle.goal().peg_of(disk + 1); })),
      labels(level, excess_error, resources),
      resources_(resources),
      region_shift_(2 * std::max(0, paging.disks - paging.small - 6)) {
  for (const Relabelling& symmetry : resources.board.symmetries) {
    if (!complete && paging.relabelled(start, symmetry) == goal &&
        paging.relabelled(goal, symmetry) == start) {
      mirror = &symmetry;
    }
  }
  sides.emplace_back(start, paging, labels, resources);
  if (!complete && mirror == nullptr) {
    sides.emplace_back(goal, paging, labels, resources);
  }
  for (const Side& side : sides) {
    regions_.emplace_back(1 << 12)[side.end.page >> region_shift_] = true;
  }
}

bool Meeting::run(std::uint64_t label_limit, int max_cost) {
  if (start == goal) {
    moves = 0;
    positions.emplace_back(start, 0);
  } else if (start.page == goal.page) {
    throw InternalError("the two ends of the profile search share a page");
  }
  // Every route of at most this many moves has a position whose two distances are both known.
  for (int depth = -1; depth < moves; depth = sides.front().depth + sides.back().depth - 2) {
    const bool from_goal = sides.back().labels_kept <= sides.front().labels_kept;
    Side& side = from_goal ? sides.back() : sides.front();
    if (side.labels_kept > label_limit) {
      return false;
    }
    side.advance(max_cost);
    meet_kept_labels(from_goal);
    resources_.depth = std::max(depth, 0);
    resources_.report();
  }
  for (Side& side : sides) {
    side.stop();
  }
  return true;
}

void Meeting::run_to_the_end(int max_cost) {
  Side& side = sides.front();
  while (!side.finished()) {
    side.advance(max_cost);
    resources_.depth = side.depth;
    resources_.report();
  }
  side.stop();
}

/// Adds each image of the labels that a side has just kept to the other side's on its page.
void Meeting::meet_kept_labels(bool from_goal) {
  const std::size_t own = from_goal ? sides.size() - 1 : 0;
  const std::size_t other = sides.size() - 1 - own;
  const auto for_each_image = [&](const auto& visit) {
    for (std::size_t shard = 0; shard < Side::shard_count; ++shard) {
      for (const Relabelling& symmetry : sides[own].symmetries) {
        for (const KeptLabel& kept : sides[own].kept(shard)) {
          visit(symmetry(kept.page, paging.mask.page), kept.label, symmetry);
        }
      }
    }
  };
  for_each_image([&](Placement page, Label, const Relabelling&) {
    regions_[own][page >> region_shift_] = true;
  });
  for_each_image([&](Placement image, Label kept, const Relabelling& symmetry) {
    const Placement page = turn()(image, paging.mask.page);
    if (regions_[other][page >> region_shift_]) {
      for (const Label met : sides[other].labels_on(page)) {
        const Entry entry = labels.spreads.relabelled(kept.entry(), symmetry);
        const Label label(labels.spreads.relabelled(entry, turn()), kept.cost());
        add_up(page, from_goal ? met : label, from_goal ? label : met);
      }
    }
  });
}

void Meeting::add_up(Placement page, Label from_start, Label from_goal) {
  const Profiles& profiles = labels.level.profiles;
  for (int gate = 0; gate < resources_.board.size(); ++gate) {
    const GateCosts there = labels.spreads[from_start.entry()][gate];
    const GateCosts onward = labels.spreads[from_goal.entry()][gate];
    const int floor = from_start.cost() + there.least + from_goal.cost() + onward.least;
    for (Id number = 0; number >> paging.small == 0 && floor <= moves; ++number) {
      const std::size_t block = number / block_size;
      if (floor + profiles.least(there.profile)[block] + profiles.least(onward.profile)[block] >
          moves) {
        number += block_size - 1;
        continue;
      }
      const int so_far = profiles.cost_at(there.profile, number);
      const int total = floor + so_far + profiles.cost_at(onward.profile, number);
      if (total < moves) {
        moves = total;
        positions.clear();
      }
      if (total == moves) {
        const int distance = from_start.cost() + there.least + so_far;
        const PagedPosition position{
            page, resources_.board.gates[gate].placement_at(number, paging.small)};
        positions.emplace_back(position, distance);
        if (mirror != nullptr) {
          positions.emplace_back(paging.relabelled(position, *mirror), moves - distance);
        }
      }
    }
  }
}

}  // namespace hanoi::profile
