// Where a forward search saves its state, and how often.
#pragma once

#include <chrono>
#include <string>

namespace hanoi {

struct CheckpointOptions {
  /// Made if it is missing. If it holds a checkpoint, the search resumes from that.
  std::string folder;
  /// The least time between saves. A stop request also saves, at the end of the layer in hand.
  std::chrono::seconds interval = std::chrono::minutes(10);
};

}  // namespace hanoi
