#include "hanoi/engines/forward/forward.hpp"

#include <numeric>

#include "hanoi/core/encoder.hpp"
#include "hanoi/engines/forward/checkpoint/checkpoint.hpp"
#include "hanoi/engines/forward/distance_table.hpp"
#include "hanoi/engines/forward/page/kernel.hpp"
#include "hanoi/engines/forward/routes/route_map.hpp"
#include "hanoi/engines/forward/searches.hpp"

namespace hanoi::forward {
namespace {

/// Ranks may have unlike budgets, so all choose by the smallest.
Pruning agree_on_pruning(SearchRequest request, const Ranks& ranks) {
  std::vector<std::uint64_t> budgets{*request.memory_budget};
  ranks.gather(budgets);
  request.memory_budget = std::ranges::min(budgets);
  return choose_pruning(request);
}

/// Fills the tables of the bound, and gives the last depth at which each page is wanted.
std::function<int(std::uint64_t)> fill_bound(const Space& space, const Pruning& pruning,
                                             Context& context) {
  const auto bound = std::make_shared<PageBound>(space, pruning.table_disks, context);
  // No puzzle that fits an address has its middle this deep, so a longer length prunes alike.
  const int middle =
      static_cast<int>(std::min<std::uint64_t>(pruning.known_length, 1 << 14) + 1) / 2 - 1;
  return [bound, middle, &probe = context.probe](std::uint64_t address) {
    return middle - bound->moves_from(address) -
           (probe.overestimate ? probe.overestimate(address) : 0);
  };
}

/// `watch` is the context's monitor. All ranks report a layer at once, and the state is whole then,
/// so its callback may save the state and talk to the other ranks.
SearchResult search_from_start(Context& context, Monitor& watch, const Monitor& monitor) {
  const SearchRequest& request = context.request;
  const Space space(request);
  context.budget.charge(context.ranks.delivery_bytes());
  Pruning pruning = agree_on_pruning(request, context.ranks);
  std::optional<Checkpoint> checkpoint;
  if (request.checkpoint) {
    pruning = checkpoint.emplace(context, pruning).pruning();
    // A stop waits for the end of the layer, where the work can be saved.
    watch.stop = {};
  }

  std::optional<Sweep> sweep;
  watch.on_progress = [&](const Progress& progress) {
    monitor.report(progress);
    if (sweep && checkpoint) {
      checkpoint->save_if_due(*sweep, monitor.stop);
    } else if (!sweep && context.ranks.any(monitor.stop.stop_requested())) {
      // A filling has nothing to save, but the ranks still stop together.
      throw Stopped();
    }
  };
  SweepSettings settings{.split = split_search(context, pruning.table_disks),
                         .keep_log = request.wants_routes()};
  if (pruning.table_disks > 0) {
    settings.last_depth_of = fill_bound(space, pruning, context);
  }
  sweep.emplace(space, std::move(settings), context);
  if (checkpoint) {
    checkpoint->load(*sweep);
  }
  sweep->run();

  if (!sweep->target_depth) {
    throw InternalError("the forward search found no route within the known length");
  }
  SearchResult result = pruning.table_disks == 0 ? read_layers(sweep->layers, context)
                                                 : SearchResult{.positions = sweep->positions,
                                                                .pruned = true,
                                                                .bound_disks = pruning.table_disks};
  result.moves = space.halfway() ? 2 * *sweep->target_depth + 1 : *sweep->target_depth;
  if (request.give_farthest && !space.halfway()) {
    list_farthest(*sweep, result);
  }
  if (request.wants_routes()) {
    read_routes(walk_back(*sweep), context, result);
  }
  return result;
}

}  // namespace

SearchResult read_layers(std::span<const std::uint64_t> layers, Context& context) {
  const Puzzle& puzzle = context.request.puzzle;
  context.budget.charge(layers.size_bytes());
  SearchResult result{.positions = std::accumulate(layers.begin(), layers.end(), std::uint64_t{0}),
                      .layers = {layers.begin(), layers.end()}};
  if (context.request.coverage == Coverage::complete) {
    if (result.positions != Encoder(puzzle.pegs(), puzzle.disks()).size()) {
      throw InternalError("the forward search did not reach every position exactly once");
    }
    result.farthest = layers.size() - 1;
    result.farthest_count = layers.back();
  }
  return result;
}

SearchResult search(const SearchRequest& request, const Monitor& monitor, const Probe& probe) {
  if (const std::optional<Explanation> limit = size_limit(request)) {
    throw LimitError(*limit);
  }
  const Rules& rules = request.puzzle.rules();
  Monitor watch = monitor;
  Context context{{request, watch}, probe};
  if (keeps_distances(request)) {
    context.distances = std::make_shared<DistanceTable>(context);
  }
  SearchResult result;
  if (!rules.two_way()) {
    result = search_one_way(context);
    result.kernel = "portable";
  } else {
    result = request.coverage == Coverage::meet ? search_from_both_ends(context)
                                                : search_from_start(context, watch, monitor);
    result.kernel = kernel_name(request.puzzle.pegs(), request.kernel, rules);
  }
  result.coverage = *request.coverage;
  result.distances = context.distances;
  result.peak_memory = context.budget.peak();
  return result;
}

std::string_view kernel_name(int pegs, Kernel kernel, const Rules& rules) {
  return with_pegs(pegs, [&](auto constant) {
    return choose_kernel<decltype(constant)::value>(kernel, rules).name;
  });
}

}  // namespace hanoi::forward
