// The halfway search, between towers. The largest disk can move only from a middle position: one in
// which the other disks are off its peg and off one more. So this searches those other disks, from
// the goal tower to the first layer with a middle position. At depth d, that gives 2d + 1 moves.
#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>

#include "hanoi/core/errors.hpp"
#include "hanoi/engines/backward/layers.hpp"
#include "hanoi/engines/backward/lower_bound.hpp"
#include "hanoi/engines/backward/searches.hpp"
#include "hanoi/engines/backward/stacks.hpp"
#include "hanoi/engines/backward/symmetry.hpp"
#include "hanoi/engines/backward/traversal.hpp"
#include "hanoi/engines/runtime/array.hpp"

namespace hanoi::backward {
namespace {

/// Finds a key among the three live layers, by open addressing. A slot is eight bytes: an offset,
/// and enough of the key's hash that a lookup hardly ever reads the wrong position. Nothing is
/// deleted; the table is made anew for each layer, which also fits its size to the layer.
class HashIndex {
 public:
  HashIndex(const Layers& layers, Job& job) : layers_(layers), job_(job), slots_(job) {}

  Offset find(Key key) const {
    const std::uint64_t hash = hash_of(key);
    for (std::size_t i = home_of(hash); slots_[i].offset != vacant; i = after(i)) {
      if (slots_[i].check == static_cast<std::uint32_t>(hash) &&
          layers_.key(slots_[i].offset) == key) {
        return slots_[i].offset;
      }
    }
    return not_found;
  }

  void insert(Key key, Offset offset) {
    const std::uint64_t hash = hash_of(key);
    std::size_t i = home_of(hash);
    while (slots_[i].offset != vacant) {
      i = after(i);
    }
    slots_[i] = {static_cast<std::uint32_t>(hash), static_cast<std::uint32_t>(offset)};
  }

  void prefetch(Key key) const { __builtin_prefetch(&slots_[home_of(hash_of(key))]); }

  void make_room(Offset count) {
    if (layers_.end() + count > room_) {
      rebuild(layers_.end() + count);
    }
  }

  /// Expects the next layer to be half as large again as the current one.
  void restart() { rebuild(layers_.end() + (layers_.end() - layers_.current_begin()) * 3 / 2); }

 private:
  struct Slot {
    std::uint32_t check;
    std::uint32_t offset;
  };
  static constexpr std::uint32_t vacant = UINT32_MAX;

  /// Keys in a layer differ in few digits; one multiplication alone would leave them in clusters.
  static std::uint64_t hash_of(Key key) {
    constexpr std::uint64_t golden_ratio = 0x9E3779B97F4A7C15;
    const std::uint64_t mixed = key * golden_ratio;
    return (mixed ^ mixed >> 32) * golden_ratio;
  }

  /// Scales the hash to the table, whose size need not be a power of two.
  std::size_t home_of(std::uint64_t hash) const {
    return static_cast<std::size_t>(__uint128_t{hash} * slots_.size() >> 64);
  }
  std::size_t after(std::size_t i) const { return i + 1 == slots_.size() ? 0 : i + 1; }

  /// The table is half full with the positions expected, and grows when three quarters full.
  void rebuild(Offset expected) {
    room_ = expected + expected / 2;
    if (room_ >= vacant) {
      throw LimitError("the layers of the backward search hold too many positions to number");
    }
    slots_.assign(2 * expected, {0, vacant});
    constexpr Offset ahead = 32;
    for (Offset offset = 0; offset < layers_.end(); ++offset) {
      job_.throw_if_stopped();
      if (offset + ahead < layers_.end()) {
        prefetch(layers_.key(offset + ahead));
      }
      insert(layers_.key(offset), offset);
    }
  }

  const Layers& layers_;
  const Job& job_;
  Array<Slot> slots_;
  Offset room_ = 0;
};

/// Towers on any two pegs are the same puzzle, so the goal's peg is called 0 here. The other pegs
/// are interchangeable: one position stands for its class, and carries the routes to all of it.
template <int Pegs>
class HalfwaySearch {
 public:
  static constexpr int max_degree = max_moves<Pegs>;

  explicit HalfwaySearch(Job& job) : job_(job) {
    if (bound_disks_ > 0) {
      bound_.emplace(disks_, bound_disks_, job);
    }
  }

  SearchResult run() {
    Traversal(*this, layers_, index_, job_).run_from(0);
    if (!bound_) {
      result_.layers.assign(widths_.from(0).begin(), widths_.from(0).end());
    }
    return result_;
  }

  template <class Add>
  void for_each_neighbour(Key key, Add add) const {
    const Stacks<Pegs> stacks = stacks_of<Pegs>(key, disks_);
    Weights<Pegs> weights{};
    for (int peg = 1; peg < Pegs; ++peg) {
      weights[peg] = weight_of<Pegs>(stacks[peg]);
    }
    for_each_move<Pegs>(stacks, [&](int bit, int from, int to) {
      add(keeps_bottom_disks<Pegs>(stacks, bit, from, to)
              ? key_after<Pegs>(key, bit, from, to)
              : ordered_key_of<1, Pegs>(
                    weights_after<Pegs>(weights, place_value<Pegs>[bit], from, to)));
    });
  }

  bool close_layer() {
    const std::uint64_t before = result_.positions;
    // The fewest that a route through this layer can have.
    const std::uint64_t moves = 2 * widths_.size() + 1;
    if (moves <= known_length_) {
      sift((known_length_ - moves) / 2);
    }
    if (result_.positions == before) {
      throw InternalError("the backward search found no route within the known length of " +
                          with_commas(known_length_) + " moves");
    }
    widths_.push_back(result_.positions - before);
    if (has_middle_) {
      result_.moves = moves;
    }
    return !has_middle_;
  }

  void report() const { job_.report("backward search", widths_.size() - 1, result_.positions); }

 private:
  /// Keeps and counts the positions of the next layer that may be this near to a middle one.
  void sift(std::uint64_t moves_left) {
    constexpr Offset batch_size = LowerBound<Pegs>::batch_size;
    const bool can_prune = bound_ && static_cast<std::uint64_t>(bound_->limit()) > moves_left;
    std::array<Stacks<Pegs>, batch_size> batch;
    std::array<int, batch_size> bounds{};
    Offset kept = layers_.next_begin();
    for (Offset first = kept; first < layers_.end(); first += batch_size) {
      job_.throw_if_stopped();
      const Offset size = std::min(batch_size, layers_.end() - first);
      for (Offset i = 0; i < size; ++i) {
        batch[i] = stacks_of<Pegs>(layers_.key(first + i), disks_);
      }
      if (can_prune) {
        bounds = bound_->of({batch.data(), batch.data() + size});
      }
      for (Offset i = 0; i < size; ++i) {
        if (static_cast<std::uint64_t>(bounds[i]) <= moves_left) {
          count_class(batch[i], layers_.routes(first + i));
          layers_.copy(first + i, kept++);
        }
      }
    }
    layers_.truncate(kept);
  }

  /// The second half of a route mirrors a first half, so a real middle position that is reached in
  /// c ways gives c squared routes, provided that the start's peg is among its clear ones.
  void count_class(const Stacks<Pegs>& stacks, RouteCount routes) {
    const int used = Pegs - 1 - static_cast<int>(std::count(stacks.begin() + 1, stacks.end(), 0));
    const std::uint64_t members = arrangements(used, Pegs - 1);
    result_.positions += members;
    if (stacks[0] == 0 && used < Pegs - 1) {
      has_middle_ = true;
      if (job_.request.count_routes) {
        const Count ways = routes.exact() / members;
        result_.routes = result_.routes.value_or(0) + ways * ways * arrangements(used, Pegs - 2);
      }
    }
  }

  Job& job_;
  /// All but the largest.
  int disks_ = job_.request.puzzle.disks() - 1;
  int bound_disks_ = choose_bound_disks(job_.request);
  std::uint64_t known_length_ = job_.request.known_length.value_or(UINT64_MAX);
  Layers layers_{job_};
  HashIndex index_{layers_, job_};
  std::optional<LowerBound<Pegs>> bound_;
  /// Real positions kept at each depth.
  Array<std::uint64_t> widths_{job_};
  bool has_middle_ = false;
  SearchResult result_{
      .coverage = Coverage::halfway, .pruned = bound_disks_ > 0, .bound_disks = bound_disks_};
};

}  // namespace

SearchResult search_halfway(Job& job) {
  return with_pegs(job.request.puzzle.pegs(),
                   [&](auto pegs) { return HalfwaySearch<pegs()>(job).run(); });
}

}  // namespace hanoi::backward
