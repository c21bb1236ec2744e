// Replays a list in a test, and gives all that a person would be told as one line.
#pragma once

#include <gmock/gmock.h>

#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>

#include "hanoi/core/errors.hpp"
#include "hanoi/io/move_lists/move_writer.hpp"
#include "hanoi/play/replay.hpp"
#include "hanoi/play/solve.hpp"

namespace hanoi {

/// A shortest route, as solve writes it.
inline std::string text_of(const LabelledPuzzle& puzzle, Notation notation) {
  const Solution solution(puzzle.puzzle);
  std::string text;
  move_lists::write_list(
      solution.start(), [&](const auto& take) { solution.for_each_batch(take); }, puzzle.labels,
      notation, [&](std::string_view piece) { text += piece; });
  return text;
}

/// The verdict, the reason and the notes for a list that should move two disks from A to C.
inline std::string outcome_of(std::string_view list, const ReplayOptions& options = {}) {
  const Replay result = replay(read_puzzle({.disks = 2}), list, options);
  std::string text = std::string(name_of(result.verdict)) + ": " + result.reason;
  for (const std::string& note : result.notes) {
    text += "; " + note;
  }
  return text;
}

inline void expect_outcomes(std::initializer_list<std::pair<std::string_view, const char*>> cases,
                            const ReplayOptions& options = {}) {
  for (const auto& [list, outcome] : cases) {
    EXPECT_THAT(outcome_of(list, options), testing::HasSubstr(outcome)) << list;
  }
}

inline void expect_verdict(const char* verdict, std::initializer_list<std::string_view> lists,
                           const ReplayOptions& options = {}) {
  for (const std::string_view list : lists) {
    EXPECT_THAT(outcome_of(list, options), testing::StartsWith(verdict)) << list;
  }
}

}  // namespace hanoi
