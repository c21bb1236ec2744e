// What every part of one search shares: the request, the memory budget, the progress and the stop.
#pragma once

#include <type_traits>

#include "hanoi/core/monitor.hpp"
#include "hanoi/core/search_request.hpp"
#include "hanoi/engines/runtime/budget.hpp"

namespace hanoi {

struct Job {
  const SearchRequest& request;
  const Monitor& monitor;
  Budget budget{*request.memory_budget};

  void report(std::string_view stage, std::uint64_t depth, std::uint64_t positions) const;
  void throw_if_stopped() const { monitor.throw_if_stopped(); }
  /// Charges and makes room for the list of a result whose farthest positions have been counted.
  void reserve_farthest(SearchResult& result);
};

/// For a size that was worked out in floating point. It stops at 2^63.
std::uint64_t whole_bytes(double bytes);

/// Calls `visit` with 3 to 8 pegs as a constant, so that loops over the pegs unroll.
template <int Pegs = 3, class Visit>
auto with_pegs(int pegs, Visit visit) {
  if constexpr (Pegs < 8) {
    if (pegs > Pegs) {
      return with_pegs<Pegs + 1>(pegs, visit);
    }
  }
  return visit(std::integral_constant<int, Pegs>());
}

}  // namespace hanoi
