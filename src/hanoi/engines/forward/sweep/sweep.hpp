// One rank's share of the search, made a layer at a time by its threads.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <memory_resource>
#include <mutex>
#include <optional>
#include <string_view>
#include <vector>

#include "hanoi/engines/forward/forward.hpp"
#include "hanoi/engines/forward/page/space.hpp"
#include "hanoi/engines/forward/sweep/ranks.hpp"
#include "hanoi/engines/forward/sweep/shard.hpp"
#include "hanoi/engines/runtime/thread_team.hpp"

namespace hanoi::forward {

class DistanceTable;

/// What every part of one forward search works with.
struct Context : Job {
  Probe probe;
  Ranks ranks{request.exchange};
  /// If set, the search enters each position's depth there.
  std::shared_ptr<DistanceTable> distances;
};

/// What makes one sweep differ from another over the same positions. Any thread may call the two
/// functions.
struct SweepSettings {
  /// What progress reports call it.
  std::string_view stage = "forward search";
  WorkSplit split;
  bool keep_log = false;
  /// With none, it starts from the start of its space.
  std::vector<StartPage> starts;
  /// If set, a page and its messages are dropped at every depth past the one that this gives.
  std::function<int(std::uint64_t address)> last_depth_of;
  /// If set, it gives a page's bytes, one for each cell. The sweep lowers each to the first depth
  /// at which that cell holds anything.
  std::function<std::uint8_t*(std::uint64_t address)> first_depths_of;
};

/// Each thread has its own. There is a kind for each number of pegs.
struct alignas(64) Stepper {
  explicit Stepper(BlockPool& pool) : cache(pool) {}
  virtual ~Stepper() = default;

  /// Takes a shard one layer further. `number` is its place among this rank's.
  virtual void advance(std::size_t number, MessageLists& outbox) = 0;

  BlockCache cache;
  WorkDone work_done;
};

class Sweep {
 public:
  Sweep(Space to_search, SweepSettings how, Context& shared);

  /// Makes layers until the search is over, and reports each. Every rank calls this together.
  void run();
  /// Makes one layer, and says whether it has any positions.
  bool advance();
  /// Shares this rank's shards among the threads.
  void for_each_shard(const std::function<void(std::size_t thread, std::size_t shard)>& job);

  void add_layer(std::uint64_t size);
  /// For a position of the newest layer. Any thread may call it.
  void add_target(const Piles& sets);
  /// Shares and sorts the targets that were added, unless an earlier layer had some.
  void settle_targets();

  std::uint64_t depth() const { return layers.size() - 1; }
  Shard& shard_at(std::uint64_t address) { return shards[sharding.shard_of(address)]; }
  BlockCache& cache() { return steppers_.front()->cache; }

  const Space space;
  SweepSettings settings;
  Context& context;

  // The same on every rank.
  std::pmr::vector<std::uint64_t> layers{&context.budget};
  std::uint64_t positions = 0;
  /// The first depth that has any targets, once they are settled. They are canonical and sorted.
  std::optional<std::uint64_t> target_depth;
  std::pmr::vector<Piles> targets{&context.budget};

  // This rank's share.
  const Sharding sharding{context.ranks.count(), context.ranks.own(), settings.split.shards_a_rank};
  std::vector<Shard> shards;
  /// Sent by the last layer. Each thread wrote to lists of its own.
  std::vector<MessageLists> inbox{settings.split.threads, MessageLists(sharding.message_lists())};
  WorkDone last_layer;

 private:
  bool has_reached_middle() const { return space.halfway() && target_depth; }
  std::unique_ptr<Stepper> make_stepper();

  Location start_ = space.location_of(space.start());
  BlockPool pool_{context};
  std::vector<MessageLists> outbox_ = inbox;
  std::vector<std::unique_ptr<Stepper>> steppers_;
  std::mutex targets_mutex_;
  ThreadTeam team_{settings.split.threads};
};

}  // namespace hanoi::forward
