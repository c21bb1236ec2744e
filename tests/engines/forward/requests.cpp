#include "engines/forward/requests.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <numeric>

#include "hanoi/core/position_text.hpp"
#include "hanoi/engines/forward/page/shape.hpp"
#include "hanoi/formula/formula.hpp"
#include "play/plain_distances.hpp"

namespace hanoi::test {
namespace {

Position random_position(int pegs, int disks, int pegs_in_use, std::mt19937& random) {
  std::vector<int> order(pegs);
  std::iota(order.begin(), order.end(), 0);
  std::shuffle(order.begin(), order.end(), random);
  std::vector<int> peg_of_disk(disks);
  std::generate(peg_of_disk.begin(), peg_of_disk.end(),
                [&] { return order[random() % pegs_in_use]; });
  return {pegs, peg_of_disk};
}

/// Pegs of one kind are treated alike, so these rules leave symmetry, often in several sets of
/// pegs.
Rules rules_with_alike_pegs(int pegs, std::mt19937& random) {
  for (;;) {
    const auto kinds = 2 + random() % (pegs - 2);
    std::vector<std::size_t> kind(pegs);
    std::generate(kind.begin(), kind.end(), [&] { return random() % kinds; });
    const std::uint64_t joined = std::uint64_t{random()} << 32 | random();
    std::vector<Arc> arcs;
    for (int from = 0; from < pegs; ++from) {
      for (int to = 0; to < pegs; ++to) {
        const auto [low, high] = std::minmax(kind[from], kind[to]);
        if (from != to && (joined >> (8 * low + high) & 1) != 0) {
          arcs.push_back({from, to});
        }
      }
    }
    try {
      if (Rules rules(pegs, arcs); !rules.usual()) {
        return rules;
      }
    } catch (const InputError&) {
      continue;  // Some peg cannot reach another.
    }
  }
}

Rules any_rules(int pegs, bool two_way, std::mt19937& random) {
  for (;;) {
    if (Rules rules = random_rules(pegs, random); !rules.usual() && rules.two_way() == two_way) {
      return rules;
    }
  }
}

SearchRequest asking_for_all(const Position& start, const Position& goal, const Rules& rules) {
  return {Puzzle{start, goal, rules}, {.give_route = true, .give_farthest = true}};
}

}  // namespace

SearchRequest pruned_request(int pegs, int disks, std::optional<int> bound_disks) {
  SearchRequest request(
      Puzzle::classic(pegs, disks),
      {.coverage = Coverage::halfway, .give_route = true, .bound_disks = bound_disks});
  request.known_length = frame_stewart(pegs, disks).to_uint64();
  return request;
}

std::vector<SearchRequest> varied_requests(int pegs, int key_disks, std::mt19937& random) {
  const int disks = forward::Geometry{pegs}.page_disks + key_disks;
  std::vector<SearchRequest> requests = {
      {Puzzle::classic(pegs, disks)},
      {Puzzle::classic(pegs, disks + 1), {.coverage = Coverage::halfway}},
      pruned_request(pegs, disks + 1)};
  for (int pegs_in_use = 1; pegs_in_use <= pegs; ++pegs_in_use) {
    const Position start = random_position(pegs, disks, pegs_in_use, random);
    requests.push_back({Puzzle{start, random_position(pegs, disks, pegs, random)}});
  }
  for (SearchRequest& request : requests) {
    request.give_route = true;
    request.give_farthest = request.coverage == Coverage::complete;
  }
  return requests;
}

std::vector<SearchRequest> two_way_requests(int pegs, int key_disks, std::mt19937& random) {
  const int disks = forward::Geometry{pegs}.page_disks + key_disks;
  const Rules star = Rules::named("star", pegs);
  const Position centre = Position::tower(pegs, disks, 0);
  const Position leaf = Position::tower(pegs, disks, 1);
  std::vector<SearchRequest> requests{asking_for_all(centre, leaf, star),
                                      asking_for_all(leaf, centre, star)};
  const auto add = [&](int start_pegs, int goal_pegs, const Rules& rules) {
    const Position start = random_position(pegs, disks, start_pegs, random);
    requests.push_back(
        asking_for_all(start, random_position(pegs, disks, goal_pegs, random), rules));
  };
  add(1, pegs, rules_with_alike_pegs(pegs, random));
  add(pegs - 1, 1, rules_with_alike_pegs(pegs, random));
  add(2, 2, rules_with_alike_pegs(pegs, random));
  add(pegs, pegs, any_rules(pegs, true, random));
  return requests;
}

std::vector<SearchRequest> one_way_requests(int pegs, int disks, std::mt19937& random) {
  std::vector<SearchRequest> requests;
  for (const int pegs_in_use : {1, pegs}) {
    const Position start = random_position(pegs, disks, pegs_in_use, random);
    const Position goal = random_position(pegs, disks, pegs, random);
    requests.push_back(asking_for_all(start, goal, any_rules(pegs, false, random)));
  }
  return requests;
}

SearchRequest meeting(SearchRequest request) {
  request.coverage = Coverage::meet;
  request.give_farthest = false;
  return request;
}

std::string description_of(const Puzzle& puzzle) {
  return write_position(puzzle.start()) + " to " + write_position(puzzle.goal()) + " under " +
         puzzle.rules().name();
}

forward::Probe forced_split(std::size_t threads, std::size_t shards) {
  return {.split = {{.shards_a_rank = shards, .threads = threads, .fewest_pages_to_share = 0}}};
}

void expect_same_result(const SearchResult& found, const SearchResult& expected) {
  EXPECT_EQ(found.moves, expected.moves);
  EXPECT_EQ(found.routes, expected.routes);
  EXPECT_EQ(found.positions, expected.positions);
  EXPECT_EQ(found.layers, expected.layers);
  EXPECT_EQ(found.route, expected.route);
  EXPECT_EQ(found.farthest_positions, expected.farthest_positions);
}

}  // namespace hanoi::test
