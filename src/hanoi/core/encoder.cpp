#include "hanoi/core/encoder.hpp"

#include <string>
#include <utility>
#include <vector>

#include "hanoi/core/errors.hpp"

namespace hanoi {

Encoder::Encoder(int pegs, int disks) : pegs_(pegs), disks_(disks) {
  for (int disk = 1; disk <= disks; ++disk) {
    if (__builtin_mul_overflow(size_, static_cast<std::uint64_t>(pegs), &size_)) {
      throw LimitError("the positions of " + std::to_string(disks) + " disks on " +
                       std::to_string(pegs) + " pegs cannot be numbered in 64 bits");
    }
  }
}

std::uint64_t Encoder::encode(const Position& position) const {
  std::uint64_t index = 0;
  for (int disk = disks_; disk >= 1; --disk) {
    index = index * pegs_ + position.peg_of(disk);
  }
  return index;
}

Position Encoder::decode(std::uint64_t index) const {
  std::vector<int> peg_of_disk(disks_);
  for (int& peg : peg_of_disk) {
    peg = static_cast<int>(index % pegs_);
    index /= pegs_;
  }
  return {pegs_, std::move(peg_of_disk)};
}

}  // namespace hanoi
