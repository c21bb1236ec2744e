#include "hanoi/forward/sweep/stepper.hpp"

#include <algorithm>
#include <bit>
#include <limits>
#include <utility>

#include "hanoi/forward/page/kernel.hpp"
#include "hanoi/forward/page/key_moves.hpp"
#include "hanoi/forward/sweep/message_sorter.hpp"

namespace hanoi::forward {
namespace {

constexpr std::uint64_t no_page = std::numeric_limits<std::uint64_t>::max();

template <int Pegs>
class PageReader {
 public:
  explicit PageReader(Layer& layer, BlockCache* release_to = nullptr)
      : heads_(layer.heads, release_to), cells_(layer.cells, release_to) {
    read_head();
  }

  std::uint64_t next_address() const { return head_.address; }

  /// The page at `address`, which may be empty. Addresses must rise from call to call.
  PageLayer<Pegs> seek(std::uint64_t address) {
    while (head_.address < address) {
      take();
    }
    return head_.address == address ? take() : PageLayer<Pegs>{};
  }

 private:
  void read_head() {
    const auto* head = heads_.take<PageHead>(1);
    head_ = head != nullptr ? *head : PageHead{no_page, 0};
  }

  PageLayer<Pegs> take() {
    const PageLayer<Pegs> page{head_.cell_set,
                               cells_.take<Cell<Pegs>>(std::popcount(head_.cell_set))};
    read_head();
    return page;
  }

  BlockReader heads_;
  BlockReader cells_;
  PageHead head_{};
};

template <int Pegs>
class PegStepper final : public Stepper {
  static_assert(sizeof(Cell<Pegs>) == shape<Pegs>.cell_bytes());
  static_assert(sizeof(Message<Pegs>) == shape<Pegs>.message_bytes());
  using Mail = std::span<const Message<Pegs>>;

 public:
  PegStepper(const Space& space, Kernel kernel, const Sharding& sharding, Desk& desk,
             Budget& budget)
      : work_(space.disks()),
        space_(space),
        sharding_(sharding),
        desk_(desk),
        step_(choose_kernel<Pegs>(kernel).step),
        key_moves_(space),
        sorter_(sharding, budget) {}

  void advance(Shard& shard, std::size_t number, const LayerOrder& order,
               Mailbag& outbox) override {
    const Job job{order, shard.log, outbox};
    if (order.depth == 0) {
      const Place start = space_.place_of(space_.start());
      if (sharding_.list_for(start.address) == number) {
        work_.plant(start.index);
        step_page(job, start.address, {}, {}, {});
      }
    }

    Mail mail = sorter_.sort(order.inbox, number, desk_.cache);
    PageReader<Pegs> previous(shard.previous, &desk_.cache);
    PageReader<Pegs> current(shard.current);
    while (current.next_address() != no_page || !mail.empty()) {
      const std::uint64_t address = std::min(current.next_address(), page_of(mail, 0));
      std::size_t count = 0;
      while (page_of(mail, count) == address) {
        ++count;
      }
      step_page(job, address, previous.seek(address), current.seek(address), mail.first(count));
      mail = mail.subspan(count);
    }

    shard.previous.clear(desk_.cache);
    std::swap(shard.previous, shard.current);
    std::swap(shard.current, next_);
  }

 private:
  struct Job {
    const LayerOrder& order;
    Log& log;
    Mailbag& outbox;
  };

  static std::uint64_t page_of(Mail mail, std::size_t index) {
    return index < mail.size() ? shape<Pegs>.page_part(mail[index].address) : no_page;
  }

  void step_page(const Job& job, std::uint64_t address, PageLayer<Pegs> previous,
                 PageLayer<Pegs> current, Mail mail) {
    auto* cells = next_.cells.reserve<Cell<Pegs>>(shape<Pegs>.cells, desk_.cache);
    const std::uint64_t cell_set = step_(work_, previous, current, mail, cells);
    if (cell_set == 0) {
      return;
    }
    const auto cell_count = static_cast<std::size_t>(std::popcount(cell_set));
    next_.cells.commit<Cell<Pegs>>(cell_count);
    next_.heads.append(PageHead{address, cell_set}, desk_.cache);

    key_moves_.open(address);
    desk_.tally += {work_.positions * key_moves_.orbit(), 1, cell_count, mail.size()};
    if (job.order.find_targets && space_.page_has_targets(address)) {
      collect_targets(address, {cell_set, cells});
    }
    take_arrivals_out_of_gates(job, mail);
    send_gates(job.outbox);
  }

  // A position that came through a gate need not be sent back through it.
  void take_arrivals_out_of_gates(const Job& job, Mail mail) {
    const std::uint64_t filled = work_.gate_set;
    for (const Message<Pegs>& message : mail) {
      const int pair = shape<Pegs>.pair_part(message.address);
      const Gate<Pegs> arrived = work_.gates[pair].take(message.gate);
      work_.gate_set &= ~(std::uint64_t{!work_.gates[pair].any()} << pair);
      if (job.order.keep_log && (filled >> pair & 1) != 0 && arrived.any()) {
        job.log.messages.append(Message<Pegs>{message.address, arrived}, desk_.cache);
        job.log.count(job.order.depth);
      }
    }
  }

  void send_gates(Mailbag& outbox) {
    for_each_bit(work_.gate_set, [&](int pair) {
      key_moves_.cross(pair, work_.gates[pair], [&](const Message<Pegs>& message) {
        outbox[sharding_.list_for(message.address)].append(message, desk_.cache);
      });
    });
  }

  void collect_targets(std::uint64_t address, PageLayer<Pegs> page) {
    for_each_bit(page.cell_set, [&](int cell) {
      for (int lane = 0; lane < Pegs; ++lane) {
        for_each_bit((*page.cells)[lane], [&](int bit) {
          const int index = (cell * Pegs + lane) * shape<Pegs>.lane_bits + bit;
          if (space_.is_target(index)) {
            desk_.targets.push_back(space_.canonical(space_.board_at({address, index})));
          }
        });
      }
      ++page.cells;
    });
  }

  Workspace<Pegs> work_;
  const Space& space_;
  Sharding sharding_;
  Desk& desk_;
  StepFunction<Pegs>* step_;
  KeyMoves<Pegs> key_moves_;
  MailSorter<Pegs> sorter_;
  Layer next_;
};

}  // namespace

std::unique_ptr<Stepper> make_stepper(const Space& space, Kernel kernel, const Sharding& sharding,
                                      Desk& desk, Budget& budget) {
  return with_pegs(space.pegs(), [&](auto pegs) -> std::unique_ptr<Stepper> {
    return std::make_unique<PegStepper<decltype(pegs)::value>>(space, kernel, sharding, desk,
                                                               budget);
  });
}

}  // namespace hanoi::forward
