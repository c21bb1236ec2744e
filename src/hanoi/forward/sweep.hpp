// One rank's share of the search, made a layer at a time by its threads.
#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <memory>
#include <memory_resource>
#include <stop_token>
#include <vector>

#include "hanoi/core/monitor.hpp"
#include "hanoi/forward/block_pool.hpp"
#include "hanoi/forward/plan.hpp"
#include "hanoi/forward/ranks.hpp"
#include "hanoi/forward/shard.hpp"
#include "hanoi/forward/space.hpp"
#include "hanoi/forward/stepper.hpp"
#include "hanoi/forward/thread_team.hpp"

namespace hanoi::forward {

/// All that a search carries from one layer to the next.
struct SweepState {
  SweepState(Budget& budget, const Plan& plan, const Ranks& ranks)
      : layers(&budget),
        targets(&budget),
        first_shard(ranks.own() * plan.shards_a_rank),
        shards(plan.shards_a_rank),
        mail(plan.threads, Mailbag(ranks.count() * plan.shards_a_rank)) {}

  // The same on every rank.
  std::pmr::vector<std::uint64_t> layers;
  std::uint64_t positions = 0;
  /// The targets at the first depth that has any, canonical and sorted.
  std::pmr::vector<Board> targets;
  std::uint64_t target_depth = 0;

  // This rank's share.
  std::size_t first_shard;
  std::vector<Shard> shards;
  /// Sent by the last layer, in a bag for each thread.
  std::vector<Mailbag> mail;

  void add_layer(std::uint64_t size) {
    layers.push_back(size);
    positions += size;
  }

  /// The number of the shard that holds an address, among those of all ranks.
  std::size_t shard_number(std::uint64_t address) const {
    return range_of(address, mail.front().size());
  }
  Shard& shard_at(std::uint64_t address) { return shards[shard_number(address) - first_shard]; }
  bool owns(std::uint64_t address) const {
    return shard_number(address) - first_shard < shards.size();
  }
};

class Sweep {
 public:
  Sweep(const SearchRequest& request, const Space& space, const Plan& plan, const Ranks& ranks,
        Budget& budget);

  /// Makes layers until the search is over, and reports after each. Every rank calls this together.
  void run(const Monitor& monitor);

  SweepState& state() { return state_; }
  BlockCache& cache() { return desks_.front().cache; }
  /// This rank's work so far.
  const Tally& tally() const { return tally_; }

 private:
  bool has_reached_middle() const { return space_.halfway() && !state_.targets.empty(); }
  /// Says whether the new layer has any positions.
  bool advance(const std::stop_token& stop);
  void step_shards(const std::stop_token& stop);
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
