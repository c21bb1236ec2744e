// Numbers the positions: on p pegs an index is written in base p, one digit for each disk, with the
// smallest disk in the lowest digit.
#pragma once

#include <cstdint>

#include "hanoi/core/position.hpp"

namespace hanoi {

class Encoder {
 public:
  /// Throws LimitError if the number of positions does not fit 64 bits.
  Encoder(int pegs, int disks);

  /// The number of positions. Indices run from 0 to one below it.
  std::uint64_t size() const { return size_; }

  std::uint64_t encode(const Position& position) const;
  Position decode(std::uint64_t index) const;

 private:
  int pegs_;
  int disks_;
  std::uint64_t size_ = 1;
};

}  // namespace hanoi
