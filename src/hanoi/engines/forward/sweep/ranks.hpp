// What the search asks of all its ranks together. Without an Exchange there is one rank, and each
// call does nothing.
#pragma once

#include "hanoi/engines/forward/sweep/shard.hpp"

namespace hanoi::forward {

class Ranks {
 public:
  explicit Ranks(Exchange* exchange) : exchange_(exchange) {}

  std::size_t own() const { return exchange_ != nullptr ? exchange_->rank() : 0; }
  std::size_t count() const { return exchange_ != nullptr ? exchange_->ranks() : 1; }

  /// Makes `items` the items of all ranks, in the order of the ranks.
  template <class Vector>
  void gather(Vector& items) const {
    if (count() == 1) {
      return;
    }
    const auto bytes = std::as_bytes(std::span(items));
    std::vector copies(count(), Exchange::Parcel(bytes.begin(), bytes.end()));
    items.clear();
    for (const Exchange::Parcel& parcel : exchange_->trade(std::move(copies))) {
      const std::size_t first = items.size();
      items.resize(first + parcel.size() / sizeof items[0]);
      std::ranges::copy(parcel, reinterpret_cast<std::byte*>(items.data() + first));
    }
  }

  std::uint64_t sum(std::uint64_t number) const;
  /// Whether any rank says so.
  bool any(bool vote) const { return sum(vote ? 1 : 0) > 0; }
  void wait_for_all() const { any(false); }

  /// Moves each message to the rank that owns its shard, into the lists of the first thread there.
  void deliver(std::span<MessageLists> all_lists, const Sharding& sharding,
               std::size_t message_bytes, BlockCache& cache) const;
  /// The most that a delivery holds besides the lists.
  std::size_t delivery_bytes() const { return 2 * (count() - 1) * blocks_a_parcel() * block_bytes; }

 private:
  std::size_t blocks_a_parcel() const { return 1 + 32 / count(); }

  Exchange* exchange_;
};

}  // namespace hanoi::forward
