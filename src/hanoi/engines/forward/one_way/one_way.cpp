// The complete search under rules with a move that cannot be undone.
//
// A position may then lead back to any earlier layer, so the search keeps a bit for every position.
// Its layers are thin and very many, with about one position to a cell, so pages would gain
// nothing: it takes the positions one by one, on one thread.
#include "hanoi/core/encoder.hpp"
#include "hanoi/engines/forward/distance_table.hpp"
#include "hanoi/engines/forward/routes/route_map.hpp"
#include "hanoi/engines/forward/searches.hpp"

namespace hanoi::forward {
namespace {

/// One position, in two forms: each is quick to change by a move, and slow to make from the other.
struct PackedPosition {
  /// The peg of each disk, packed as in a page's key.
  std::uint64_t digits;
  /// The same digits in base p.
  std::uint64_t number;
};

class OneWayMoves {
 public:
  explicit OneWayMoves(const Space& space)
      : pegs_(space.pegs()),
        digit_bits_(space.geometry().digit_bits),
        arcs_(space.rules().arcs(pegs_)) {
    std::uint64_t value = 1;
    for (int disk = 0; disk < space.disks(); ++disk, value *= pegs_) {
      digit_ones_ |= 1ULL << disk * digit_bits_;
      value_at_bit_[disk * digit_bits_] = value;
    }
  }

  PackedPosition packed(const Piles& sets) const {
    PackedPosition position{};
    for (int peg = 1; peg < pegs_; ++peg) {
      for_each_bit(sets[peg], [&](int disk) {
        position.digits += static_cast<std::uint64_t>(peg) << disk * digit_bits_;
        position.number += peg * value_at_bit_[disk * digit_bits_];
      });
    }
    return position;
  }

  /// Writes the positions one move on, and returns their end. There must be room for one more.
  PackedPosition* successors(PackedPosition position, PackedPosition* out) const {
    std::array<std::uint64_t, most_pegs> disks;
    for (int peg = 0; peg < pegs_; ++peg) {
      disks[peg] = key_disks_on(position.digits, peg, digit_ones_, digit_bits_);
    }
    for (const auto [from, to] : arcs_) {
      const std::uint64_t both = disks[from] | disks[to];
      const std::uint64_t disk = both & -both;
      // Whether a move is legal cannot be predicted, so it is written either way.
      *out = {position.digits ^ disk * (from ^ to),
              position.number + (to - from) * value_at_bit_[std::countr_zero(disk)]};
      out += (disks[from] & disk) != 0 ? 1 : 0;
    }
    return out;
  }

 private:
  int pegs_;
  int digit_bits_;
  std::uint64_t digit_ones_ = 0;
  std::array<std::uint64_t, 65> value_at_bit_{};
  std::vector<Arc> arcs_;
};

class OneWaySearch {
 public:
  explicit OneWaySearch(Context& context) : context_(context) {
    seen_.assign((encoder_.size() - 1) / 64 + 1, 0);
    depths_.assign(context.request.wants_routes() ? encoder_.size() : 0, unreached);
  }

  SearchResult run() {
    const PackedPosition start = moves_.packed(space_.start());
    keep_if_new({&start, 1});
    for (std::uint64_t positions = 0; !next_.empty(); expand()) {
      layer_.swap(next_);
      next_.clear();
      record_layer();
      positions += layer_.size();
      context_.report("forward search", layers_.size() - 1, positions);
    }
    SearchResult result = read_layers(layers_, context_);
    result.moves = goal_depth_.value();
    if (context_.request.give_farthest) {
      std::vector<std::uint64_t> numbers(layer_.size());
      std::ranges::transform(layer_, numbers.begin(), &PackedPosition::number);
      list_farthest(std::move(numbers), context_, result);
    }
    if (context_.request.wants_routes()) {
      const auto is_at_depth = [&](const Piles& sets, std::uint64_t depth) {
        return depths_[moves_.packed(sets).number] == depth;
      };
      read_routes({space_, {&space_.goal(), 1}, *goal_depth_, is_at_depth, context_}, context_,
                  result);
    }
    return result;
  }

 private:
  static constexpr std::uint32_t unreached = UINT32_MAX;
  static constexpr std::size_t batch_positions = 32;

  bool has_seen(std::uint64_t number) const { return (seen_[number / 64] >> number % 64 & 1) != 0; }

  void record_layer() {
    const std::uint64_t depth = layers_.size();
    layers_.push_back(layer_.size());
    for (std::size_t i = 0; context_.distances && i < layer_.size(); ++i) {
      context_.distances->set(layer_[i].number, depth);
    }
    // No shortest route goes deeper than the goal.
    if (goal_depth_) {
      return;
    }
    if (has_seen(goal_)) {
      goal_depth_ = depth;
    }
    if (depths_.size() == 0) {
      return;
    }
    if (depth == unreached) {
      throw LimitError("routes of over four billion moves cannot be counted under one-way rules",
                       "try " + setting("count_routes", "false"));
    }
    for (const PackedPosition& position : layer_) {
      depths_[position.number] = static_cast<std::uint32_t>(depth);
    }
  }

  // In batches, so that the cache misses of one batch overlap. Inlined, it takes 6% longer.
  [[gnu::noinline]] void expand() {
    for (std::size_t first = 0; first < layer_.size(); first += batch_positions) {
      context_.throw_if_stopped();
      PackedPosition* end = batch_.data();
      for (std::size_t i = first; i < std::min(first + batch_positions, layer_.size()); ++i) {
        end = moves_.successors(layer_[i], end);
      }
      const std::span found(batch_.data(), end);
      for (const PackedPosition& position : found) {
        __builtin_prefetch(&seen_[position.number / 64], 1);
      }
      keep_if_new(found);
    }
  }

  void keep_if_new(std::span<const PackedPosition> found) {
    PackedPosition* end = batch_.data();
    for (const PackedPosition position : found) {
      *end = position;
      end += has_seen(position.number) ? 0 : 1;
      seen_[position.number / 64] |= 1ULL << position.number % 64;
    }
    next_.insert(next_.end(), batch_.data(), end);
  }

  Context& context_;
  Space space_{context_.request};
  Encoder encoder_{space_.pegs(), space_.disks()};
  OneWayMoves moves_{space_};
  std::uint64_t goal_ = encoder_.encode(context_.request.puzzle.goal());
  std::optional<std::uint64_t> goal_depth_;
  Array<std::uint64_t> seen_{context_};
  /// For the walk back. It is empty if there will be none.
  Array<std::uint32_t> depths_{context_};
  std::pmr::vector<PackedPosition> layer_{&context_.budget};
  std::pmr::vector<PackedPosition> next_{&context_.budget};
  std::pmr::vector<std::uint64_t> layers_{&context_.budget};
  /// Between two pegs, at most one move is legal.
  std::array<PackedPosition, batch_positions * Geometry{most_pegs}.pairs + 1> batch_{};
};

}  // namespace

SearchResult search_one_way(Context& context) {
  return OneWaySearch(context).run();
}

}  // namespace hanoi::forward
