#include "hanoi/oracle/task.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "hanoi/core/errors.hpp"
#include "hanoi/io/positions/read_puzzle.hpp"

namespace hanoi {
namespace {

int peg_of_task(const std::string& field, const std::string& name, int pegs) {
  const std::optional<int> peg = read_peg(name);
  if (!peg || *peg >= pegs) {
    throw InputError(setting(field) + fmt::format(" takes a peg from A to {}", peg_name(pegs - 1)));
  }
  return *peg;
}

}  // namespace

Task::Task(int pegs, Rules rules, int from, int to)
    : pegs_(pegs), rules_(std::move(rules)), from_(from), to_(to) {
  if (!rules_.suits(pegs) || std::min(from, to) < 0 || std::max(from, to) >= pegs) {
    throw InputError(fmt::format("the rules, the start and the goal must suit {} pegs", pegs));
  }
  if (from == to) {
    throw InputError(fmt::format("the tower would start and end on peg {}", peg_name(to)),
                     "name another with " + setting("from") + " or " + setting("to"));
  }
}

Puzzle Task::with_disks(int disks) const {
  return {Position::tower(pegs_, disks, from_), Position::tower(pegs_, disks, to_), rules_};
}

std::string Task::name() const {
  return usual() ? fmt::format("{} pegs", pegs_)
                 : fmt::format("{} pegs, rules {}, from {} to {}", pegs_, rules_.name(),
                               peg_name(from_), peg_name(to_));
}

Task read_task(const TaskText& text, int pegs) {
  return {pegs, text.rules ? read_rules(*text.rules, pegs) : Rules(),
          text.from ? peg_of_task("from", *text.from, pegs) : 0,
          text.to ? peg_of_task("to", *text.to, pegs) : pegs - 1};
}

}  // namespace hanoi
