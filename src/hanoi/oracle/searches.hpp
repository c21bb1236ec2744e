// What the oracle has searched: the outcomes that it remembers, and its tables of distances. Both
// count against the memory budget, and both are dropped rather than let a search fail.
#pragma once

#include <list>
#include <memory>
#include <optional>
#include <string>
#include <unordered_map>

#include "hanoi/oracle/oracle.hpp"
#include "hanoi/search/policy.hpp"

namespace hanoi {

class Searches {
 public:
  Searches(const SearchOptions& options, Monitor watcher);

  /// Searches, unless the same was asked before. It replaces the threads, the kernel and the memory
  /// of the options.
  Survey run(const Puzzle& puzzle, const SearchOptions& options);

  /// The fewest moves by a table of the distances to the puzzle's goal. If there is none, it makes
  /// one once the searches for that goal have cost as much. With `eager`, the next one counts too.
  std::optional<Answer> look_up(const Puzzle& puzzle, Effort effort, bool eager);

  /// Makes the table from this puzzle's start, if the leading engine can then answer every smaller
  /// tower from it.
  void prepare(const Puzzle& tallest, const SearchOptions& options);

  const SearchOptions allowance;
  const Monitor monitor;
  std::size_t started = 0;
  double cost = 0;

 private:
  struct Table {
    std::shared_ptr<const Distances> distances;
    const Engine* engine;
    /// A table that is quicker to read replaces it, once the lookups have cost as much.
    std::optional<Run> quicker;
    double spent = 0;
  };
  struct Remembered {
    Survey survey;
    Effort effort;
  };
  struct Goal {
    /// What the searches for it have cost since it last had a table.
    double spent = 0;
    /// No further table is to be tried for it.
    bool tried = false;
  };

  Survey search_anew(const Puzzle& puzzle, SearchOptions options);
  /// Gives the best table for the puzzle afterwards, which is null if there is none.
  Table* make_table(const Puzzle& puzzle, const Run& run, Effort effort);
  Table* table_for(const Puzzle& puzzle);
  Goal& goal_of(const Puzzle& puzzle);
  std::uint64_t table_bytes() const;
  std::uint64_t budget();

  std::unordered_map<std::string, Remembered> remembered_;
  std::uint64_t remembered_bytes_ = 0;
  /// The last one used is first.
  std::list<Table> tables_;
  std::unordered_map<std::string, Goal> goals_;
  std::optional<std::uint64_t> budget_;
};

}  // namespace hanoi
