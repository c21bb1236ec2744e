#include "hanoi/engines/forward/sweep/sweep.hpp"

#include <algorithm>
#include <atomic>
#include <utility>

namespace hanoi::forward {

Sweep::Sweep(Space to_search, SweepSettings how, Context& shared)
    : space(std::move(to_search)), settings(std::move(how)), context(shared) {
  while (shards.size() < sharding.shards) {
    shards.push_back({.log = {.runs = std::pmr::vector<Log::Run>(&context.budget)}});
  }
  if (settings.starts.empty()) {
    settings.starts.push_back({start_.address, {&start_.index, 1}});
  }
  std::ranges::sort(settings.starts, {}, &StartPage::address);
  for (const StartPage& page : settings.starts) {
    if (sharding.owns(page.address)) {
      shard_at(page.address).starts.push_back(page);
    }
  }
  while (steppers_.size() < settings.split.threads) {
    steppers_.push_back(make_stepper());
  }
}

void Sweep::run() {
  // One that was saved during its walk back has made its empty layer. One more step would drop the
  // last layer, which may yet be listed.
  const auto has_pages = [](const Shard& shard) { return shard.current.heads.blocks() > 0; };
  const bool ended = !layers.empty() && !context.ranks.any(std::ranges::any_of(shards, has_pages));
  while (!ended && !has_reached_middle() && advance()) {
    context.report(settings.stage, depth(), positions);
  }
  // The walk back can use the memory in which they sorted, and that of the bound.
  steppers_.clear();
  settings.last_depth_of = nullptr;
}

bool Sweep::advance() {
  for_each_shard([this](std::size_t thread, std::size_t shard) {
    steppers_[thread]->advance(shard, outbox_[thread]);
  });
  std::swap(inbox, outbox_);

  last_layer = {};
  for (const auto& stepper : steppers_) {
    last_layer += std::exchange(stepper->work_done, {});
  }
  if (context.probe.work_done != nullptr) {
    *context.probe.work_done += last_layer;
  }
  const std::uint64_t size = context.ranks.sum(last_layer.positions);
  if (size == 0) {
    return false;
  }
  add_layer(size);
  settle_targets();
  if (!has_reached_middle()) {
    context.ranks.deliver(inbox, sharding, space.geometry().message_bytes(), cache());
  }
  return true;
}

void Sweep::for_each_shard(const std::function<void(std::size_t thread, std::size_t shard)>& job) {
  std::atomic<std::size_t> next = 0;
  const auto do_some = [&](std::size_t thread) {
    try {
      for (std::size_t shard = next++; shard < shards.size(); shard = next++) {
        context.throw_if_stopped();
        job(thread, shard);
      }
    } catch (...) {
      next = shards.size();  // Lets the other threads give up too.
      throw;
    }
  };
  if (settings.split.threads == 1 || last_layer.pages < settings.split.fewest_pages_to_share) {
    do_some(0);
  } else {
    team_.run(do_some);
  }
}

void Sweep::add_layer(std::uint64_t size) {
  layers.push_back(size);
  positions += size;
}

void Sweep::add_target(const Piles& sets) {
  const Piles target = space.canonical(sets);
  const std::lock_guard lock(targets_mutex_);
  targets.push_back(target);
}

void Sweep::settle_targets() {
  if (!target_depth && context.ranks.any(!targets.empty())) {
    context.ranks.gather(targets);
    sort_without_repeats(targets);
    target_depth = depth();
  }
}

}  // namespace hanoi::forward
