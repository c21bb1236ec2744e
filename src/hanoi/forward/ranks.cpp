#include "hanoi/forward/ranks.hpp"

#include <algorithm>
#include <utility>

namespace hanoi::forward {
namespace {

void empty_into(Exchange::Parcel& parcel, BlockList& list, BlockCache& cache) {
  for (std::size_t index = 0; index < list.blocks(); ++index) {
    const std::span<const std::byte> block = list.block(index);
    parcel.insert(parcel.end(), block.begin(), block.end());
  }
  list.clear(cache);
}

}  // namespace

void Ranks::sum(std::span<std::uint64_t> numbers) const {
  if (count() == 1) {
    return;
  }
  std::vector<std::uint64_t> all(numbers.begin(), numbers.end());
  gather(all);
  std::fill(numbers.begin(), numbers.end(), 0);
  for (std::size_t i = 0; i < all.size(); ++i) {
    numbers[i % numbers.size()] += all[i];
  }
}

void Ranks::deliver(std::span<Mailbag> bags, std::size_t message_bytes, BlockCache& cache) const {
  if (count() == 1) {
    return;
  }
  const std::size_t shards = bags.front().size();
  const std::size_t shards_a_rank = shards / count();
  // In rounds, so that only a small share of the mail is ever held twice.
  const std::size_t rounds = std::min<std::size_t>(shards_a_rank, 16);
  for (std::size_t round = 0; round < rounds; ++round) {
    std::vector<Exchange::Parcel> parcels(count());
    for (std::size_t shard = round; shard < shards; shard += rounds) {
      if (shard / shards_a_rank == own()) {
        continue;
      }
      for (Mailbag& bag : bags) {
        empty_into(parcels[shard / shards_a_rank], bag[shard], cache);
      }
    }
    for (const Exchange::Parcel& parcel : exchange_->trade(std::move(parcels))) {
      for (std::size_t offset = 0; offset < parcel.size(); offset += message_bytes) {
        const auto message = std::span(parcel).subspan(offset, message_bytes);
        bags.front()[range_of(address_in(message), shards)].append_bytes(message, cache);
      }
    }
  }
}

}  // namespace hanoi::forward
