// Dijkstra's search over labels, from one end of the puzzle. A page is a placement of the large
// disks. It keeps a label unless an earlier one is as cheap everywhere. Once the labels up to some
// cost are done, they give the exact distance of every position that is no further away, and for
// any other position the length of some real route.
#pragma once

#include "hanoi/engines/profile/labels.hpp"

namespace hanoi::profile {

struct KeptLabel {
  Placement page;
  Label label;
};

class Side {
 public:
  /// Pages are dealt to shards, and one thread at a time adds to each.
  static constexpr std::size_t shard_count = 8;

  Side(PagedPosition origin, const Paging& disks, Labels& shared, Resources& resources);

  /// Keeps or drops the cheapest arrivals, and sends on the labels that it keeps. Throws LimitError
  /// once only costs above `max_cost` are left.
  void advance(int max_cost);
  /// Gives back the memory that only advance() needs.
  void stop();
  bool finished() const { return waiting_ == 0; }
  /// The labels that the last advance() kept.
  std::span<const KeptLabel> kept(std::size_t shard) const { return shards_[shard]->kept; }
  const PageTable& table(std::size_t shard) const { return shards_[shard]->table; }

  /// Of the images of a page only the least is stored. This relabelling leads there.
  const Relabelling& to_stored(Placement page) const {
    return least_image(symmetries, page, paging.mask.page);
  }
  std::vector<Label> labels_on(Placement page) const;
  /// The costs of a page, less an offset that makes them fit, and that offset.
  std::pair<Field, int> field_of(Placement page) const;
  /// Where the end lies, if it is on the same page of this many disks as the position.
  std::optional<Placement> origin_near(PagedPosition position, int disks) const;

  const PagedPosition end;
  const Paging paging;
  Labels& labels;
  /// The relabellings that fix the end.
  std::vector<Relabelling> symmetries;
  /// The labels of lower costs are done.
  int depth = 0;
  std::uint64_t labels_kept = 0;

 private:
  /// An arrival in the queue for its cost. The first labels of its page have been `tried`.
  struct Waiting {
    Placement page;
    Entry entry;
    std::uint16_t mean;
    std::uint16_t tried;
  };
  struct Shard {
    explicit Shard(Budget& budget) : table(budget), queues(&budget), kept(&budget), sent(&budget) {}

    PageTable table;
    Vector<Vector<Waiting>> queues;
    Vector<KeptLabel> kept;
    Vector<std::pair<Waiting, int>> sent;
  };

  Shard& shard_of(Placement page) const {
    return *shards_[hash_of(page) >> 24 & (shard_count - 1)];
  }
  void sift(Shard& shard, int cost);
  void keep(Shard& shard, Arrival arrival, std::size_t tried);
  void send(Shard& shard, bool by_all_gates);
  void offer(std::span<Arrival> arrivals, Shard& sender);
  void enqueue();

  Resources& resources_;
  std::vector<std::unique_ptr<Shard>> shards_;
  std::uint64_t waiting_ = 0;
  /// The costs below this are being sifted, or have been.
  int window_end_ = 0;
};

}  // namespace hanoi::profile
