#include "hanoi/search/engines.hpp"

#include <algorithm>

#include "hanoi/engines/backward/backward.hpp"
#include "hanoi/engines/diagram/diagram.hpp"
#include "hanoi/engines/forward/forward.hpp"
#include "hanoi/engines/profile/profile.hpp"

namespace hanoi {

// docs/internals/reach.md prints the ways. Those for two-way rules are a row's, which is the
// slowest.
Engines all_engines() {
  using enum Family;
  using enum Coverage;
  // On four pegs or more, the number of positions must fit 64 bits. On three, the limit is the list
  // of 2^n layers.
  constexpr DisksByPegs numbered_positions{24, 31, 27, 24, 22, 21};
  static const std::vector<Engine> engines{
      {"forward",
       "3 to 8 pegs",
       gives_route | gives_layers | gives_farthest | gives_distances | saves_and_shares |
           meets_early,
       numbered_positions,
       {{table, complete, {}, {15, 14, 12, 10, 9, 9}, {16, 15, 13, 11, 10, 10}},
        {towers, halfway, 2.5, {17, 22, 21, 18, 18, 12}, {20, 24, 22, 20, 20, 14}},
        {usual, meet, 3, {16, 17, 15, 13, 12, 11}, {19, 19, 17, 14, 14, 12}},
        {usual, complete, {}, {16, 16, 14, 12, 11, 10}, {19, 18, 15, 13, 12, 11}},
        {two_way, meet, 3, {11, 15, 11, 10, 9, 8}, {15, 16, 13, 11, 10, 9}},
        {two_way, complete, {}, {11, 14, 11, 10, 8, 8}, {15, 15, 12, 11, 9, 9}},
        {any, complete, {}, {13, 12, 10, 9, 8, 8}, {17, 14, 12, 10, 9, 9}}},
       [](const SearchRequest& request, const Monitor& monitor) {
         return forward::search(request, monitor);
       },
       forward::size_limit,
       forward::least_memory,
       2e-7},
      {"backward",
       "3 to 8 pegs",
       gives_layers | starts_at_goal,
       numbered_positions,
       {{towers, halfway, 2.5, {16, 18, 18, 16, 13, 11}, {18, 20, 20, 18, 17, 13}},
        {usual, complete, {}, {15, 12, 10, 8, 7, 7}, {17, 13, 11, 9, 8, 8}},
        {any, complete, {}, {11, 11, 9, 8, 7, 7}, {15, 13, 11, 9, 8, 8}}},
       backward::search,
       backward::size_limit,
       backward::least_memory},
      {"profile",
       "four pegs, under rules in which every move can be undone",
       gives_route | gives_farthest | gives_distances,
       {0, profile::max_disks},
       {{towers, meet, 1.7, {0, 23}, {0, 27}},
        {usual, meet, 2.3, {0, 21}, {0, 24}},
        {two_way, meet, 1.9, {0, 19}, {0, 22}},
        {usual, complete, 2.3, {0, 19}, {0, 22}},
        {two_way, complete, 2.3, {0, 17}, {0, 19}}},
       [](const SearchRequest& request, const Monitor& monitor) {
         return profile::search(request, monitor);
       },
       profile::size_limit,
       profile::least_memory,
       2e-5},
      {"diagram",
       "three or four pegs",
       gives_route | gives_farthest | gives_distances | reads_distances,
       {diagram::max_disks_on_three_pegs, diagram::max_disks_on_four_pegs},
       {{any, complete, 1.02, {1000}, {1000}},
        {cycle, complete, 1.2, {0, 44}, {0, 56}},
        {sparse, complete, 2.6, {0, 14}, {0, 16}},
        {any, complete, {}, {0, 10}, {0, 12}}},
       diagram::search,
       diagram::size_limit,
       diagram::least_memory,
       4e-6}};
  return engines;
}

std::optional<Coverage> saved_coverage(const SearchOptions& options) {
  return options.checkpoint ? forward::saved_coverage(*options.checkpoint) : std::nullopt;
}

std::optional<int> max_search_disks(int pegs) {
  if (pegs < 3 || pegs > max_search_pegs) {
    return std::nullopt;
  }
  int most = 0;
  for (const Engine& engine : all_engines()) {
    most = std::max(most, engine.most_disks[pegs - 3]);
  }
  return most;
}

std::vector<std::string_view> engine_names() {
  std::vector<std::string_view> names;
  for (const Engine& engine : all_engines()) {
    names.push_back(engine.name);
  }
  return names;
}

std::string_view kernel_in_use(int pegs, Kernel kernel) {
  if (!max_search_disks(pegs)) {
    throw InputError("there is no search on " + std::to_string(pegs) + " pegs");
  }
  return forward::kernel_name(pegs, kernel, Rules());
}

}  // namespace hanoi
