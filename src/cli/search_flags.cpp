#include "cli/search_flags.hpp"

namespace hanoi::cli {

std::vector<Flag> search_flags() {
  return {pegs_flag,
          disks_flag,
          from_flag,
          to_flag,
          {"coverage", "auto|complete|halfway",
           "Every position, or, between towers, only up to the largest disk's move"},
          {"layers", "", "List the number of positions at each depth"},
          {"route", "", "List the moves of one shortest route"},
          {"no-routes", "", "Do not count the shortest routes"},
          threads_flag,
          {"kernel", "auto|portable", "The forward search's kernel; auto suits the CPU"},
          memory_flag,
          progress_flag,
          format_flag("text|json")};
}

SearchOptions read_search_flags(const Arguments& arguments) {
  // A mistyped format must not wait until the search has ended.
  arguments.choice("format");
  SearchOptions options = search_options(arguments);
  for (const Coverage coverage : {Coverage::complete, Coverage::halfway}) {
    if (arguments.choice("coverage") == name_of(coverage)) {
      options.coverage = coverage;
    }
  }
  options.count_routes = !arguments.has("no-routes");
  options.give_route = arguments.has("route");
  options.kernel = arguments.choice("kernel") == "portable" ? Kernel::portable : Kernel::automatic;
  return options;
}

}  // namespace hanoi::cli
