// How the processes of one forward search reach each other. Each process, called a rank, runs the
// same search with the same options and holds its own share of the positions.
#pragma once

#include <cstddef>
#include <vector>

namespace hanoi {

class Exchange {
 public:
  using Parcel = std::vector<std::byte>;

  virtual ~Exchange() = default;

  /// From 0 to one below ranks().
  virtual int rank() const = 0;
  virtual int ranks() const = 0;
  /// How many ranks share this one's cores and memory. By default each takes an equal share.
  virtual int ranks_on_this_machine() const { return 1; }

  /// Sends `parcels[r]` to each rank r, this one included, and returns what each sent here. Every
  /// rank makes the same calls in the same order, on the thread that started the search. If
  /// another rank has failed, this must throw and not wait.
  virtual std::vector<Parcel> trade(std::vector<Parcel> parcels) = 0;
};

}  // namespace hanoi
