#include "hanoi/engines/profile/distance_table.hpp"

namespace hanoi::profile {
namespace {

constexpr std::size_t remembered_bytes = 16 << 20;

}  // namespace

DistanceTable::DistanceTable(const Puzzle& puzzle, std::shared_ptr<const Side> side,
                             Resources& resources)
    : Distances(puzzle.start(), puzzle.rules()),
      side_(std::move(side)),
      resources_(resources),
      fields_(&resources.budget) {
  const Board& board = resources.board;
  for (const Level* level = &side_->labels.level; level != nullptr; level = level->below) {
    const std::size_t fields = (std::size_t{1} << 2 * level->disks) / board.symmetries.size();
    if (fields * board.size() * level->profiles.width * sizeof(Cost) <= remembered_bytes) {
      remembered_disks_ = std::max(remembered_disks_, level->disks);
    }
  }
}

Count DistanceTable::to(const Position& position) const {
  const Paging& paging = side_->paging;
  if (position.pegs() != 4 || position.disks() > paging.disks) {
    throw InternalError("a table of distances was asked for a position that it does not cover");
  }
  return distance(paging.paged(
      [&](int disk) { return (disk < position.disks() ? position : start()).peg_of(disk + 1); }));
}

int DistanceTable::distance(PagedPosition target) const {
  if (target.page == side_->end.page) {
    return distance_on_first_page(target.small);
  }
  // Only the least image of a placement has its field remembered.
  const Placement mask = ones(remembered_disks_);
  const Relabelling& symmetry =
      least_image(resources_.board.symmetries, target.small & mask * 3, mask);
  const Labels& labels = side_->labels;
  const Profiles& profiles = labels.level.profiles;
  const Field& field = field_from(labels.level, symmetry(target.small, side_->paging.mask.small));
  int least = 1 << 30;
  for (const Label label : side_->labels_on(target.page)) {
    const Entry entry = labels.spreads.relabelled(label.entry(), symmetry);
    least = label.cost() + profiles.least_sum(entry.key(), &field[entry.gate() * profiles.width],
                                              least - label.cost());
  }
  return least;
}

/// Routes on this page need pass no gate, so it is split down to the one position.
int DistanceTable::distance_on_first_page(Placement small) const {
  Field field = side_->field_of(side_->end.page).first;
  for (const Level* level = &side_->labels.level; level->disks > 0; level = level->below) {
    const std::optional<Placement> origin =
        side_->origin_near({side_->end.page, small}, level->disks);
    field = std::move(level->split(field, origin)[peg_of(small, level->disks - 1)]);
  }
  return field[0];
}

const Field& DistanceTable::field_from(const Level& level, Placement small) const {
  if (level.disks > remembered_disks_) {
    last_field_ = level.join(peg_of(small, level.disks - 1), field_from(*level.below, small));
    return last_field_;
  }
  small &= ones(level.disks) * 3;
  if (const auto known = fields_.find(small); known != fields_.end()) {
    return known->second;
  }
  last_field_ = level.field_from(small);
  if (resources_.budget.left() > 1 << 20) {
    fields_.emplace(small, last_field_);
  }
  return last_field_;
}

std::uint64_t DistanceTable::memory() const {
  return resources_.budget.held();
}

}  // namespace hanoi::profile
