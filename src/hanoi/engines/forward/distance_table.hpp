// Every position's distance from the start, in a plain array by its base-p number.
#pragma once

#include "hanoi/engines/runtime/array.hpp"

namespace hanoi::forward {

class DistanceTable : public Distances {
 public:
  /// It is charged to the job, and outlives it. The search must set every entry.
  explicit DistanceTable(Job& job);

  /// Threads may set different entries at once.
  void set(std::uint64_t number, std::uint64_t distance) {
    if (distance > UINT16_MAX) {
      throw LimitError("a forward search's table takes distances of at most 65,535 moves");
    }
    entries_[number] = static_cast<std::uint16_t>(distance);
  }

  Count to(const Position& position) const override;
  std::uint64_t memory() const override { return budget_.held(); }

 private:
  Budget budget_;
  Array<std::uint16_t> entries_{&budget_};
};

}  // namespace hanoi::forward
