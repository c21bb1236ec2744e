#include "hanoi/engines/forward/sweep/sweep.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <utility>

namespace hanoi::forward {

SweepState::SweepState(Budget& budget, const WorkSplit& split, const Ranks& ranks)
    : layers(&budget),
      targets(&budget),
      sharding{ranks.count(), ranks.own(), split.shards_a_rank},
      inbox(split.threads, MessageLists(sharding.message_lists())) {
  while (shards.size() < sharding.shards) {
    shards.push_back({.log = {.runs = std::pmr::vector<Log::Run>(&budget)}});
  }
}

Sweep::Sweep(Space space, SweepSettings settings, Context& context)
    : space_(std::move(space)), settings_(std::move(settings)), context_(context) {
  if (settings_.starts.empty()) {
    settings_.starts.push_back({start_.address, {&start_.index, 1}});
  }
  std::ranges::sort(settings_.starts, {}, &StartPage::address);
  for (const StartPage& page : settings_.starts) {
    if (state_.sharding.owns(page.address)) {
      state_.shard_at(page.address).starts.push_back(page);
    }
  }
  for (std::size_t thread = 0; thread < settings_.split.threads; ++thread) {
    steppers_.push_back(make_stepper(*this, pool_));
  }
}

void Sweep::run() {
  // One more step would drop the last layer, which may yet be listed.
  const bool ended = has_ended();
  while (!ended && !has_reached_middle() && advance()) {
    context_.monitor.report({settings_.stage, space_.pegs(), space_.puzzle_disks(), state_.depth(),
                             state_.positions, context_.budget.held()});
  }
  // The walk back can use the memory in which they sorted, and that of the bound.
  steppers_.clear();
  settings_.last_depth_of = nullptr;
}

bool Sweep::advance() {
  for_each_shard([this](std::size_t thread, std::size_t shard) {
    steppers_[thread]->advance(shard, outbox_[thread]);
  });
  std::swap(state_.inbox, outbox_);

  last_layer_ = {};
  std::uint64_t targets = 0;
  for (const auto& stepper : steppers_) {
    last_layer_ += std::exchange(stepper->work_done, {});
    targets += stepper->targets.size();
  }
  work_done_ += last_layer_;
  std::array totals = {last_layer_.positions, targets};
  context_.ranks.sum(totals);
  const auto [all_positions, all_targets] = totals;
  if (all_positions == 0) {
    return false;
  }
  state_.add_layer(all_positions);
  if (all_targets > 0) {
    collect_targets();
  }
  if (!has_reached_middle()) {
    context_.ranks.deliver(state_.inbox, state_.sharding, space_.geometry().message_bytes(),
                           cache());
  }
  return true;
}

bool Sweep::has_ended() const {
  const auto has_pages = [](const Shard& shard) { return shard.current.heads.blocks() > 0; };
  return !state_.layers.empty() &&
         !context_.ranks.any(std::any_of(state_.shards.begin(), state_.shards.end(), has_pages));
}

void Sweep::for_each_shard(const ShardJob& job) {
  const std::size_t shards = state_.shards.size();
  std::atomic<std::size_t> next = 0;
  const auto do_some = [&](std::size_t thread) {
    try {
      for (std::size_t shard = next++; shard < shards; shard = next++) {
        context_.throw_if_stopped();
        job(thread, shard);
      }
    } catch (...) {
      next = shards;  // Lets the other threads give up too.
      throw;
    }
  };
  if (settings_.split.threads == 1 || last_layer_.pages < settings_.split.fewest_pages_to_share) {
    do_some(0);
  } else {
    team_.run(do_some);
  }
}

void Sweep::collect_targets() {
  auto& targets = state_.targets;
  for (const auto& stepper : steppers_) {
    targets.insert(targets.end(), stepper->targets.begin(), stepper->targets.end());
    stepper->targets.clear();
  }
  context_.ranks.gather(targets);
  sort_without_repeats(targets);
  state_.target_depth = state_.depth();
}

}  // namespace hanoi::forward
