#include "hanoi/backward/complete.hpp"

#include <cstdint>
#include <span>
#include <string>

#include "hanoi/backward/array.hpp"
#include "hanoi/backward/context.hpp"
#include "hanoi/backward/layers.hpp"
#include "hanoi/backward/stacks.hpp"
#include "hanoi/backward/traversal.hpp"
#include "hanoi/core/encoder.hpp"
#include "hanoi/core/errors.hpp"

namespace hanoi::backward {
namespace {

/// For every key, when its position was found: 1 for the first, and 0 for not yet.
class DenseIndex {
 public:
  DenseIndex(std::uint64_t positions, const Layers& layers, Context& context)
      : layers_(layers), order_(context) {
    order_.assign(positions, 0);
  }

  Offset find(Key key) const { return order_[key] == 0 ? not_found : order_[key] - first_; }
  void insert(Key key, Offset offset) { order_[key] = static_cast<std::uint32_t>(first_ + offset); }
  void prefetch(Key key) const { __builtin_prefetch(&order_[key]); }
  void make_room(Offset /*count*/) {}
  void restart() { first_ = layers_.dropped() + 1; }

 private:
  const Layers& layers_;
  Array<std::uint32_t> order_;
  /// When the position at offset 0 was found.
  std::int64_t first_ = 1;
};

template <int Pegs>
class CompleteSearch {
 public:
  static constexpr int max_degree = max_moves<Pegs>;

  CompleteSearch(const SearchRequest& request, Context& context)
      : request_(request),
        context_(context),
        disks_(request.puzzle.disks()),
        encoder_(Pegs, disks_),
        start_(encoder_.encode(request.puzzle.start())),
        layers_(context),
        index_(encoder_.size(), layers_, context),
        widths_(context) {}

  SearchResult run() {
    Traversal(*this, layers_, index_, context_).run_from(encoder_.encode(request_.puzzle.goal()));
    if (result_.positions != encoder_.size()) {
      throw InternalError("the backward search found " + with_commas(result_.positions) + " of " +
                          with_commas(encoder_.size()) + " positions");
    }
    const std::span<const std::uint64_t> widths = widths_.from(0);
    result_.layers.assign(widths.begin(), widths.end());
    result_.farthest = widths.size() - 1;
    result_.peak_memory = context_.budget().peak();
    return result_;
  }

  template <class Add>
  void for_each_neighbour(Key key, Add add) const {
    for_each_move<Pegs>(stacks_of<Pegs>(key, disks_), [&](int bit, int from, int to) {
      add(key_after<Pegs>(key, bit, from, to));
    });
  }

  bool close_layer(Layers& layers) {
    const std::uint64_t width = layers.next_keys().size();
    if (width == 0) {
      return false;
    }
    if (const Offset start = index_.find(start_); start >= layers.next_begin()) {
      result_.moves = widths_.size();
      if (request_.count_routes) {
        result_.routes = layers.routes(start).exact();
      }
    }
    widths_.push_back(width);
    result_.positions += width;
    return true;
  }

  void report() const {
    context_.report("backward search", widths_.size() - 1, layers_.dropped() + layers_.end());
  }

 private:
  const SearchRequest& request_;
  Context& context_;
  int disks_;
  Encoder encoder_;
  Key start_;
  Layers layers_;
  DenseIndex index_;
  Array<std::uint64_t> widths_;
  SearchResult result_{.engine = Engine::backward, .coverage = Coverage::complete};
};

}  // namespace

SearchResult search_complete(const SearchRequest& request, const Monitor& monitor) {
  Context context(request, monitor);
  return with_pegs(request.puzzle.pegs(),
                   [&](auto pegs) { return CompleteSearch<pegs()>(request, context).run(); });
}

}  // namespace hanoi::backward
