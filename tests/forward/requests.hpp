// Requests for the forward search, and what its results must have in common.
#pragma once

#include <optional>
#include <random>
#include <vector>

#include "hanoi/forward/forward.hpp"

namespace hanoi::test {

/// A halfway search with Frame-Stewart's length for the known one. It asks for a route.
SearchRequest pruned_request(int pegs, int disks, std::optional<int> bound_disks = {});

/// The classic puzzle under both coverages, pruned too, and random positions with every number of
/// empty pegs. Each has `key_disks` more disks than a page holds, and asks for a route.
std::vector<SearchRequest> varied_requests(int pegs, int key_disks, std::mt19937& random);

/// Uses all its threads on every layer, however small the search is.
forward::Probe forced_split(std::size_t threads, std::size_t shards);

void expect_same_result(const SearchResult& found, const SearchResult& expected);

}  // namespace hanoi::test
