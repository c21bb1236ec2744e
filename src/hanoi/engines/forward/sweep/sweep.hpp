// One rank's share of the search, made a layer at a time by its threads.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <memory_resource>
#include <vector>

#include "hanoi/engines/forward/page/space.hpp"
#include "hanoi/engines/forward/sweep/ranks.hpp"
#include "hanoi/engines/forward/sweep/shard.hpp"
#include "hanoi/engines/forward/sweep/stepper.hpp"
#include "hanoi/engines/runtime/thread_team.hpp"

namespace hanoi::forward {

/// All that a search carries from one layer to the next.
struct SweepState {
  SweepState(Budget& budget, const WorkSplit& split, const Ranks& ranks);

  // The same on every rank.
  std::pmr::vector<std::uint64_t> layers;
  std::uint64_t positions = 0;
  /// The targets at the first depth that has any, canonical and sorted.
  std::pmr::vector<Piles> targets;
  std::uint64_t target_depth = 0;

  // This rank's share.
  Sharding sharding;
  std::vector<Shard> shards;
  /// Sent by the last layer. Each thread wrote to lists of its own.
  std::vector<MessageLists> inbox;

  std::uint64_t depth() const { return layers.size() - 1; }

  void add_layer(std::uint64_t size) {
    layers.push_back(size);
    positions += size;
  }

  Shard& shard_at(std::uint64_t address) { return shards[sharding.shard_of(address)]; }
};

class Sweep {
 public:
  Sweep(Space space, SweepSettings settings, Context& context);

  /// Makes layers until the search is over, and reports each. Every rank calls this
  /// together.
  void run();

  /// Makes one layer, and says whether it has any positions.
  bool advance();

  /// Shares this rank's shards among the threads.
  using ShardJob = std::function<void(std::size_t thread, std::size_t shard)>;
  void for_each_shard(const ShardJob& job);

  const Space& space() const { return space_; }
  const SweepSettings& settings() const { return settings_; }
  Context& context() const { return context_; }
  SweepState& state() { return state_; }
  BlockCache& cache() { return steppers_.front()->cache; }
  /// This rank's work so far.
  const WorkDone& work_done() const { return work_done_; }
  const WorkDone& last_layer() const { return last_layer_; }

 private:
  bool has_reached_middle() const { return space_.halfway() && !state_.targets.empty(); }
  /// Whether it has made its empty layer, as one that was saved during its walk back has.
  bool has_ended() const;
  void collect_targets();

  Space space_;
  SweepSettings settings_;
  Context& context_;
  Location start_ = space_.location_of(space_.start());
  BlockPool pool_{context_};
  SweepState state_{context_.budget, settings_.split, context_.ranks};
  std::vector<MessageLists> outbox_ = state_.inbox;
  std::vector<std::unique_ptr<Stepper>> steppers_;
  WorkDone work_done_;
  WorkDone last_layer_;
  ThreadTeam team_{settings_.split.threads};
};

}  // namespace hanoi::forward
