// Runs boost::breadth_first_visit over positions that are never stored as a graph, and carries the
// number of shortest routes to each. A Traversal is Boost's graph and its queue, and its colour map
// and visitor are views of the same layers.
//
// They save lookups by relying on the order of Boost's calls, which a test checks:
//   1. empty() comes before each top() and pop(). It is where the queue lists the next edges.
//   2. examine_vertex() and out_edges() are for the position that was just popped. So they ignore
//      their argument, and take the position before the queue's head.
//   3. A new position is coloured gray before it is pushed, with no lookup between. So the index
//      can give it the offset at the end of the layers, where push() then puts its key and
//      tree_edge() has put its count.
//   4. gray_target() follows the get() of that target's colour, with no other get() between. So it
//      adds to the count at the offset that get() found.
//
// A Space says what is searched:
//   max_degree                     the most moves that a position can have
//   for_each_neighbour(key, add)   calls add(key) once for every move
//   close_layer()                  sees the next layer, whole and with final counts; false ends
//                                  the search, and true promises that the layer is not empty
//   report()                       tells the caller how far it has come
//
// An Index finds a position among the layers:
//   find(key), insert(key, offset), prefetch(key)
//   make_room(count)               comes before up to that many insertions
//   restart()                      comes after the layers have advanced
#pragma once

#include <algorithm>
#include <array>
#include <boost/graph/breadth_first_search.hpp>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "hanoi/engines/backward/layers.hpp"

namespace hanoi::backward {

template <class Space, class Index>
class Traversal {
 public:
  Traversal(Space& space, Layers& layers, Index& index, const Job& job)
      : space_(space), layers_(layers), index_(index), job_(job) {}

  void run_from(Key origin) {
    index_.make_room(1);
    layers_.push_routes(RouteCount(1));
    boost::breadth_first_visit(*this, origin, *this, RouteCounter(this), Colours{this});
  }

  // The graph knows the edges of the position that last left the queue, and Boost asks for no
  // others. So an edge is just its target.
  using vertex_descriptor = Key;
  using edge_descriptor = Key;
  using out_edge_iterator = const Key*;
  using degree_size_type = std::ptrdiff_t;
  using directed_category = boost::directed_tag;
  using edge_parallel_category = boost::allow_parallel_edge_tag;
  using traversal_category = boost::incidence_graph_tag;

  friend std::pair<const Key*, const Key*> out_edges(Key /*position*/, const Traversal& graph) {
    const Offset i = graph.head_ - 1 - graph.batch_begin_;
    return {graph.first_edge_[i], graph.first_edge_[i + 1]};
  }
  friend std::ptrdiff_t out_degree(Key position, const Traversal& graph) {
    return out_edges(position, graph).second - out_edges(position, graph).first;
  }
  friend Key source(Key /*edge*/, const Traversal& graph) {
    return graph.layers_.key(graph.head_ - 1);
  }
  friend Key target(Key edge, const Traversal& /*graph*/) { return edge; }

  // The queue.
  void push(Key key) { layers_.push_key(key); }
  bool empty() { return head_ == batch_end_ && !load_batch(); }
  Key top() const { return layers_.key(head_); }
  void pop() { ++head_; }

 private:
  /// A colour follows from a position's offset. Only the next layer is gray: the graph has
  /// triangles, and a move within the current layer is on no shortest route.
  struct Colours {
    using key_type = Key;
    using value_type = boost::default_color_type;
    using reference = value_type;
    using category = boost::read_write_property_map_tag;

    Traversal* self;
  };

  friend boost::default_color_type get(const Colours& colours, Key key) {
    Traversal& self = *colours.self;
    self.target_ = self.index_.find(key);
    if (self.target_ == not_found) {
      return boost::white_color;
    }
    return self.target_ >= self.layers_.next_begin() ? boost::gray_color : boost::black_color;
  }
  friend void put(const Colours& colours, Key key, boost::default_color_type colour) {
    if (colour == boost::gray_color) {
      colours.self->index_.insert(key, colours.self->layers_.end());
    }
  }

  /// The routes to a position are those to all its neighbours in the layer before.
  struct RouteCounter : boost::default_bfs_visitor {
    explicit RouteCounter(Traversal* traversal) : self(traversal) {}

    void examine_vertex(Key /*position*/, const Traversal& /*graph*/) {
      routes = self->layers_.routes(self->head_ - 1);
    }
    void tree_edge(Key /*edge*/, const Traversal& /*graph*/) { self->layers_.push_routes(routes); }
    void gray_target(Key /*edge*/, const Traversal& /*graph*/) {
      self->layers_.routes(self->target_) += routes;
    }

    Traversal* self;
    RouteCount routes{0};
  };

  /// Lists the edges of several positions ahead, so that the lookups of their targets wait for
  /// memory together. False when the search is over.
  bool load_batch() {
    job_.throw_if_stopped();
    if (head_ == layers_.next_begin()) {
      if (!space_.close_layer()) {
        return false;
      }
      layers_.advance();
      index_.restart();
      head_ = layers_.current_begin();
    }
    if (batches_++ % batches_between_reports == 0) {
      space_.report();
    }
    batch_begin_ = head_;
    batch_end_ = std::min(head_ + batch_size, layers_.next_begin());
    index_.make_room((batch_end_ - batch_begin_) * Space::max_degree);
    Key* edge = edges_.data();
    first_edge_[0] = edge;
    for (Offset offset = batch_begin_; offset < batch_end_; ++offset) {
      space_.for_each_neighbour(layers_.key(offset), [&](Key neighbour) {
        index_.prefetch(neighbour);
        *edge++ = neighbour;
      });
      first_edge_[offset - batch_begin_ + 1] = edge;
    }
    return true;
  }

  static constexpr Offset batch_size = 16;
  static constexpr std::uint64_t batches_between_reports = 1024;

  Space& space_;
  Layers& layers_;
  Index& index_;
  const Job& job_;

  /// The front of the queue.
  Offset head_ = 0;
  /// Where the colour map last found a position, which spares the visitor a second lookup.
  Offset target_ = not_found;
  Offset batch_begin_ = 0;
  Offset batch_end_ = 0;
  std::uint64_t batches_ = 0;
  std::array<Key, batch_size * Space::max_degree> edges_;
  std::array<const Key*, batch_size + 1> first_edge_;
};

}  // namespace hanoi::backward
