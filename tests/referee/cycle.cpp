// The fewest moves that take a tower from A to each other peg, if a disk may only go from A to B, B
// to C, C to D or D to A. We number those pegs 0 to 3. The -f flag avoids a fault of GCC 12.
//
//     g++ -std=c++20 -O3 -fno-delete-null-pointer-checks -o cycle cycle.cpp
//     ./cycle 30
//
// A disk can move from peg g to peg g + 1 only when all smaller disks lie on pegs g + 2 and g + 3,
// modulo 4. Those placements of the smaller disks are *gate* g. Suppose that routes may begin at
// certain positions, each at a cost of its own. Their *field* gives, for every placement on each of
// the four gates, the least cost plus moves with which a route gets there. Every tower lies on a
// gate, so the field of the tower on A holds the answers. `add_disk` makes a field from fields of
// one disk fewer, and says why that is exact. The rest only keeps 2^n costs in little room.
#include <algorithm>
#include <array>
#include <charconv>
#include <cstdint>
#include <cstring>
#include <iostream>
#include <map>
#include <stdexcept>
#include <tuple>
#include <vector>

namespace {

/// The cost where no route is known. `join` refuses costs that come near it, so no sum overflows.
constexpr std::int64_t never = std::int64_t{1} << 62;
constexpr int most_disks = 72;

/// A cost for each placement on a gate: `least`, plus the placement's cost in a shape.
struct Costs {
  std::int64_t least = never;
  int shape = 0;

  Costs plus(std::int64_t moves) const { return {least + moves, shape}; }
  auto operator<=>(const Costs&) const = default;  // NOLINT(modernize-use-nullptr)
};

/// Costs whose least is 0. Half 0 has the largest disk on peg g + 2, and half 1 has it on g + 3.
struct Shape {
  std::array<Costs, 2> halves;
  std::int64_t greatest = 0;
};

using Field = std::array<Costs, 4>;

/// Shape 0 is 0 everywhere. Equal shapes are stored once, so equal costs compare equal.
std::vector<Shape> shapes{Shape{{Costs{0, 0}, Costs{0, 0}}, 0}};

std::int64_t greatest(Costs costs) {
  return costs.least + shapes[costs.shape].greatest;
}
Costs half(Costs costs, int which) {
  return shapes[costs.shape].halves[which].plus(costs.least);
}

Costs join(Costs first, Costs second) {
  static std::map<std::array<Costs, 2>, int> numbers{{shapes[0].halves, 0}};
  const std::int64_t least = std::min(first.least, second.least);
  const std::int64_t most = std::max(greatest(first), greatest(second));
  if (most >= never / 4) {
    throw std::overflow_error("a cost is too large for 64 bits");
  }
  const std::array halves{first.plus(-least), second.plus(-least)};
  const auto [known, is_new] = numbers.try_emplace(halves, static_cast<int>(shapes.size()));
  if (is_new) {
    shapes.push_back({halves, most - least});
  }
  return {least, known->second};
}

/// For each placement, the lesser of its two costs.
Costs lesser(Costs a, Costs b) {
  if (b < a) {
    std::swap(a, b);
  }
  if (a.shape == b.shape || greatest(a) <= b.least) {
    return a;
  }
  return join(lesser(half(a, 0), half(b, 0)), lesser(half(a, 1), half(b, 1)));
}

Field spread(int disks, int gate, Costs costs);

/// Adds a largest disk to `disks` smaller ones. On entry, `on[p]` is the field of the smaller disks
/// for the routes that begin with the new disk on peg p and never move it.
///
/// While the new disk rests, it hinders no other. It leaves peg p only through gate p, so we hand
/// the costs on that gate, plus 1, to peg p + 1 and spread them there, until no cost falls. Every
/// cost that this makes is the cost of a real route. And when none falls, no route is cheaper than
/// its cost here, by induction on how often it moves the new disk. So the costs are exact.
Field add_disk(int disks, std::array<Field, 4> on) {
  for (bool fell = true; fell;) {
    fell = false;
    for (int peg = 0; peg < 4; ++peg) {
      const Costs arrival = on[peg][peg].plus(1);
      Field& next = on[(peg + 1) % 4];
      // Arrivals that are no cheaper on their own gate cannot lead anywhere more cheaply.
      if (lesser(arrival, next[peg]) != next[peg]) {
        const Field onward = spread(disks, peg, arrival);
        std::transform(next.begin(), next.end(), onward.begin(), next.begin(), lesser);
        fell = true;
      }
    }
  }
  Field field;
  for (int gate = 0; gate < 4; ++gate) {
    field[gate] = join(on[(gate + 2) % 4][gate], on[(gate + 3) % 4][gate]);
  }
  return field;
}

/// The field of the routes that begin on one gate, at these costs. Adding a constant to the costs
/// adds it to the field, and turning all pegs turns the field. So each shape is worked out once,
/// on gate 0, whose placements use pegs 2 and 3.
Field spread(int disks, int gate, Costs costs) {
  static std::array<std::map<int, Field>, most_disks> known;
  if (disks == 0) {
    return {costs, costs, costs, costs};  // All gates hold the one empty placement.
  }
  if (!known[disks].contains(costs.shape)) {
    const Shape shape = shapes[costs.shape];
    std::array<Field, 4> on;
    on[2] = spread(disks - 1, 0, shape.halves[0]);
    on[3] = spread(disks - 1, 0, shape.halves[1]);
    known[disks][costs.shape] = add_disk(disks - 1, on);
  }
  Field field;
  for (int turned = 0; turned < 4; ++turned) {
    field[(gate + turned) % 4] = known[disks][costs.shape][turned].plus(costs.least);
  }
  return field;
}

/// The tower on peg p lies on gate p + 2, and takes half 0 for every disk.
std::int64_t cost_of_tower(const Field& field, int peg) {
  Costs costs = field[(peg + 2) % 4];
  while (costs.shape != 0) {
    costs = half(costs, 0);
  }
  return costs.least;
}

}  // namespace

int main(int count, char** words) try {
  int last = 0;
  const char* word = count == 2 ? words[1] : "";
  if (*std::from_chars(word, word + std::strlen(word), last).ptr || last < 1 || last > most_disks) {
    std::cerr << "usage: cycle DISKS, where DISKS is from 1 to " << most_disks << '\n';
    return 2;
  }
  std::cout << "disks,A to B,A to C,A to D\n";
  Field from_tower;
  from_tower.fill({0, 0});
  for (int disks = 1; disks <= last; ++disks) {
    from_tower = add_disk(disks - 1, {from_tower, Field{}, Field{}, Field{}});
    std::cout << disks << ',' << cost_of_tower(from_tower, 1) << ',' << cost_of_tower(from_tower, 2)
              << ',' << cost_of_tower(from_tower, 3) << std::endl;
  }
  return 0;
} catch (const std::exception& error) {
  std::cerr << "cycle: " << error.what() << '\n';
  return 3;
}
