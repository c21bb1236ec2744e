// Finds the positions that the newest layers of two sweeps share.
//
// One sweep may use more symmetry than the other, so their pages need not be in one order. That
// sweep's layer is indexed, and each page of the other is relabelled and looked up in the index.
#pragma once

#include <algorithm>

#include "hanoi/engines/forward/page/key_moves.hpp"
#include "hanoi/engines/forward/sweep/page_reader.hpp"
#include "hanoi/engines/forward/sweep/sweep.hpp"

namespace hanoi::forward {

/// The pages of one shard's layer. Nearly all that are looked for are not there, and a sparse
/// filter of bits says so with one read.
template <int Pegs>
class ShardIndex {
 public:
  ShardIndex(std::size_t shards, Budget& budget)
      : shards_(shards), pages_(&budget), filter_(&budget) {}

  void fill(Layer& layer) {
    pages_.clear();
    for_each_page<Pegs>(layer, [&](std::uint64_t address, PageLayer<Pegs> page) {
      pages_.push_back({address, page});
    });
    filter_.assign(pages_.size() / 2 + 1, 0);
    for (const IndexedPage& each : pages_) {
      const std::size_t bit = bit_of(each.address);
      filter_[bit / 64] |= 1ULL << bit % 64;
    }
  }

  PageLayer<Pegs> find(std::uint64_t address) const {
    const std::size_t bit = bit_of(address);
    if ((filter_[bit / 64] >> bit % 64 & 1) == 0) {
      return {};
    }
    const auto found =
        std::partition_point(pages_.begin(), pages_.end(),
                             [&](const IndexedPage& each) { return each.address < address; });
    return found != pages_.end() && found->address == address ? found->page : PageLayer<Pegs>{};
  }

 private:
  struct IndexedPage {
    std::uint64_t address;
    PageLayer<Pegs> page;
  };

  std::size_t bit_of(std::uint64_t address) const {
    return range_of(within_range(address, shards_), 64 * filter_.size());
  }

  std::size_t shards_;
  std::pmr::vector<IndexedPage> pages_;
  std::pmr::vector<std::uint64_t> filter_;
};

/// Each spare peg of `scanned` must be one of `indexed`. Both must be on a single rank.
template <int Pegs>
class Overlap {
  using Labels = typename KeyMoves<Pegs>::Labels;

 public:
  Overlap(Sweep& indexed, Sweep& scanned)
      : indexed_(indexed),
        scanned_(scanned),
        key_moves_(indexed.space),
        relabels_(indexed.space.spare_pegs().size() >
                  std::max<std::size_t>(scanned.space.spare_pegs().size(), 1)) {
    while (indices_.size() < indexed.shards.size()) {
      indices_.emplace_back(indexed.shards.size(), indexed.context.budget);
    }
  }

  /// Must follow each step of the indexed sweep.
  void index() {
    indexed_.for_each_shard([this](std::size_t, std::size_t shard) {
      indices_[shard].fill(indexed_.shards[shard].current);
    });
  }

  /// Makes the shared positions the targets of the scanned sweep.
  void find() {
    scanned_.for_each_shard(
        [this](std::size_t, std::size_t shard) { scan(scanned_.shards[shard].current); });
    scanned_.settle_targets();
  }

 private:
  void scan(Layer& layer) {
    KeyMoves<Pegs> key = key_moves_;
    const Sharding sharding = indexed_.sharding;
    for_each_page<Pegs>(layer, [&](std::uint64_t address, PageLayer<Pegs> page) {
      std::uint64_t other_address = address;
      if (relabels_) {
        key.open(address);
        other_address = key.address_with(key.canonical_labels());
      }
      const PageLayer<Pegs> other = indices_[sharding.shard_of(other_address)].find(other_address);
      if (other.cell_set != 0) {
        key.open(address);
        compare(address, page, key.canonical_labels(), other);
      }
    });
  }

  void compare(std::uint64_t address, PageLayer<Pegs> page, const Labels& labels,
               PageLayer<Pegs> other) {
    constexpr Geometry size = shape<Pegs>;
    std::uint64_t cells_in_both = 0;
    for_each_bit(page.cell_set, [&](int cell) {
      const int other_cell = relabel_digits(labels, cell, size.page_disks - size.cell_disks);
      cells_in_both |= (other.cell_set >> other_cell & 1) << cell;
    });
    const Space& space = scanned_.space;
    const auto keep_if_shared = [&](int index) {
      if (other.holds(relabel_digits(labels, index, space.disks() - space.key_disks()))) {
        scanned_.add_target(space.position_at({address, index}));
      }
    };
    page.for_each_index(keep_if_shared, cells_in_both);
  }

  Sweep& indexed_;
  Sweep& scanned_;
  KeyMoves<Pegs> key_moves_;
  bool relabels_;
  std::vector<ShardIndex<Pegs>> indices_;
};

}  // namespace hanoi::forward
