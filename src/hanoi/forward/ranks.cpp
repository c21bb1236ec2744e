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
  // One shard of each rank at a time, so that only a small share of the mail is ever held twice.
  const std::size_t shards_a_rank = bags.front().size() / count();
  for (std::size_t shard = 0; shard < shards_a_rank; ++shard) {
    std::vector<Exchange::Parcel> parcels(count());
    for (std::size_t rank = 0; rank < count(); ++rank) {
      if (rank == own()) {
        continue;
      }
      for (Mailbag& bag : bags) {
        empty_into(parcels[rank], bag[rank * shards_a_rank + shard], cache);
      }
    }
    BlockList& inbox = bags.front()[own() * shards_a_rank + shard];
    for (const Exchange::Parcel& parcel : exchange_->trade(std::move(parcels))) {
      for (std::size_t offset = 0; offset < parcel.size(); offset += message_bytes) {
        inbox.append_bytes(std::span(parcel).subspan(offset, message_bytes), cache);
      }
    }
  }
}

}  // namespace hanoi::forward
