#include "hanoi/forward/plan.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>

namespace hanoi::forward {

Plan plan_search(const SearchRequest& request) {
  const int pegs = request.puzzle.pegs();
  const bool halfway = request.coverage == Coverage::halfway;
  double bytes =
      std::pow(pegs, request.puzzle.disks() - (halfway ? 1 : 0)) / std::tgamma(pegs) / 16;
  if (halfway)
    bytes /= 30;
  if (pegs == 3)
    bytes = 1e6;
  Plan plan;
  plan.shards_a_rank = static_cast<std::size_t>(std::clamp(bytes / 2e6, 1.0, 1024.0));
  plan.threads = std::min<std::size_t>(request.threads, plan.shards_a_rank);
  plan.memory = static_cast<std::uint64_t>(bytes) + 300000;
  return plan;
}

}  // namespace hanoi::forward
