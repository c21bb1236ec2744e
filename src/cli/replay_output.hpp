// What replay prints, for one list and for a batch.
#pragma once

#include <array>
#include <map>
#include <tuple>

#include "hanoi/play/replay.hpp"

namespace hanoi::cli {

void write_replay(std::ostream& out, const Replay& result, const LabelledPuzzle& labelled,
                  bool as_json);

/// One line. Throws InputError if it has a key of its own with the name of `group_by`.
void write_record_json(std::ostream& out, const Record& record, const Replay& result,
                       const std::optional<std::string>& group_by);

/// A line for each malformed record as it comes, and at the end the verdicts for each group, size
/// and rules.
class BatchText {
 public:
  explicit BatchText(std::optional<std::string> group_by) : group_by_(std::move(group_by)) {}

  void add(std::ostream& out, const Record& record, const Replay& result);
  /// `ignored` is a note on the keys that were ignored, or empty.
  void finish(std::ostream& out, const std::string& ignored) const;

 private:
  using VerdictCounts = std::array<std::uint64_t, static_cast<int>(Verdict::malformed) + 1>;

  std::optional<std::string> group_by_;
  /// By the group, the name of the rules, pegs and disks. A record with no puzzle has 0 pegs.
  std::map<std::tuple<std::string, std::string, int, int>, VerdictCounts> sizes_;
  bool any_restricted_ = false;
  VerdictCounts all_{};
  std::uint64_t with_notes_ = 0;
};

}  // namespace hanoi::cli
