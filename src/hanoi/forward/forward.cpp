#include "hanoi/forward/forward.hpp"

#include <optional>
#include <string>

#include "hanoi/core/encoder.hpp"
#include "hanoi/core/errors.hpp"
#include "hanoi/forward/checkpoint/checkpoint.hpp"
#include "hanoi/forward/page/kernel.hpp"
#include "hanoi/forward/routes/halfway.hpp"
#include "hanoi/forward/routes/page_replay.hpp"
#include "hanoi/forward/routes/route_map.hpp"
#include "hanoi/forward/sweep/sweep.hpp"

namespace hanoi::forward {
namespace {

/// Only 26 or more disks on five pegs fail this, and those would take terabytes.
void require_room_in_address(const Space& space) {
  if (space.key_disks() * space.geometry().digit_bits + space.geometry().pair_bits > 64) {
    throw LimitError("the forward search cannot address " + std::to_string(space.puzzle_disks()) +
                     " disks on " + std::to_string(space.pegs()) + " pegs; try fewer disks");
  }
}

SearchResult read_layers(const SearchRequest& request, const SweepState& state, Budget& budget) {
  SearchResult result{.engine = Engine::forward, .coverage = request.coverage};
  result.positions = state.positions;
  budget.charge(state.layers.size() * sizeof(std::uint64_t));
  result.layers.assign(state.layers.begin(), state.layers.end());
  result.kernel = kernel_name(request.puzzle.pegs(), request.kernel);

  const bool complete = request.coverage == Coverage::complete;
  if (state.targets.empty() ||
      (complete &&
       result.positions != Encoder(request.puzzle.pegs(), request.puzzle.disks()).size())) {
    throw InternalError("the forward search did not reach every position exactly once");
  }
  result.moves = complete ? state.target_depth : 2 * state.target_depth + 1;
  if (complete) {
    result.farthest = state.layers.size() - 1;
  }
  return result;
}

void read_routes(const SearchRequest& request, const Space& space, const SweepState& state,
                 const RouteMap& map, SearchResult& result) {
  if (request.count_routes) {
    const auto routes = map.routes_to_targets();
    result.routes =
        space.halfway() ? count_whole_routes(space, state.targets, routes) : routes.front();
  }
  if (request.give_route) {
    result.route = space.halfway() ? whole_route(request.puzzle, space, map, state.targets.front())
                                   : map.route_to(space.goal());
  }
}

}  // namespace

SearchResult search(const SearchRequest& request, const Monitor& monitor, const WorkSplit& split,
                    WorkDone* work_done) {
  const Space space(request);
  require_room_in_address(space);
  const Ranks ranks(request.exchange);
  Budget budget(request.memory_budget);
  Sweep sweep(request, space, split, ranks, budget);
  SweepState& state = sweep.state();

  std::optional<Checkpoint> checkpoint;
  if (request.checkpoint) {
    checkpoint.emplace(request, ranks, sweep);
  }
  const auto after_layer = [&](const Progress& progress) {
    monitor.report(progress);
    if (checkpoint) {
      checkpoint->save_if_due(monitor.stop);
    }
  };
  // With a checkpoint, a stop waits for the end of the layer, where the work can be saved.
  const Observer observer{after_layer, checkpoint ? std::stop_token() : monitor.stop};
  sweep.run(observer);

  SearchResult result = read_layers(request, state, budget);
  if (request.count_routes || request.give_route) {
    const auto replay = make_page_replay(space, request.kernel, state, budget);
    const RouteMap map(space, state, *replay, ranks, budget, observer);
    budget.charge(request.give_route ? result.moves * sizeof(Move) : 0);
    read_routes(request, space, state, map, result);
  }
  result.peak_memory = budget.peak();
  if (work_done != nullptr) {
    *work_done = sweep.work_done();
  }
  return result;
}

SearchResult search(const SearchRequest& request, const Monitor& monitor) {
  return search(request, monitor, split_work(request));
}

std::uint64_t estimate_memory(const SearchRequest& request) {
  return split_work(request).memory;
}

std::string_view kernel_name(int pegs, Kernel kernel) {
  return with_pegs(
      pegs, [&](auto constant) { return choose_kernel<decltype(constant)::value>(kernel).name; });
}

}  // namespace hanoi::forward
