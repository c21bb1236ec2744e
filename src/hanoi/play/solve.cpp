#include "hanoi/play/solve.hpp"

#include <algorithm>
#include <utility>

#include "hanoi/core/errors.hpp"
#include "hanoi/formula/three_pegs.hpp"
#include "hanoi/formula/transfer.hpp"

namespace hanoi {
namespace {

// A batch of moves, and the text made from it, stay in the processor's cache.
constexpr int batch_disks = 11;
constexpr std::size_t batch_moves = (std::size_t{1} << batch_disks) - 1;

Transfer move_whole_tower(const Puzzle& puzzle) {
  Transfer transfer{1, puzzle.disks(), puzzle.start().peg_of(1), puzzle.goal().peg_of(1), {}};
  for (int peg = 0; peg < puzzle.pegs(); ++peg) {
    if (peg != transfer.from && peg != transfer.to) {
      transfer.spares.push_back(peg);
    }
  }
  return transfer;
}

}  // namespace

Solution::Solution(const Puzzle& puzzle, const SearchOptions& options, const Monitor& monitor)
    : start_(puzzle.start()) {
  Oracle oracle(options, monitor);
  solve(puzzle, oracle, {.effort = Effort::deep});
}

Solution::Solution(const Puzzle& puzzle, Oracle& oracle, const Demand& demand)
    : start_(puzzle.start()) {
  solve(puzzle, oracle, demand);
}

void Solution::solve(const Puzzle& puzzle, Oracle& oracle, const Demand& demand) {
  const Puzzle rest = puzzle.without_settled_disks();
  if (rest.disks() == 0) {
    return;
  }
  const bool planned = rest.usual_towers();
  if (planned) {
    evidence_ = Oracle::evidence_for_plan(rest.pegs(), rest.disks());
  }
  if (planned && (demand.stored || evidence_ == Evidence::proved_formula)) {
    transfers_ = {move_whole_tower(rest)};
  } else if (is_usual_three_pegs(rest)) {
    transfers_ = shortest_three_peg_route(rest);
  } else {
    const auto [outcome, shortfall, note] = oracle.route(rest, demand);
    if (!outcome) {
      throw limit_error(shortfall, note);
    }
    outcome_ = outcome;
    searched_ = outcome->route;
    evidence_ = outcome->evidence;
  }
  length_ = length_of(transfers_) + searched_.size();
}

Solution::Solution(Solution&& other) noexcept = default;
Solution& Solution::operator=(Solution&& other) noexcept = default;
Solution::~Solution() = default;

Position Solution::position_after(const Count& moves) const {
  if (moves > length_) {
    throw InputError("the route has only " + counted(length_, "move"));
  }
  std::vector<int> peg_of_disk;
  for (int disk = 1; disk <= start_.disks(); ++disk) {
    peg_of_disk.push_back(start_.peg_of(disk));
  }
  if (!searched_.empty()) {
    for (const Move& move : searched_.first(moves.to_uint64().value_or(0))) {
      peg_of_disk[move.disk - 1] = move.to;
    }
    return {start_.pegs(), peg_of_disk};
  }
  std::vector<Transfer> pending(transfers_.rbegin(), transfers_.rend());
  for (Count left = moves; left > 0;) {
    const Transfer& next = pending.back();
    if (const Count length = next.length(); length <= left) {
      std::fill_n(peg_of_disk.begin() + next.smallest - 1, next.disks, next.to);
      left -= length;
      pending.pop_back();
    } else {
      split_last(pending);
    }
  }
  return {start_.pegs(), peg_of_disk};
}

void Solution::for_each_batch(const std::function<void(std::span<const Move>)>& take) const {
  for (std::size_t first = 0; first < searched_.size(); first += batch_moves) {
    take(searched_.subspan(first, std::min(batch_moves, searched_.size() - first)));
  }
  std::vector<Transfer> pending(transfers_.rbegin(), transfers_.rend());
  std::vector<Move> batch;
  while (!pending.empty()) {
    const Transfer& next = pending.back();
    if (next.disks > (next.spares.size() == 1 ? batch_disks : 1)) {
      split_last(pending);
      continue;
    }
    append_moves(next, batch);
    pending.pop_back();
    if (batch.size() >= batch_moves || pending.empty()) {
      take(batch);
      batch.clear();
    }
  }
}

}  // namespace hanoi
