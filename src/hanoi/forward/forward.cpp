#include "hanoi/forward/forward.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <optional>
#include <vector>

#include "hanoi/core/encoder.hpp"
#include "hanoi/core/errors.hpp"
#include "hanoi/forward/bound/page_bound.hpp"
#include "hanoi/forward/checkpoint/checkpoint.hpp"
#include "hanoi/forward/page/kernel.hpp"
#include "hanoi/forward/routes/halfway.hpp"
#include "hanoi/forward/routes/page_replay.hpp"
#include "hanoi/forward/routes/route_map.hpp"
#include "hanoi/forward/sizing.hpp"
#include "hanoi/forward/sweep/sweep.hpp"

namespace hanoi::forward {
namespace {

/// Ranks may have unlike budgets, so all choose by the smallest.
Pruning agree_on_pruning(SearchRequest request, const Ranks& ranks) {
  std::vector<std::uint64_t> budgets{request.memory_budget};
  ranks.gather(budgets);
  request.memory_budget = *std::min_element(budgets.begin(), budgets.end());
  return choose_pruning(request);
}

SearchResult read_layers(const SearchRequest& request, const Pruning& pruning,
                         const SweepState& state, Budget& budget) {
  SearchResult result{.engine = Engine::forward, .coverage = request.coverage};
  result.positions = state.positions;
  result.kernel = kernel_name(request.puzzle.pegs(), request.kernel);
  result.pruned = pruning.table_disks > 0;
  result.bound_disks = pruning.table_disks;
  if (!result.pruned) {
    budget.charge(state.layers.size() * sizeof(std::uint64_t));
    result.layers.assign(state.layers.begin(), state.layers.end());
  } else if (state.targets.empty()) {
    throw InternalError(fmt::format("the forward search found no route within the known {} moves",
                                    pruning.known_length));
  }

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

std::optional<Explanation> size_limit(const SearchRequest& request) {
  // Only five pegs meet this before they meet the limit of all searches.
  const Space space(request);
  if (space.key_disks() * space.geometry().digit_bits + space.geometry().pair_bits <= 64) {
    return std::nullopt;
  }
  return fmt::format("the forward search cannot address {} disks on {} pegs; try fewer disks",
                     space.puzzle_disks(), space.pegs());
}

SearchResult search(const SearchRequest& request, const Monitor& monitor, const Probe& probe) {
  if (const auto limit = size_limit(request)) {
    throw LimitError(*limit);
  }
  const Space space(request);
  const Ranks ranks(request.exchange);
  Budget budget(request.memory_budget);
  budget.charge(ranks.delivery_bytes());

  Pruning pruning = agree_on_pruning(request, ranks);
  std::optional<Checkpoint> checkpoint;
  if (request.checkpoint) {
    pruning = checkpoint.emplace(request, pruning, ranks).pruning();
    if (const auto depth = checkpoint->saved_depth(); depth && monitor.on_resume) {
      monitor.on_resume(*depth);
    }
  }

  const Location start = space.location_of(space.start());
  SweepSettings settings{.stage = "forward search",
                         .kernel = request.kernel,
                         .keep_log = request.count_routes || request.give_route,
                         .starts = {{start.address, {&start.index, 1}}}};
  // With a checkpoint, a stop waits for the end of the layer, where the work can be saved.
  const std::stop_token stop_at_once = checkpoint ? std::stop_token() : monitor.stop;
  std::optional<PageBound> bound;
  if (pruning.table_disks > 0) {
    const auto after_layer = [&](const Progress& progress) {
      monitor.report(progress);
      // A filling has nothing to save, but the ranks still stop together.
      std::array<std::uint64_t, 1> stops = {monitor.stop.stop_requested() ? 1U : 0U};
      ranks.sum(stops);
      if (stops[0] > 0) {
        throw Stopped();
      }
    };
    const Observer filling{after_layer, stop_at_once};
    bound.emplace(space, pruning.table_disks, [&](int disks) {
      return FillResources{request.kernel, probe.split.value_or(split_filling(request, disks)),
                           ranks, budget, filling};
    });
    // No puzzle that fits an address has its middle this deep, so a longer length prunes alike.
    const int middle =
        static_cast<int>(std::min<std::uint64_t>(pruning.known_length, 1 << 14) + 1) / 2 - 1;
    settings.last_depth_of = [&, middle](std::uint64_t address) {
      return middle - bound->moves_from(address) -
             (probe.overestimate ? probe.overestimate(address) : 0);
    };
  }

  const WorkSplit split = probe.split.value_or(split_search(request, pruning));
  Sweep sweep(settings, space, split, ranks, budget);
  SweepState& state = sweep.state();
  if (checkpoint) {
    checkpoint->load(sweep);
  }
  const auto after_layer = [&](const Progress& progress) {
    monitor.report(progress);
    if (checkpoint) {
      checkpoint->save_if_due(state, monitor.stop);
    }
  };
  const Observer observer{after_layer, stop_at_once};
  sweep.run(observer);
  bound.reset();

  SearchResult result = read_layers(request, pruning, state, budget);
  if (settings.keep_log) {
    const auto replay = make_page_replay(space, request.kernel, state, budget);
    const RouteMap map(space, state, *replay, ranks, budget, observer);
    budget.charge(request.give_route ? result.moves * sizeof(Move) : 0);
    read_routes(request, space, state, map, result);
  }
  result.peak_memory = budget.peak();
  if (probe.work_done != nullptr) {
    *probe.work_done = sweep.work_done();
  }
  return result;
}

std::uint64_t estimate_memory(const SearchRequest& request) {
  return static_cast<std::uint64_t>(std::min(peak_bytes(request, choose_pruning(request)), 1e19));
}

std::string_view kernel_name(int pegs, Kernel kernel) {
  return with_pegs(
      pegs, [&](auto constant) { return choose_kernel<decltype(constant)::value>(kernel).name; });
}

}  // namespace hanoi::forward
