// The complete search: every position, from the goal, with no symmetry and no pruning. It takes
// any rules, since its index remembers every position that it has found.
#include <boost/multiprecision/cpp_int.hpp>
#include <cstdint>
#include <numeric>
#include <span>
#include <unordered_map>

#include "hanoi/core/encoder.hpp"
#include "hanoi/core/errors.hpp"
#include "hanoi/engines/backward/layers.hpp"
#include "hanoi/engines/backward/searches.hpp"
#include "hanoi/engines/backward/stacks.hpp"
#include "hanoi/engines/backward/traversal.hpp"
#include "hanoi/engines/runtime/array.hpp"

namespace hanoi::backward {
namespace {

/// For every key, when its position was found: 1 for the first, and 0 for not yet.
class DenseIndex {
 public:
  DenseIndex(std::uint64_t positions, const Layers& layers, Job& job)
      : layers_(layers), order_(job) {
    order_.assign(positions, 0);
  }

  Offset find(Key key) const { return order_[key] == 0 ? not_found : order_[key] - first_; }
  void insert(Key key, Offset offset) { order_[key] = static_cast<std::uint32_t>(first_ + offset); }
  void prefetch(Key key) const { __builtin_prefetch(&order_[key]); }
  void make_room(Offset /*count*/) {}
  void restart() { first_ = layers_.dropped() + 1; }

  /// Whether a position that has been found was one of the first `count`.
  bool is_among_first(Key key, std::uint64_t count) const { return order_[key] <= count; }

 private:
  const Layers& layers_;
  Array<std::uint32_t> order_;
  /// When the position at offset 0 was found.
  std::int64_t first_ = 1;
};

/// The positions at each depth. A row of three pegs has as many layers as positions.
using Widths = Array<std::uint32_t>;

template <int Pegs>
class CompleteSearch {
 public:
  static constexpr int max_degree = max_moves<Pegs>;

  CompleteSearch(Widths& widths, Job& job) : job_(job), widths_(widths) {}

  SearchResult run() {
    Traversal(*this, layers_, index_, job_).run_from(goal_);
    if (result_.positions != encoder_.size()) {
      throw InternalError("the backward search found " + with_commas(result_.positions) + " of " +
                          with_commas(encoder_.size()) + " positions");
    }
    if (request_.count_routes && !result_.routes) {
      result_.routes = count_from_start();
    }
    return result_;
  }

  /// Flattened, since the usual puzzle takes a tenth longer if stacks_of() is a call.
  template <class Add>
  [[gnu::flatten]] void for_each_neighbour(Key key, Add add) const {
    const Stacks<Pegs> stacks = stacks_of<Pegs>(key, disks_);
    if (usual_) {
      for_each_move<Pegs>(
          stacks, [&](int bit, int from, int to) { add(key_after<Pegs>(key, bit, from, to)); });
    } else {
      for_each_target<Pegs>(reversed_, key, stacks, add);
    }
  }

  bool close_layer() {
    const std::uint64_t width = layers_.end() - layers_.next_begin();
    if (width == 0) {
      return false;
    }
    if (const Offset start = index_.find(start_); start >= layers_.next_begin()) {
      result_.moves = widths_.size();
      if (request_.count_routes && layers_.routes(start).is_exact()) {
        result_.routes = layers_.routes(start).exact();
      }
    }
    widths_.push_back(static_cast<std::uint32_t>(width));
    result_.positions += width;
    return true;
  }

  void report() const {
    job_.report("backward search", widths_.size() - 1, layers_.dropped() + layers_.end());
  }

 private:
  /// Counts routes that are too many for a RouteCount. A move brings the goal at most one nearer,
  /// so it is on a shortest route just if its target was found before its own layer began.
  Count count_from_start() {
    const std::vector<Arc> arcs = request_.puzzle.rules().arcs(Pegs);
    const std::uint64_t moves = result_.moves.to_uint64().value();
    const std::span<const std::uint32_t> widths = widths_.from(0).first(moves);
    std::uint64_t nearer = std::accumulate(widths.begin(), widths.end(), std::uint64_t{0});
    // The positions that routes of one length reach, each with the number of those routes. A Count
    // would allocate at every addition.
    using Front = std::pmr::unordered_map<Key, boost::multiprecision::cpp_int>;
    Front front({{start_, 1}}, 1, &job_.budget);
    std::uint64_t front_bytes = 0;
    std::uint64_t visited = 0;
    for (std::uint64_t depth = moves; depth > 0; nearer -= widths[--depth]) {
      job_.report("backward search, routes", moves - depth, visited);
      visited += front.size();
      Front next(2 * front.size(), &job_.budget);
      std::uint64_t next_bytes = 0;
      for (const auto& entry : front) {
        job_.throw_if_stopped();
        const Key key = entry.first;
        const std::size_t before = next.size();
        for_each_target<Pegs>(arcs, key, stacks_of<Pegs>(key, disks_), [&](Key target) {
          if (index_.is_among_first(target, nearer)) {
            next[target] += entry.second;
          }
        });
        // The budget cannot see the digits. A sum has about as many as its terms.
        const std::uint64_t bytes =
            (next.size() - before) * 8 * (entry.second.backend().capacity() + 2);
        job_.budget.charge(bytes);
        next_bytes += bytes;
      }
      front.swap(next);
      job_.budget.refund(std::exchange(front_bytes, next_bytes));
    }
    if (front.size() != 1 || !front.contains(goal_)) {
      throw InternalError("the backward search's shortest routes do not end at the goal");
    }
    return Count::parse(front[goal_].str()).value();
  }

  Job& job_;
  Widths& widths_;
  const SearchRequest& request_ = job_.request;
  int disks_ = request_.puzzle.disks();
  Encoder encoder_{Pegs, disks_};
  Key start_ = encoder_.encode(request_.puzzle.start());
  Key goal_ = encoder_.encode(request_.puzzle.goal());
  bool usual_ = request_.puzzle.rules().usual();
  /// From the goal, a position's neighbours are those from which one move leads to it.
  std::vector<Arc> reversed_ = request_.puzzle.rules().reversed().arcs(Pegs);
  Layers layers_{job_};
  DenseIndex index_{encoder_.size(), layers_, job_};
  SearchResult result_{.coverage = Coverage::complete};
};

}  // namespace

SearchResult search_complete(Job& job) {
  Widths widths(job);
  SearchResult result = with_pegs(job.request.puzzle.pegs(), [&](auto pegs) {
    return CompleteSearch<pegs()>(widths, job).run();
  });
  // The list of layers can be larger than the index, so it is made once the index is gone.
  job.budget.charge(widths.size() * sizeof(std::uint64_t));
  result.layers.assign(widths.from(0).begin(), widths.from(0).end());
  result.farthest = widths.size() - 1;
  result.farthest_count = result.layers.back();
  return result;
}

}  // namespace hanoi::backward
