#include "hanoi/engines/forward/forward.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "hanoi/core/encoder.hpp"
#include "hanoi/core/errors.hpp"
#include "hanoi/engines/forward/checkpoint/checkpoint.hpp"
#include "hanoi/engines/forward/page/kernel.hpp"
#include "hanoi/engines/forward/routes/farthest.hpp"
#include "hanoi/engines/forward/routes/route_map.hpp"
#include "hanoi/engines/forward/searches.hpp"
#include "hanoi/engines/forward/sweep/sweep.hpp"

namespace hanoi::forward {
namespace {

/// Ranks may have unlike budgets, so all choose by the smallest.
Pruning agree_on_pruning(SearchRequest request, const Ranks& ranks) {
  std::vector<std::uint64_t> budgets{*request.memory_budget};
  ranks.gather(budgets);
  request.memory_budget = *std::min_element(budgets.begin(), budgets.end());
  return choose_pruning(request);
}

SearchResult read_layers(const SweepState& state, const Pruning& pruning, Context& context) {
  const SearchRequest& request = context.request;
  SearchResult result{.positions = state.positions};
  result.pruned = pruning.table_disks > 0;
  result.bound_disks = pruning.table_disks;
  if (!result.pruned) {
    context.budget.charge(state.layers.size() * sizeof(std::uint64_t));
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
    result.farthest = state.depth();
  }
  return result;
}

/// Fills the tables of the bound, and gives the last depth at which each page is wanted.
std::function<int(std::uint64_t)> fill_bound(const Space& space, const Pruning& pruning,
                                             const Probe& probe, Context& context) {
  const auto split_for = [&](int disks) {
    return probe.split.value_or(split_filling(context.request, disks));
  };
  const auto bound = std::make_shared<PageBound>(space, pruning.table_disks, split_for, context);
  // No puzzle that fits an address has its middle this deep, so a longer length prunes alike.
  const int middle =
      static_cast<int>(std::min<std::uint64_t>(pruning.known_length, 1 << 14) + 1) / 2 - 1;
  return [bound, middle, &probe](std::uint64_t address) {
    return middle - bound->moves_from(address) -
           (probe.overestimate ? probe.overestimate(address) : 0);
  };
}

/// `watch` is the context's monitor. All ranks report a layer at once, and the state is whole then,
/// so its callback may save the state and talk to the other ranks.
SearchResult search_from_start(Context& context, Monitor& watch, const Monitor& monitor,
                               const Probe& probe) {
  const SearchRequest& request = context.request;
  const Space space(request);
  context.budget.charge(context.ranks.delivery_bytes());
  Pruning pruning = agree_on_pruning(request, context.ranks);
  std::optional<Checkpoint> checkpoint;
  if (request.checkpoint) {
    pruning = checkpoint.emplace(request, pruning, context.ranks).pruning();
    if (const auto depth = checkpoint->saved_depth(); depth && monitor.on_resume) {
      monitor.on_resume(*depth);
    }
    // A stop waits for the end of the layer, where the work can be saved.
    watch.stop = {};
  }

  std::optional<Sweep> sweep;
  watch.on_progress = [&](const Progress& progress) {
    monitor.report(progress);
    if (sweep && checkpoint) {
      checkpoint->save_if_due(sweep->state(), monitor.stop);
    } else if (!sweep && context.ranks.any(monitor.stop.stop_requested())) {
      // A filling has nothing to save, but the ranks still stop together.
      throw Stopped();
    }
  };
  SweepSettings settings{.split = probe.split.value_or(split_search(request, pruning)),
                         .keep_log = request.wants_routes()};
  if (pruning.table_disks > 0) {
    settings.last_depth_of = fill_bound(space, pruning, probe, context);
  }
  sweep.emplace(space, std::move(settings), context);
  if (checkpoint) {
    checkpoint->load(*sweep);
  }
  sweep->run();

  SearchResult result = read_layers(sweep->state(), pruning, context);
  if (request.give_farthest) {
    result.farthest_positions = farthest_positions(*sweep);
  }
  if (request.wants_routes()) {
    read_routes(space, walk_back(*sweep), sweep->state().targets, context, result);
  }
  if (probe.work_done != nullptr) {
    *probe.work_done = sweep->work_done();
  }
  return result;
}

}  // namespace

SearchResult search(const SearchRequest& request, const Monitor& monitor, const Probe& probe) {
  const Rules& rules = request.puzzle.rules();
  Monitor watch{[&](const Progress& progress) { monitor.report(progress); }, monitor.stop};
  Context context{{request, watch}};
  SearchResult result;
  if (!rules.two_way()) {
    result = search_one_way(context);
  } else {
    result = request.coverage == Coverage::meet
                 ? search_from_both_ends(context, probe.split.value_or(split_search(request, {})))
                 : search_from_start(context, watch, monitor, probe);
    result.kernel = kernel_name(request.puzzle.pegs(), request.kernel, rules);
  }
  result.coverage = *request.coverage;
  result.peak_memory = context.budget.peak();
  return result;
}

std::string_view kernel_name(int pegs, Kernel kernel, const Rules& rules) {
  return with_pegs(pegs, [&](auto constant) {
    return choose_kernel<decltype(constant)::value>(kernel, rules).name;
  });
}

}  // namespace hanoi::forward
