#include "cli/search_flags.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <climits>

namespace hanoi::cli {

Flags steering_flags() {
  static const std::string engines = fmt::format("auto|{}|both", fmt::join(engine_names(), "|"));
  const Flags own = {
      {"engine", engines,
       "auto runs the quickest, and another wherever that costs little; both always runs two"},
      {"coverage", "auto|complete|halfway|meet",
       "Every position; or, between towers, only up to the largest disk's move; or from both "
       "ends until they meet"},
      {"bound-disks", "K", "Disks in the table that prunes a halfway search; 0 for no pruning",
       false, true},
      {"profile-disks", "K", "Disks that the profile search takes as the small ones", false, true},
      {"kernel", "auto|portable", "The searches' inner loops; auto suits the CPU", false, true},
      format_flag("text|json")};
  return own + resource_flags;
}

Flags search_flags() {
  const Flags own = {
      rules_flag,
      {"layers", "", "List the number of positions at each depth"},
      {"farthest", "", "List the positions that are farthest from the start"},
      {"route", "", "List the moves of one shortest route"},
      {"no-routes", "", "Do not count the shortest routes"},
      {"checkpoint", "DIR", "Save the forward search in DIR, or resume it from there"},
      {"checkpoint-interval", "SECONDS", "Time between saves (default: 600)"}};
  return position_flags + own + steering_flags();
}

SearchOptions read_search_flags(const Arguments& arguments) {
  // A mistyped format must not wait until the search has ended.
  arguments.choice("format");
  SearchOptions options = search_options(arguments);
  options.engine = arguments.choice("engine");
  for (const Coverage coverage : {Coverage::complete, Coverage::halfway, Coverage::meet}) {
    if (arguments.choice("coverage") == name_of(coverage)) {
      options.coverage = coverage;
    }
  }
  options.count_routes = !arguments.has("no-routes");
  options.need_layers = arguments.has("layers");
  options.give_farthest = arguments.has("farthest");
  options.bound_disks = arguments.integer("bound-disks", 0, INT_MAX);
  options.profile_disks = arguments.integer("profile-disks", 0, INT_MAX);
  options.give_route = arguments.has("route");
  options.kernel = arguments.choice("kernel") == "portable" ? Kernel::portable : Kernel::automatic;
  arguments.require_with("checkpoint-interval", "checkpoint");
  const auto interval = arguments.integer("checkpoint-interval", 0, INT_MAX);
  if (const auto folder = arguments.text("checkpoint")) {
    options.checkpoint = {.folder = *folder};
    if (interval) {
      options.checkpoint->interval = std::chrono::seconds(*interval);
    }
  }
  return options;
}

Monitor search_monitor(const SearchOptions& options, Console& console) {
  if (!options.checkpoint) {
    return console.monitor();
  }
  const Monitor plain = console.monitor(TimeToStop::unlimited);
  const auto report = [plain, &console](const Progress& progress) {
    plain.report(progress);
    if (plain.stop.stop_requested() && progress.stage != "forward bound") {
      console.note("saving the checkpoint before stopping");
    }
  };
  const auto announce = [&console](std::uint64_t depth) {
    console.note("resumed from the checkpoint, after depth " + std::to_string(depth));
  };
  return {report, plain.stop, announce};
}

}  // namespace hanoi::cli
