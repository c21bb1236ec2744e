// What makes one sweep differ from another over the same positions.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string_view>
#include <vector>

namespace hanoi::forward {

class DistanceTable;

/// How a sweep's work is split on one rank. No result depends on this.
struct WorkSplit {
  std::size_t shards_a_rank = 1;
  std::size_t threads = 1;
  /// A layer with fewer pages on this rank stays on one thread: waking others would cost more.
  std::uint64_t fewest_pages_to_share = 512;
};

/// The positions of one page that make up layer 0.
struct StartPage {
  std::uint64_t address;
  std::span<const int> indices;
};

/// Any thread may call the two functions.
struct SweepSettings {
  /// What progress reports call it.
  std::string_view stage = "forward search";
  WorkSplit split;
  bool keep_log = false;
  /// If set, the sweep enters each position's depth there.
  DistanceTable* distances = nullptr;
  /// With none, it starts from the start of its space.
  std::vector<StartPage> starts;
  /// If set, a page and its messages are dropped at every depth past the one that this gives.
  std::function<int(std::uint64_t address)> last_depth_of;
  /// If set, it gives a page's bytes, one for each cell. The sweep lowers each to the first depth
  /// at which that cell holds anything.
  std::function<std::uint8_t*(std::uint64_t address)> first_depths_of;
};

}  // namespace hanoi::forward
