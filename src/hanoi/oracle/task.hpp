// Moving a tower of any height: on how many pegs, under which rules, and from which peg to which.
#pragma once

#include <compare>
#include <optional>
#include <string>

#include "hanoi/core/position.hpp"
#include "hanoi/core/rules.hpp"

namespace hanoi {

class Task {
 public:
  /// The usual rules, from the first peg to the last.
  explicit Task(int pegs) : pegs_(pegs), to_(pegs - 1) {}
  /// Throws InputError unless these are two different pegs, and the rules are for so many.
  Task(int pegs, Rules rules, int from, int to);

  int pegs() const { return pegs_; }
  const Rules& rules() const { return rules_; }
  int from() const { return from_; }
  int to() const { return to_; }
  bool usual() const { return rules_.usual(); }

  Puzzle with_disks(int disks) const;

  /// A task that has the same numbers. Under the usual rules, any two pegs are like any other two.
  Task for_counting() const { return usual() ? Task(pegs_) : *this; }

  /// "4 pegs", or under restricted rules "4 pegs, rules star, from A to B".
  std::string name() const;

  // NOLINTNEXTLINE(modernize-use-nullptr): the check mistakes the implied comparison with 0.
  friend auto operator<=>(const Task&, const Task&) = default;

 private:
  int pegs_;
  Rules rules_;
  int from_ = 0;
  int to_;
};

/// A task as a person states it, but for the number of pegs.
struct TaskText {
  /// As read_rules() takes them. By default every move is allowed.
  std::optional<std::string> rules;
  /// Each is a peg's letter, or its number from 1. By default they are the first and the last.
  std::optional<std::string> from;
  std::optional<std::string> to;
};

/// Throws InputError, and LimitError past max_restricted_pegs.
Task read_task(const TaskText& text, int pegs);

}  // namespace hanoi
