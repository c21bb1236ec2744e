#include "hanoi/engines/forward/bound/page_bound.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace hanoi::forward {
namespace {

/// More choices prune a little more, and each costs a cache miss.
constexpr int most_runs = 6;

}  // namespace

int most_table_disks(const Space& space) {
  const bool applies = space.halfway() && space.pegs() > 3 && space.key_disks() > 0;
  return applies ? space.key_disks() + space.geometry().cell_disks : 0;
}

PageBound::PageBound(const Space& space, int table_disks, Context& context)
    : space_(space),
      rest_table_(space.pegs(), table_disks, context),
      // The disks that the larger table leaves over, but no more than it has.
      run_table_(space.pegs(), std::min(table_disks, space.disks() - table_disks), context),
      run_disks_(space.key_disks() - rest_table_.known_disks()) {
  const int last_start = run_disks_ == 0 ? 0 : rest_table_.known_disks();
  for (int run = 0; run < most_runs; ++run) {
    run_starts_.push_back(run * last_start / (most_runs - 1));
  }
  run_starts_.erase(std::unique(run_starts_.begin(), run_starts_.end()), run_starts_.end());
}

int PageBound::moves_from(std::uint64_t address) const {
  const Geometry& geometry = space_.geometry();
  const int disks = space_.key_disks();
  const std::uint64_t key = geometry.key_of(address);
  // From the largest disk down, as the cursors read them.
  std::array<int, 32> pegs;
  for (int i = 0; i < disks; ++i) {
    pegs[i] = geometry.peg_in_key(key, disks - 1 - i);
  }
  const auto add_disks = [&](MiddleTable::Cursor& cursor, int begin, int end) {
    for (int i = begin; i < end; ++i) {
      cursor.add_disk(pegs[i]);
    }
  };

  // All entries are found before any is read, so that their cache misses overlap.
  std::array<std::uint64_t, most_runs> rest_entries;
  std::array<std::uint64_t, most_runs> run_entries;
  MiddleTable::Cursor above_run(rest_table_, space_.start_peg());
  int read = 0;
  for (std::size_t choice = 0; choice < run_starts_.size(); ++choice) {
    const int start = run_starts_[choice];
    add_disks(above_run, std::exchange(read, start), start);
    MiddleTable::Cursor rest = above_run;
    add_disks(rest, start + run_disks_, disks);
    rest_entries[choice] = rest.entry();
    MiddleTable::Cursor run(run_table_, space_.start_peg());
    add_disks(run, start, start + run_table_.known_disks());
    run_entries[choice] = run.entry();
  }
  int moves = 0;
  for (std::size_t choice = 0; choice < run_starts_.size(); ++choice) {
    moves = std::max(moves, rest_table_.moves_at(rest_entries[choice]) +
                                run_table_.moves_at(run_entries[choice]));
  }
  return moves;
}

}  // namespace hanoi::forward
