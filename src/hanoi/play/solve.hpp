// Routes between any two positions. Under the usual rules three pegs need no search, and neither do
// towers on more pegs, so those routes are kept as a few transfers, whose number grows only with
// the disks, however long they are. Every other route comes from a search, and is kept move by
// move.
#pragma once

#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "hanoi/core/count.hpp"
#include "hanoi/core/monitor.hpp"
#include "hanoi/core/position.hpp"
#include "hanoi/core/search_result.hpp"
#include "hanoi/oracle/oracle.hpp"

namespace hanoi {

struct Transfer;

class Solution {
 public:
  /// The route is a shortest one unless evidence() is `upper_bound`. Where it takes a search, that
  /// runs with the threads, kernel and memory budget of `options`, and throws LimitError if it
  /// cannot.
  explicit Solution(const Puzzle& puzzle, const SearchOptions& options = {},
                    const Monitor& monitor = {});
  /// The same, by an oracle that may have answered for other puzzles. If the demand takes no stored
  /// result, a tower is searched unless its plan is proved shortest.
  Solution(const Puzzle& puzzle, Oracle& oracle, const Demand& demand);
  Solution(Solution&& other) noexcept;
  Solution& operator=(Solution&& other) noexcept;
  ~Solution();

  const Position& start() const { return start_; }
  const Count& length() const { return length_; }
  Evidence evidence() const { return evidence_; }

  /// Found without making the moves. Throws InputError past the end of the route.
  Position position_after(const Count& moves) const;

  /// Gives all the moves in order, a few thousand at a time. To stop early, throw from `take`.
  void for_each_batch(const std::function<void(std::span<const Move>)>& take) const;

 private:
  void solve(const Puzzle& puzzle, Oracle& oracle, const Demand& demand);

  Position start_;
  /// The route is in one of these two.
  std::vector<Transfer> transfers_;
  std::span<const Move> searched_;
  /// It owns the searched route, which may be too long to copy.
  std::shared_ptr<const SearchOutcome> outcome_;
  Count length_;
  Evidence evidence_ = Evidence::proved_formula;
};

}  // namespace hanoi
