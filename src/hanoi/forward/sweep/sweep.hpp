// One rank's share of the search, made a layer at a time by its threads.
#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <memory>
#include <memory_resource>
#include <vector>

#include "hanoi/forward/page/space.hpp"
#include "hanoi/forward/sweep/block_pool.hpp"
#include "hanoi/forward/sweep/observer.hpp"
#include "hanoi/forward/sweep/ranks.hpp"
#include "hanoi/forward/sweep/shard.hpp"
#include "hanoi/forward/sweep/stepper.hpp"
#include "hanoi/forward/sweep/work_split.hpp"
#include "hanoi/runtime/thread_team.hpp"

namespace hanoi::forward {

/// All that a search carries from one layer to the next.
struct SweepState {
  SweepState(Budget& budget, const Plan& plan, const Ranks& ranks)
      : layers(&budget),
        targets(&budget),
        sharding{ranks.count(), ranks.own(), plan.shards_a_rank},
        shards(plan.shards_a_rank),
        mail(plan.threads, Mailbag(sharding.mail_lists())) {}

  // The same on every rank.
  std::pmr::vector<std::uint64_t> layers;
  std::uint64_t positions = 0;
  /// The targets at the first depth that has any, canonical and sorted.
  std::pmr::vector<Board> targets;
  std::uint64_t target_depth = 0;

  // This rank's share.
  Sharding sharding;
  std::vector<Shard> shards;
  /// Sent by the last layer, in a bag for each thread.
  std::vector<Mailbag> mail;

  void add_layer(std::uint64_t size) {
    layers.push_back(size);
    positions += size;
  }

  Shard& shard_at(std::uint64_t address) { return shards[sharding.shard_of(address)]; }
};

class Sweep {
 public:
  Sweep(const SearchRequest& request, const Space& space, const Plan& plan, const Ranks& ranks,
        Budget& budget);

  /// Makes layers until the search is over, and pauses after each. Every rank calls this together.
  void run(const Watch& watch);

  SweepState& state() { return state_; }
  BlockCache& cache() { return desks_.front().cache; }
  /// This rank's work so far.
  const Tally& tally() const { return tally_; }

 private:
  bool has_reached_middle() const { return space_.halfway() && !state_.targets.empty(); }
  /// Says whether the new layer has any positions.
  bool advance(const Watch& watch);
  void step_shards(const Watch& watch);
  void collect_targets();

  const Space& space_;
  const Plan& plan_;
  const Ranks& ranks_;
  Budget& budget_;
  bool keeps_log_;
  BlockPool pool_;
  SweepState state_;
  std::vector<Mailbag> outbox_;
  std::deque<Desk> desks_;
  std::vector<std::unique_ptr<Stepper>> steppers_;
  Tally tally_;
  std::uint64_t last_layer_pages_ = 0;
  ThreadTeam team_;
};

}  // namespace hanoi::forward
