// What forward.cpp chooses among: the kind of search, its pruning, and the split of its work.
#pragma once

#include "hanoi/engines/forward/bound/page_bound.hpp"
#include "hanoi/engines/forward/sweep/sweep.hpp"

namespace hanoi::forward {

SearchResult search_from_both_ends(Context& context);
SearchResult search_one_way(Context& context);

/// Starts the result of a search that dropped nothing, from the sizes of its layers.
SearchResult read_layers(std::span<const std::uint64_t> layers, Context& context);

/// Each lists real positions of the last layer: from a sweep that has run to its end, or from this
/// rank's base-p numbers, of which the lowest are enough.
void list_farthest(Sweep& sweep, SearchResult& result);
void list_farthest(std::vector<std::uint64_t> numbers, Context& context, SearchResult& result);

/// The table that the request names, or else one that suits the puzzle and the budget.
Pruning choose_pruning(const SearchRequest& request);

WorkSplit split_search(const Context& context, int table_disks);
WorkSplit split_filling(const Context& context, int table_disks);

}  // namespace hanoi::forward
