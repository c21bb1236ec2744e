// Takes a shard one layer further, by merging its last two layers with its sorted messages.
#include <algorithm>
#include <bit>
#include <utility>

#include "hanoi/engines/forward/distance_table.hpp"
#include "hanoi/engines/forward/page/key_moves.hpp"
#include "hanoi/engines/forward/sweep/message_sorter.hpp"
#include "hanoi/engines/forward/sweep/page_reader.hpp"
#include "hanoi/engines/forward/sweep/sweep.hpp"

namespace hanoi::forward {
namespace {

template <int Pegs>
class PegStepper final : public Stepper {
  static_assert(sizeof(Cell<Pegs>) == shape<Pegs>.cell_bytes());
  static_assert(sizeof(Message<Pegs>) == shape<Pegs>.message_bytes());
  using Messages = std::span<const Message<Pegs>>;

 public:
  PegStepper(Sweep& sweep, BlockPool& pool) : Stepper(pool), sweep_(sweep) {}

  void advance(std::size_t number, MessageLists& outbox) override {
    Shard& shard = sweep_.shards[number];
    depth_ = sweep_.layers.size();
    // No shortest route goes deeper than its target, so the log can end there.
    log_ = settings_.keep_log && !sweep_.target_depth ? &shard.log : nullptr;
    if (depth_ == 0) {
      step_starts(shard.starts, outbox);
    }

    Messages messages = sorter_.sort(sweep_.inbox, number, cache);
    PageReader<Pegs> previous(shard.previous, &cache);
    PageReader<Pegs> current(shard.current);
    BlockReader last_depths(shard.current.last_depths, &cache);
    while (current.next_address() != no_page || !messages.empty()) {
      const std::uint64_t address = std::min(current.next_address(), page_of(messages, 0));
      std::size_t count = 0;
      while (page_of(messages, count) == address) {
        ++count;
      }
      const PageLayer<Pegs> page = current.seek(address);
      if (keeps(address, page.cell_set != 0 ? &last_depths : nullptr)) {
        step_page(address, previous.seek(address), page, messages.first(count), outbox);
      }
      messages = messages.subspan(count);
    }

    shard.previous.clear(cache);
    std::swap(shard.previous, shard.current);
    std::swap(shard.current, next_);
  }

 private:
  static std::uint64_t page_of(Messages messages, std::size_t index) {
    return index < messages.size() ? shape<Pegs>.page_part(messages[index].address) : no_page;
  }

  void step_starts(std::span<const StartPage> starts, MessageLists& outbox) {
    for (const StartPage& page : starts) {
      if (keeps(page.address, nullptr)) {
        for (const int index : page.indices) {
          work_.add_start(index);
        }
        step_page(page.address, {}, {}, {}, outbox);
      }
    }
  }

  /// Whether the page is still wanted at this depth. `stored` has its last depth next, if any.
  bool keeps(std::uint64_t address, BlockReader* stored) {
    if (!settings_.last_depth_of) {
      return true;
    }
    const auto* known = stored != nullptr ? stored->take<std::int16_t>(1) : nullptr;
    last_depth_ =
        known != nullptr ? *known : static_cast<std::int16_t>(settings_.last_depth_of(address));
    return std::cmp_less_equal(depth_, last_depth_);
  }

  void step_page(std::uint64_t address, PageLayer<Pegs> previous, PageLayer<Pegs> current,
                 Messages messages, MessageLists& outbox) {
    std::uint8_t* first_depths = nullptr;
    if (settings_.first_depths_of) {
      // The kernel's work hides this cache miss.
      first_depths = settings_.first_depths_of(address);
      __builtin_prefetch(first_depths, 1);
      __builtin_prefetch(first_depths + shape<Pegs>.cells - 1, 1);
    }
    auto* cells = next_.cells.reserve<Cell<Pegs>>(shape<Pegs>.cells, cache);
    const std::uint64_t cell_set = step_(work_, previous, current, messages, cells);
    if (cell_set == 0) {
      return;
    }
    const auto cell_count = static_cast<std::size_t>(std::popcount(cell_set));
    next_.cells.commit(cell_count * sizeof(Cell<Pegs>));
    next_.heads.append(PageHead{address, cell_set}, cache);

    if (settings_.last_depth_of) {
      next_.last_depths.append(last_depth_, cache);
    }
    if (first_depths != nullptr) {
      for_each_bit(cell_set & ~current.cell_set & ~previous.cell_set, [&](int cell) {
        first_depths[cell] =
            static_cast<std::uint8_t>(std::min<std::uint64_t>(first_depths[cell], depth_));
      });
    }
    if (distances_ != nullptr) {
      record_distances(address, {cell_set, cells});
    }

    key_moves_.open(address);
    work_done += {work_.positions * key_moves_.orbit(), 1, cell_count, messages.size()};
    if (!sweep_.target_depth && space_.page_has_targets(address)) {
      collect_targets(address, {cell_set, cells});
    }
    take_arrivals_out_of_gates(messages);
    send_gates(outbox);
  }

  // A position that came through a gate need not be sent back through it.
  //
  // The kernel writes only the gates that the new layer touches. Any other still holds an earlier
  // page's positions, and what a message shares with those did not arrive here. So only the gates
  // that were filled may add to the log. Taking bits from a stale gate is harmless: it is not sent.
  void take_arrivals_out_of_gates(Messages messages) {
    const std::uint64_t filled = work_.gate_set;
    for (const Message<Pegs>& message : messages) {
      const int pair = shape<Pegs>.pair_part(message.address);
      const Gate<Pegs> arrived = work_.gates[pair].take(message.gate);
      work_.gate_set &= ~(std::uint64_t{!work_.gates[pair].any()} << pair);
      if (log_ != nullptr && (filled >> pair & 1) != 0 && arrived.any()) {
        log_->messages.append(Message<Pegs>{message.address, arrived}, cache);
        log_->count(depth_);
      }
    }
  }

  void send_gates(MessageLists& outbox) {
    for_each_bit(work_.gate_set, [&](int pair) {
      key_moves_.cross(pair, work_.gates[pair], [&](const Message<Pegs>& message) {
        outbox[sharding_.list_for(message.address)].append(message, cache);
      });
    });
  }

  [[gnu::noinline]] void record_distances(std::uint64_t address, PageLayer<Pegs> page) const {
    const std::uint64_t first = space_.number_of({address, 0});
    page.for_each_index([&](int index) { distances_->set(first + index, depth_); });
  }

  [[gnu::noinline]] void collect_targets(std::uint64_t address, PageLayer<Pegs> page) {
    page.for_each_index([&](int index) {
      if (space_.is_target(index)) {
        sweep_.add_target(space_.position_at({address, index}));
      }
    });
  }

  Sweep& sweep_;
  const Space& space_ = sweep_.space;
  const SweepSettings& settings_ = sweep_.settings;
  DistanceTable* distances_ = sweep_.context.distances.get();
  Sharding sharding_ = sweep_.sharding;
  Workspace<Pegs> work_{space_.disks(), space_.rules()};
  StepFunction<Pegs>* step_ =
      choose_kernel<Pegs>(sweep_.context.request.kernel, space_.rules()).step;
  KeyMoves<Pegs> key_moves_{space_};
  MessageSorter<Pegs> sorter_{sharding_, sweep_.context.budget};
  Layer next_;
  std::uint64_t depth_ = 0;
  /// Null if none is kept.
  Log* log_ = nullptr;
  /// The last depth at which the page that is being stepped is kept.
  std::int16_t last_depth_ = 0;
};

}  // namespace

std::unique_ptr<Stepper> Sweep::make_stepper() {
  return with_pegs(space.pegs(), [&](auto pegs) -> std::unique_ptr<Stepper> {
    return std::make_unique<PegStepper<decltype(pegs)::value>>(*this, pool_);
  });
}

}  // namespace hanoi::forward
