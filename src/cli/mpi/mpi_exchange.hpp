// The exchange between shards, over MPI.
//
// A rank that fails does not leave the others waiting: it joins their next roll call with its
// error, and then every rank ends with that same error.
#pragma once

#include <cstddef>
#include <exception>
#include <vector>

#include "hanoi/core/exchange.hpp"

namespace hanoi::cli {

class MpiExchange final : public Exchange {
 public:
  /// The largest piece that MPI's counts, which are 32-bit, are sure to hold.
  static constexpr std::size_t largest_piece = std::size_t{1} << 30;

  explicit MpiExchange(std::size_t piece_bytes);

  int rank() const override { return rank_; }
  int ranks() const override { return ranks_; }
  int ranks_on_this_machine() const override { return ranks_here_; }
  std::vector<Parcel> trade(std::vector<Parcel> parcels) override;

  /// Every rank ends its work with this, and passes what it threw, if anything. It throws on all
  /// ranks or on none.
  void finish(const std::exception_ptr& own_failure);

 private:
  void roll_call(const std::exception_ptr& own_failure);

  std::size_t piece_bytes_;
  int rank_ = 0;
  int ranks_ = 1;
  int ranks_here_ = 1;
  std::exception_ptr failure_;
};

}  // namespace hanoi::cli
