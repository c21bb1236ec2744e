// The ways to write a list of moves. replay() reads them all.
#pragma once

#include <array>
#include <functional>
#include <optional>
#include <span>
#include <string_view>

namespace hanoi {

class Solution;

enum class Notation {
  /// 1 to C
  challenge,
  /// Move disk 1 from A to C
  sentence,
  /// 1 3, the two pegs counted from 1
  pairs,
  /// [[1,0,2]], the disk and the two pegs counted from 0
  json,
  /// The columns move, disk, from and to
  table
};

inline constexpr std::array notations = {Notation::challenge, Notation::sentence, Notation::pairs,
                                         Notation::json, Notation::table};

std::string_view name_of(Notation notation);
std::optional<Notation> notation_named(std::string_view name);

/// Gives `write` the route's text, piece by piece. `labels` has one for each disk, from the
/// smallest. To stop early, throw from `write`.
void write_moves(const Solution& solution, std::span<const int> labels, Notation notation,
                 const std::function<void(std::string_view)>& write);

}  // namespace hanoi
