#include "hanoi/engines/profile/side.hpp"

namespace hanoi::profile {
namespace {

/// An arrival reads several far places in memory, each found from the last. So they go in batches,
/// and each pass asks ahead for what the next will read.
constexpr std::size_t batch_size = 64;

void prefetch_labels(std::span<const Label> labels) {
  prefetch(labels.data());
  prefetch(labels.data() + labels.size() / 2);
  prefetch(labels.data() + labels.size());
}

}  // namespace

Side::Side(PagedPosition origin, const Paging& disks, Labels& shared, Resources& resources)
    : end(origin), paging(disks), labels(shared), resources_(resources) {
  for (const Relabelling& symmetry : resources.board.symmetries) {
    if (paging.relabelled(end, symmetry) == end) {
      symmetries.push_back(symmetry);
    }
  }
  while (shards_.size() < shard_count) {
    shards_.push_back(std::make_unique<Shard>(resources.budget));
  }
  // The end need not lie on a gate, so its page starts with a label for each.
  Shard& shard = shard_of(end.page);
  Profiles& profiles = labels.level.profiles;
  const Field field = labels.level.field_from(end.small);
  for (int gate = 0; gate < resources.board.size(); ++gate) {
    profiles.make_room(1);
    const GateCosts costs = profiles.add(&field[gate * profiles.width]);
    const Entry entry(gate, costs.profile);
    labels.learn({entry});
    shard.table.add(end.page, {entry, costs.least});
    shard.kept.push_back({end.page, {entry, costs.least}});
  }
  send(shard, true);
  enqueue();
}

void Side::advance(int max_cost) {
  if (depth > max_cost) {
    throw LimitError("the route is longer than the profile search can count");
  }
  // On a long route each cost has too few arrivals to share among threads, so several go together.
  // A few labels are then kept that a cheaper one, sent in the meantime, would have beaten.
  if (depth == window_end_) {
    window_end_ = std::min(depth + depth / 256, max_cost) + 1;
  }
  std::size_t due = 0;
  for (const auto& shard : shards_) {
    shard->kept.clear();
    shard->queues.resize(std::max<std::size_t>(shard->queues.size(), window_end_));
    for (int cost = depth; cost < window_end_; ++cost) {
      due += shard->queues[cost].size();
    }
  }
  waiting_ -= due;
  resources_.share(shard_count, due > 1000, [&](std::size_t shard) {
    for (int cost = depth; cost < window_end_; ++cost) {
      sift(*shards_[shard], cost);
    }
  });
  std::vector<Entry> unknown;
  for (const auto& shard : shards_) {
    labels_kept += shard->kept.size();
    for (const auto [page, label] : shard->kept) {
      if (!labels.knows(label.entry())) {
        unknown.push_back(label.entry());
      }
    }
  }
  labels.learn(std::move(unknown));
  resources_.share(shard_count, due > 300,
                   [&](std::size_t shard) { send(*shards_[shard], false); });
  depth = window_end_;
  enqueue();
}

void Side::stop() {
  labels.forget_excesses();
  for (const auto& shard : shards_) {
    shard->queues.clear();
  }
}

void Side::sift(Shard& shard, int cost) {
  const Vector<Waiting> due = std::move(shard.queues[cost]);
  std::array<Arrival, batch_size> batch;
  for (std::size_t first = 0; first < due.size(); first += batch_size) {
    const std::size_t count = std::min(batch_size, due.size() - first);
    for (const Waiting& waiting : std::span(due).subspan(first, count)) {
      shard.table.prefetch_page(waiting.page);
      prefetch(labels.spreads[waiting.entry]);
    }
    for (std::size_t i = 0; i < count; ++i) {
      const auto [page, entry, mean, tried] = due[first + i];
      batch[i] = {page, entry, cost, mean, shard.table.labels_on(page).subspan(tried)};
      prefetch_labels(batch[i].rivals);
    }
    const std::uint64_t beaten = labels.beaten(std::span(batch).first(count));
    for (std::size_t i = 0; i < count; ++i) {
      if ((beaten >> i & 1) == 0) {
        keep(shard, batch[i], due[first + i].tried + batch[i].rivals.size());
      }
    }
  }
}

/// Unless it is beaten after all. The first labels of its page have been `tried`.
void Side::keep(Shard& shard, Arrival arrival, std::size_t tried) {
  const std::span rivals = shard.table.labels_on(arrival.page);
  // A new spread costs so much that the slow test pays.
  const bool known = labels.knows(arrival.entry);
  arrival.rivals = rivals.subspan(known ? tried : 0);
  if (arrival.rivals.empty() ||
      !(known ? labels.beaten({&arrival, 1}) != 0 : labels.beaten_by_all(arrival))) {
    shard.table.add(arrival.page, {arrival.entry, arrival.cost});
    shard.kept.push_back({arrival.page, {arrival.entry, arrival.cost}});
  }
}

/// Moves a large disk through the gates that the kept labels reach. The only move through the gate
/// that a label came by would undo the last.
void Side::send(Shard& shard, bool by_all_gates) {
  const Board& board = resources_.board;
  std::array<Arrival, batch_size> batch;
  std::size_t count = 0;
  for (std::size_t i = 0; i < shard.kept.size(); ++i) {
    const auto [page, label] = shard.kept[i];
    const GateCosts* spread = labels.spreads[label.entry()];
    prefetch(labels.spreads[shard.kept[std::min(i + 4, shard.kept.size() - 1)].label.entry()]);
    for (int gate = 0; gate < board.size(); ++gate) {
      const Placement next = board.gates[gate].after_move(page, paging.mask.page);
      const Relabelling& symmetry = to_stored(next);
      const Placement stored = symmetry(next, paging.mask.page);
      shard_of(stored).table.prefetch_page(stored);
      batch[count] = {stored, labels.spreads.relabelled({gate, spread[gate].profile}, symmetry),
                      label.cost() + spread[gate].least + 1, spread[gate].mean};
      count += next != page && (by_all_gates || gate != label.entry().gate()) ? 1 : 0;
    }
    if (count + max_gates >= batch_size || i + 1 == shard.kept.size()) {
      offer(std::span(batch).first(std::exchange(count, 0)), shard);
    }
  }
}

/// Most arrivals are beaten by a label that their page has already, and so need never wait.
void Side::offer(std::span<Arrival> arrivals, Shard& sender) {
  for (Arrival& arrival : arrivals) {
    arrival.rivals = shard_of(arrival.page).table.labels_on(arrival.page);
    prefetch_labels(arrival.rivals);
  }
  const std::uint64_t beaten = labels.beaten(arrivals);
  for (std::uint64_t left = ~beaten % (std::uint64_t{1} << arrivals.size()); left != 0;
       left &= left - 1) {
    const auto [page, entry, cost, mean, rivals] = arrivals[std::countr_zero(left)];
    const auto tried = static_cast<std::uint16_t>(std::min<std::size_t>(rivals.size(), UINT16_MAX));
    sender.sent.push_back({{page, entry, static_cast<std::uint16_t>(mean), tried}, cost});
  }
}

void Side::enqueue() {
  for (const auto& sender : shards_) {
    for (const auto& [waiting, cost] : sender->sent) {
      Vector<Vector<Waiting>>& queues = shard_of(waiting.page).queues;
      if (cost >= std::ssize(queues)) {
        queues.resize(cost + 1);
      }
      queues[cost].push_back(waiting);
      depth = std::min(depth, cost);
    }
    waiting_ += sender->sent.size();
    sender->sent.clear();
  }
}

std::vector<Label> Side::labels_on(Placement page) const {
  const Placement stored = to_stored(page)(page, paging.mask.page);
  const std::span kept = shard_of(stored).table.labels_on(stored);
  std::vector<Label> found;
  found.reserve(kept.size());
  // A page that a relabelling fixes does not hold all the images of its labels.
  for (const Relabelling& symmetry : symmetries) {
    if (symmetry(stored, paging.mask.page) == page) {
      for (const Label label : kept) {
        found.emplace_back(labels.spreads.relabelled(label.entry(), symmetry), label.cost());
      }
    }
  }
  return found;
}

std::pair<Field, int> Side::field_of(Placement page) const {
  const std::vector<Label> found = labels_on(page);
  // A page without labels lies beyond every route.
  int offset = page == end.page ? 0 : 1 << 20;
  for (const Label label : found) {
    offset = std::min(offset, label.cost());
  }
  Field field = labels.level.blank();
  for (const Label label : found) {
    if (label.cost() - offset > 2 * max_across) {
      throw InternalError("the labels of a page are too far apart");
    }
    labels.level.lower_to(field, labels.spreads[label.entry()], label.cost() - offset);
  }
  return {std::move(field), offset};
}

std::optional<Placement> Side::origin_near(PagedPosition position, int disks) const {
  const bool near = position.page == end.page && (position.small ^ end.small) >> 2 * disks == 0;
  return near ? std::optional(end.small) : std::nullopt;
}

}  // namespace hanoi::profile
