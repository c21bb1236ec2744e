#include "hanoi/engines/forward/sweep/ranks.hpp"

#include <numeric>

namespace hanoi::forward {
namespace {

/// Takes up to this many blocks out of one list of each thread.
Exchange::Parcel make_parcel(std::span<MessageLists> all_lists, std::size_t list,
                             std::size_t blocks, BlockCache& cache) {
  Exchange::Parcel parcel;
  for (MessageLists& lists : all_lists) {
    for (; blocks > 0 && lists[list].blocks() > 0; --blocks) {
      const std::span<const std::byte> bytes = lists[list].block(lists[list].blocks() - 1);
      parcel.reserve(parcel.size() + blocks * block_bytes);
      parcel.insert(parcel.end(), bytes.begin(), bytes.end());
      lists[list].drop_last_block(cache);
    }
  }
  return parcel;
}

}  // namespace

std::uint64_t Ranks::sum(std::uint64_t number) const {
  if (count() == 1) {
    return number;
  }
  std::vector<std::uint64_t> all{number};
  gather(all);
  return std::reduce(all.begin(), all.end());
}

void Ranks::deliver(std::span<MessageLists> all_lists, const Sharding& sharding,
                    std::size_t message_bytes, BlockCache& cache) const {
  if (count() == 1) {
    return;
  }
  std::vector<std::size_t> blocks(count());
  for (std::size_t rank = 0; rank < count(); ++rank) {
    for (const MessageLists& lists : all_lists) {
      blocks[rank] += lists[sharding.list_for_rank(rank)].blocks();
    }
  }
  gather(blocks);
  // In rounds of small parcels, so that few of the messages are ever held twice.
  for (std::size_t sent = 0, most = std::ranges::max(blocks); sent < most;
       sent += blocks_a_parcel()) {
    std::vector<Exchange::Parcel> parcels(count());
    for (std::size_t rank = 0; rank < count(); ++rank) {
      parcels[rank] =
          make_parcel(all_lists, sharding.list_for_rank(rank), blocks_a_parcel(), cache);
    }
    for (const Exchange::Parcel& parcel : exchange_->trade(std::move(parcels))) {
      for (std::size_t offset = 0; offset < parcel.size(); offset += message_bytes) {
        const auto message = std::span(parcel).subspan(offset, message_bytes);
        all_lists.front()[sharding.shard_of(address_in(message))].append_bytes(message, cache);
      }
    }
  }
}

}  // namespace hanoi::forward
