// What replay prints, for one list and for a batch.
#pragma once

#include <array>
#include <cstdint>
#include <iosfwd>
#include <map>
#include <optional>
#include <span>
#include <utility>

#include "hanoi/play/replay.hpp"
#include "hanoi/play/replay_batch.hpp"

namespace hanoi::cli {

void write_replay_text(std::ostream& out, const Replay& result, std::span<const int> labels);
void write_replay_json(std::ostream& out, const Replay& result, std::span<const int> labels);

/// One line.
void write_record_json(std::ostream& out, const ReplayedRecord& record);

/// A line for each malformed record as it comes, and at the end the verdicts for each size.
class BatchText {
 public:
  void add(std::ostream& out, const ReplayedRecord& record);
  void finish(std::ostream& out) const;

 private:
  using VerdictCounts = std::array<std::uint64_t, static_cast<int>(Verdict::malformed) + 1>;

  /// By pegs and disks, if the record has a puzzle.
  std::map<std::optional<std::pair<int, int>>, VerdictCounts> sizes_;
  VerdictCounts all_{};
  std::uint64_t with_notes_ = 0;
};

}  // namespace hanoi::cli
