// Recovers the depths of positions after the search, by replaying their pages from the log.
#include <algorithm>
#include <bit>
#include <boost/range/irange.hpp>
#include <memory_resource>
#include <unordered_map>
#include <vector>

#include "hanoi/engines/forward/page/kernel.hpp"
#include "hanoi/engines/forward/routes/route_map.hpp"

namespace hanoi::forward {
namespace {

/// One page's layers, in a row from some depth.
template <int Pegs>
class PageHistory {
 public:
  PageHistory(std::uint64_t first_depth, Budget& budget)
      : first_depth_(first_depth), layers_(&budget), cells_(&budget) {}

  std::uint64_t next_depth() const { return first_depth_ + layers_.size(); }

  /// Empty for a depth before the first or after the last.
  PageLayer<Pegs> layer(std::uint64_t depth) const {
    const std::uint64_t index = depth - first_depth_;
    if (index >= layers_.size()) {
      return {};
    }
    return {layers_[index].cell_set, cells_.data() + layers_[index].first_cell};
  }

  /// Says whether the new layer has any positions.
  bool step(StepFunction<Pegs>* kernel, Workspace<Pegs>& work,
            std::span<const Message<Pegs>> messages) {
    std::array<Cell<Pegs>, shape<Pegs>.cells> next;
    const std::uint64_t cell_set =
        kernel(work, layer(next_depth() - 2), layer(next_depth() - 1), messages, next.data());
    layers_.push_back({cell_set, cells_.size()});
    cells_.insert(cells_.end(), next.begin(), next.begin() + std::popcount(cell_set));
    return cell_set != 0;
  }

 private:
  struct StoredLayer {
    std::uint64_t cell_set;
    std::size_t first_cell;
  };

  std::uint64_t first_depth_;
  std::pmr::vector<StoredLayer> layers_;
  std::pmr::vector<Cell<Pegs>> cells_;
};

template <int Pegs>
class PageReplay {
 public:
  explicit PageReplay(Sweep& sweep) : sweep_(sweep) {}

  /// For a position on this rank, on the terms of a DepthTest.
  bool is_at_depth(Location location, std::uint64_t depth) {
    // A route stays in a page for a few depths, then leaves it. Keep only the pages in use.
    if (depth + depths_kept <= last_eviction_) {
      older_.clear();
      older_.swap(recent_);
      last_eviction_ = depth;
    }
    auto page = recent_.find(location.address);
    if (page == recent_.end()) {
      auto kept = older_.extract(location.address);
      page = kept ? recent_.insert(std::move(kept)).position
                  : recent_.emplace(location.address, replay(location.address, depth)).first;
    }
    return page->second.layer(depth).holds(location.index);
  }

 private:
  static constexpr std::uint64_t depths_kept = 4;

  /// Any two positions of a page are joined through its tower, by moves of its own disks. So their
  /// depths differ by at most twice the farthest that a position is from that tower.
  std::uint64_t bound_page_span() {
    PageHistory<Pegs> history(0, budget_);
    work_.add_start(0);
    while (history.step(step_, work_, {})) {
    }
    return 2 * (history.next_depth() - 2);
  }

  /// The page has a position at `depth` or deeper, so it has none before `depth - page_span_`.
  PageHistory<Pegs> replay(std::uint64_t address, std::uint64_t depth) {
    const Log& log = sweep_.shard_at(address).log;
    const std::uint64_t earliest = depth - std::min(depth, page_span_);
    auto run = std::partition_point(log.runs.begin(), log.runs.end(),
                                    [&](const Log::Run& each) { return each.depth < earliest; });

    PageHistory<Pegs> history(earliest, budget_);
    if (address == start_.address) {
      history = PageHistory<Pegs>(0, budget_);
      work_.add_start(start_.index);
    }
    while (history.next_depth() <= depth) {
      messages_.clear();
      for (; run != log.runs.end() && run->depth == history.next_depth(); ++run) {
        read_messages(log, *run, address);
      }
      history.step(step_, work_, messages_);
    }
    return history;
  }

  void read_messages(const Log& log, const Log::Run& run, std::uint64_t address) {
    const auto at = [&](std::uint64_t index) -> const Message<Pegs>& {
      return *reinterpret_cast<const Message<Pegs>*>(log.message(index, sizeof(Message<Pegs>)));
    };
    const auto indices = boost::irange(run.begin, run.end);
    auto index = std::partition_point(indices.begin(), indices.end(), [&](std::uint64_t each) {
      return at(each).address < address;
    });
    for (; index != indices.end() && shape<Pegs>.page_part(at(*index).address) == address;
         ++index) {
      messages_.push_back(at(*index));
    }
  }

  using Histories = std::pmr::unordered_map<std::uint64_t, PageHistory<Pegs>>;

  Sweep& sweep_;
  Budget& budget_ = sweep_.context.budget;
  Workspace<Pegs> work_{sweep_.space.disks(), sweep_.space.rules()};
  StepFunction<Pegs>* step_ =
      choose_kernel<Pegs>(sweep_.context.request.kernel, sweep_.space.rules()).step;
  Location start_ = sweep_.space.location_of(sweep_.space.start());
  Histories recent_{&budget_};
  Histories older_{&budget_};
  std::uint64_t last_eviction_ = ~0ULL;
  std::vector<Message<Pegs>> messages_;
  std::uint64_t page_span_ = bound_page_span();
};

}  // namespace

RouteMap walk_back(Sweep& sweep) {
  const Space& space = sweep.space;
  return with_pegs(space.pegs(), [&](auto pegs) {
    const auto replay = std::make_unique<PageReplay<decltype(pegs)::value>>(sweep);
    const auto is_at_depth = [&](const Piles& sets, std::uint64_t depth) {
      const Location location = space.location_of(sets);
      return sweep.sharding.owns(location.address) && replay->is_at_depth(location, depth);
    };
    return RouteMap(space, sweep.targets, sweep.target_depth.value(), is_at_depth, sweep.context);
  });
}

}  // namespace hanoi::forward
