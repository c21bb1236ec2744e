#include "hanoi/engines/profile/side.hpp"

namespace hanoi::profile {
namespace {

/// An arrival reads several far places in memory, each found from the last. So they go in batches,
/// and each pass asks ahead for what the next will read.
constexpr std::size_t batch_size = 64;

void prefetch_labels(std::span<const Label> labels) {
  if (!labels.empty()) {
    prefetch(&labels.front());
    prefetch(&labels[labels.size() / 2]);
    prefetch(&labels.back());
  }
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
    shard.kept.push_back({end.page, entry, costs.least, costs.mean});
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
    for (const Arrival& arrival : shard->kept) {
      if (!labels.knows(arrival.entry)) {
        unknown.push_back(arrival.entry);
      }
    }
  }
  labels.learn(std::move(unknown));
  resources_.share(shard_count, due > 300,
                   [&](std::size_t shard) { send(*shards_[shard], false); });
  depth = window_end_;
  enqueue();
}

void Side::sift(Shard& shard, int cost) {
  const Vector<Waiting> due = std::move(shard.queues[cost]);
  for (std::size_t first = 0; first < due.size(); first += batch_size) {
    const auto batch = std::span(due).subspan(first, std::min(batch_size, due.size() - first));
    for (const Waiting& waiting : batch) {
      shard.table.prefetch_page(waiting.page);
      prefetch(labels.spreads[waiting.entry]);
    }
    for (const Waiting& waiting : batch) {
      prefetch_labels(shard.table.labels_on(waiting.page));
    }
    for (const Waiting& waiting : batch) {
      const Arrival arrival{waiting.page, waiting.entry, cost, waiting.mean};
      const std::span rivals = shard.table.labels_on(arrival.page);
      const auto beats = [&](Label rival) { return labels.beats(rival, arrival); };
      // A new spread costs so much that the slow test pays.
      if (std::ranges::none_of(rivals.subspan(waiting.rivals), beats) &&
          (labels.knows(arrival.entry) || !labels.beat_together(rivals, arrival))) {
        shard.table.add(arrival.page, {arrival.entry, cost});
        shard.kept.push_back(arrival);
      }
    }
  }
}

/// Moves a large disk through the gates that the kept labels reach. The only move through the gate
/// that a label came by would undo the last.
void Side::send(Shard& shard, bool by_all_gates) {
  const Board& board = resources_.board;
  std::array<Arrival, batch_size> batch;
  std::size_t count = 0;
  for (const Arrival& kept : shard.kept) {
    const GateCosts* spread = labels.spreads[kept.entry];
    for (int gate = 0; gate < board.size(); ++gate) {
      const Placement next = board.gates[gate].after_move(kept.page, paging.mask.page);
      const Relabelling& symmetry = to_stored(next);
      const Placement stored = symmetry(next, paging.mask.page);
      shard_of(stored).table.prefetch_page(stored);
      batch[count] = {stored, labels.spreads.relabelled({gate, spread[gate].profile}, symmetry),
                      kept.cost + spread[gate].least + 1, spread[gate].mean};
      count += next != kept.page && (by_all_gates || gate != kept.entry.gate()) ? 1 : 0;
    }
    if (count + max_gates > batch_size || &kept == &shard.kept.back()) {
      offer(std::span(batch).first(std::exchange(count, 0)), shard);
    }
  }
}

/// Most arrivals are beaten by a label that their page has already, and so need never wait.
void Side::offer(std::span<const Arrival> arrivals, Shard& sender) {
  std::array<std::span<const Label>, batch_size> rivals;
  std::array<const Label*, batch_size> best;
  for (std::size_t i = 0; i < arrivals.size(); ++i) {
    rivals[i] = shard_of(arrivals[i].page).table.labels_on(arrivals[i].page);
    prefetch_labels(rivals[i]);
  }
  for (std::size_t i = 0; i < arrivals.size(); ++i) {
    best[i] = labels.best_rival(rivals[i], arrivals[i]);
  }
  for (std::size_t i = 0; i < arrivals.size(); ++i) {
    const Arrival& arrival = arrivals[i];
    const auto beats = [&](Label rival) { return labels.beats(rival, arrival); };
    if (best[i] == nullptr || (!beats(*best[i]) && std::ranges::none_of(rivals[i], beats))) {
      const auto tried =
          static_cast<std::uint16_t>(std::min<std::size_t>(rivals[i].size(), UINT16_MAX));
      sender.sent.push_back(
          {{arrival.page, arrival.entry, static_cast<std::uint16_t>(arrival.mean), tried},
           arrival.cost});
    }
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
  const int offset =
      page == end.page || found.empty() ? 0 : std::ranges::min(found, {}, &Label::cost).cost();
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
