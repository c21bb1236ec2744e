// What replay prints, for one list and for a batch.
#pragma once

#include <array>
#include <cstdint>
#include <iosfwd>
#include <map>
#include <optional>
#include <string>
#include <tuple>

#include "hanoi/play/replay.hpp"
#include "hanoi/play/replay_batch.hpp"

namespace hanoi::cli {

void write_replay_text(std::ostream& out, const Replay& result, const LabelledPuzzle& labelled);
void write_replay_json(std::ostream& out, const Replay& result, const LabelledPuzzle& labelled);

/// One line.
void write_record_json(std::ostream& out, const ReplayedRecord& record);

/// A line for each malformed record as it comes, and at the end the verdicts for each size
/// and rules.
class BatchText {
 public:
  void add(std::ostream& out, const ReplayedRecord& record);
  void finish(std::ostream& out) const;

 private:
  using VerdictCounts = std::array<std::uint64_t, static_cast<int>(Verdict::malformed) + 1>;

  /// By the name of the rules, pegs and disks, if the record has a puzzle.
  std::map<std::optional<std::tuple<std::string, int, int>>, VerdictCounts> sizes_;
  bool any_restricted_ = false;
  VerdictCounts all_{};
  std::uint64_t with_notes_ = 0;
};

}  // namespace hanoi::cli
