// The fewest moves that take a tower from one of four pegs to another, and the number of shortest
// routes, under any rules whose moves can be undone. It refuses an answer above 16,382 moves. The
// -f flag avoids a fault of GCC 12.
//
//     g++ -std=c++20 -O3 -fno-delete-null-pointer-checks -o two_way two_way.cpp
//     ./two_way row A D 20
//
// The two towers are the *ends*. We call about half the disks small, and the rest large. The
// program uses no formula, bound or known value, and each of its steps says why it is exact.
// 1. A large disk can move only when the small ones lie on two pegs, so only such placements count.
// 2. The distances between those placements are worked out once, a disk at a time.
// 3. Dijkstra's search over the moves of the large disks, from both ends, finds the fewest moves.
// 4. The shortest routes are counted from their middle positions back to both ends.
#include <algorithm>
#include <array>
#include <cstdint>
#include <deque>
#include <iostream>
#include <map>
#include <set>
#include <sstream>
#include <stdexcept>
#include <string>
#include <tuple>
#include <unordered_map>
#include <utility>
#include <vector>

namespace {

// ---- 1. Positions and gates ----

/// The pegs of the two towers, and how many disks we call small and large. At least one is large.
int from, to, small, large;

/// Digit d in base 4 is the peg of disk d, and disk 0 is the smallest.
using Position = std::uint64_t;

int peg_of(Position position, int disk) {
  return static_cast<int>(position >> (2 * disk) & 3);
}
Position tower(int peg, int disks) {
  return disks == 0 ? 0 : tower(peg, disks - 1) * 4 + peg;
}

/// A disk can move between pegs a and b only when all smaller disks lie on the other two, low and
/// high. Those placements are the pair's *gate*. A placement's bit d is 1 if disk d is on high.
struct Gate {
  int a, b, low, high;
};

/// One gate for each pair of pegs that the rules join, and its index by those pegs.
std::vector<Gate> gates;
std::array<std::array<std::int16_t, 4>, 4> gate_between;

struct Move {
  int disk, gate;
  Position result;
};

/// The legal moves: between two pegs, only the smallest disk that is on either can move.
std::vector<Move> moves_from(Position position, int disks) {
  std::vector<Move> moves;
  moves.reserve(gates.size());
  for (int g = 0; g < std::ssize(gates); ++g) {
    for (int disk = 0; disk < disks; ++disk) {
      if (peg_of(position, disk) == gates[g].a || peg_of(position, disk) == gates[g].b) {
        moves.push_back({disk, g, position ^ (Position(gates[g].a ^ gates[g].b) << (2 * disk))});
        break;
      }
    }
  }
  return moves;
}

// ---- 2. The small disks ----

/// A cost of `never` or more counts as no route, and two costs up to `never` add without overflow.
/// Each cost is a least sum of smaller ones, so all that are below `never` stay exact.
using Cost = std::int16_t;
constexpr Cost never = 16'383;

void check_fits(int cost) {
  if (cost >= never) {
    throw std::overflow_error("a cost is too large for 16 bits");
  }
}

/// A cost for each placement on one gate.
using Costs = std::vector<Cost>;

/// Let routes begin at certain positions, each at a cost of its own. Their *field* gives, for each
/// gate and each placement on it, the least cost plus moves with which a route gets there.
using Field = std::vector<Costs>;

/// With one more disk, the positions fall into four *quarters*, by its peg. Each has a field.
using Quarters = std::array<Field, 4>;

Field flat(int disks, Cost cost) {
  return Field(gates.size(), Costs(1U << disks, cost));
}

void lower(Costs& costs, const Costs& others, int extra) {
  for (std::size_t i = 0; i < costs.size(); ++i) {
    costs[i] = std::min(costs[i], static_cast<Cost>(others[i] + extra));
  }
}

const Field& distances_from(int disks, int gate, int placement);

/// Lets routes also begin on a gate, at these costs plus `extra`, and says whether any cost fell. A
/// beginning that the field already reaches as cheaply adds nothing, by the triangle inequality.
/// Taking the cheapest first leaves few that do.
bool spread(int disks, Field& field, int gate, const Costs& costs, int extra) {
  std::vector<std::pair<int, int>> beginnings;
  for (int placement = 0; placement < std::ssize(costs); ++placement) {
    if (costs[placement] + extra < field[gate][placement]) {
      beginnings.emplace_back(costs[placement] + extra, placement);
    }
  }
  std::sort(beginnings.begin(), beginnings.end());
  for (const auto& [cost, placement] : beginnings) {
    if (cost < field[gate][placement]) {
      const Field& distances = distances_from(disks, gate, placement);
      for (std::size_t g = 0; g < gates.size(); ++g) {
        lower(field[g], distances[g], cost);
      }
    }
  }
  return !beginnings.empty();
}

/// Given the quarters' fields for routes on which the extra disk rests, lets it move. A resting
/// disk hinders no smaller one, and it moves only through a gate. So we hand the costs on each
/// gate, plus 1, to the quarter across it, until none falls. Every cost is then that of a real
/// route, and no route is cheaper, by induction on how often it moves the extra disk.
Quarters settle(int disks, Quarters on) {
  for (bool fell = true; fell;) {
    fell = false;
    for (int g = 0; g < std::ssize(gates); ++g) {
      fell |= spread(disks, on[gates[g].a], g, on[gates[g].b][g], 1);
      fell |= spread(disks, on[gates[g].b], g, on[gates[g].a][g], 1);
    }
  }
  return on;
}

/// The quarters for the routes of `field`, if they begin with the extra disk on `peg`.
Quarters add_disk(int disks, const Field& field, int peg) {
  Quarters on;
  on.fill(flat(disks, never));
  on[peg] = field;
  return settle(disks, on);
}

/// A gate's first half has the extra disk on low, and its second half has it on high.
Field join(const Quarters& on) {
  Field field;
  for (std::size_t g = 0; g < gates.size(); ++g) {
    Costs costs = on[gates[g].low][g];
    costs.insert(costs.end(), on[gates[g].high][g].begin(), on[gates[g].high][g].end());
    check_fits(*std::max_element(costs.begin(), costs.end()));
    field.push_back(costs);
  }
  return field;
}

/// The reverse of `join`, for routes that begin on gates. It takes a field of `disks` + 1 disks.
Quarters split(int disks, const Field& field) {
  Quarters on;
  on.fill(flat(disks, never));
  for (int g = 0; g < std::ssize(gates); ++g) {
    const auto middle = field[g].begin() + (1 << disks);
    spread(disks, on[gates[g].low], g, Costs(field[g].begin(), middle), 0);
    spread(disks, on[gates[g].high], g, Costs(middle, field[g].end()), 0);
  }
  return settle(disks, on);
}

/// The field of the routes that begin at one placement, at cost 0, made from that of one disk
/// fewer. With no disks, every gate holds the one empty placement, so all distances are 0.
const Field& distances_from(int disks, int gate, int placement) {
  static std::unordered_map<int, Field> known;
  Field& field = known[((1 << disks) + placement) * 6 + gate];
  if (field.empty() && disks == 0) {
    field = flat(0, 0);
  } else if (field.empty()) {
    const int half = 1 << (disks - 1);
    const int peg = placement < half ? gates[gate].low : gates[gate].high;
    field = join(add_disk(disks - 1, distances_from(disks - 1, gate, placement % half), peg));
  }
  return field;
}

Field distances_from_tower(int disks, int peg) {
  return disks == 0 ? flat(0, 0)
                    : join(add_disk(disks - 1, distances_from_tower(disks - 1, peg), peg));
}

// ---- 3. The large disks ----

/// A *page* is a placement of the large disks. One more digit above them holds the peg of the tower
/// that we search from, so that one search serves both ends.
using Page = std::uint64_t;

Page page_of(int end, Position large_disks) {
  return Page(end) << (2 * large) | large_disks;
}

/// A *profile* is costs on a gate, less the least of them. Few differ, so they are numbered.
/// Profile 2i is stored, and 2i + 1 is its reverse: the same costs with low and high swapped.
std::map<Costs, int> profile_numbers;
std::vector<const Costs*> stored_profiles;

Costs costs_of(int profile) {
  const Costs& stored = *stored_profiles[profile / 2];
  return profile % 2 == 0 ? stored : Costs(stored.rbegin(), stored.rend());
}

int number_of(const Costs& costs) {
  const Costs reversed(costs.rbegin(), costs.rend());
  const auto [entry, is_new] = profile_numbers.try_emplace(
      std::min(costs, reversed), 2 * static_cast<int>(stored_profiles.size()));
  if (is_new) {
    stored_profiles.push_back(&entry->first);
  }
  return entry->second + (reversed < costs ? 1 : 0);
}

/// A *label* says that real routes reach a gate of some page, at `cost` plus the profile's costs.
struct Label {
  int profile = -1;
  Cost cost = 0;
  std::int16_t gate = 0;
};

std::vector<Label> labels_of(Field field) {
  std::vector<Label> labels;
  for (Costs& costs : field) {
    const Cost least = *std::min_element(costs.begin(), costs.end());
    lower(costs, costs, -least);
    labels.push_back({number_of(costs), least, static_cast<std::int16_t>(labels.size())});
  }
  return labels;
}

/// A renaming of the pegs that keeps the rules. It takes routes to routes, so we search only the
/// least of a page's images. As the end is renamed too, that often saves one of the two searches.
using Symmetry = std::array<int, 4>;
std::vector<Symmetry> symmetries;

/// Every permutation of four pegs is an affine map of their two bits, so all digits go at once.
Page image(const Symmetry& name, Page page) {
  const Page ones = 0x5555'5555'5555'5555 >> (62 - 2 * large);
  return ones * name[0] ^ (page & ones) * (name[1] ^ name[0]) ^
         (page >> 1 & ones) * (name[2] ^ name[0]);
}

Label image(const Symmetry& name, Label label) {
  const Gate& gate = gates[label.gate];
  return {label.profile ^ (name[gate.low] > name[gate.high] ? 1 : 0), label.cost,
          gate_between[name[gate.a]][name[gate.b]]};
}

Symmetry inverse(const Symmetry& name) {
  Symmetry back{};
  for (int peg = 0; peg < 4; ++peg) {
    back[name[peg]] = peg;
  }
  return back;
}

/// A symmetry that takes the page to its least image.
const Symmetry& to_least(Page page) {
  return *std::min_element(symmetries.begin(), symmetries.end(), [&](auto& first, auto& second) {
    return image(first, page) < image(second, page);
  });
}

/// What a label's routes cost on a gate of its page, if they go on with the small disks alone. That
/// does not depend on the page, so it is worked out once for a profile and all its images.
Label onward(Label label, int gate) {
  static std::vector<std::array<std::array<Label, 6>, 6>> known;  // By profile and both gates.
  known.resize(2 * stored_profiles.size());
  if (known[label.profile][label.gate][gate].profile < 0) {
    Label first = label;  // The image on the first gate, so that few gates need their distances.
    for (const Symmetry& name : symmetries) {
      first = image(name, label).gate < first.gate ? image(name, label) : first;
    }
    Field field = flat(small, never);
    spread(small, field, first.gate, costs_of(first.profile), 0);
    for (const Label& result : labels_of(field)) {
      for (const Symmetry& name : symmetries) {
        const Label before = image(name, first), after = image(name, result);
        known[before.profile][before.gate][after.gate] = after;
      }
    }
  }
  Label result = known[label.profile][label.gate][gate];
  result.cost = static_cast<Cost>(result.cost + label.cost);
  return result;
}

/// The most by which one profile exceeds another. It is at least 0, since each has a cost of 0.
int excess(int profile, int other) {
  // Each slot remembers the last pair that was hashed to it. Reversing both changes nothing.
  static std::vector<std::pair<std::uint64_t, Cost>> slots(1U << 2 * std::min(small, 13));
  const std::uint64_t pair = std::uint64_t(profile / 2) << 32 | (other ^ profile % 2);
  auto& slot = slots[(pair * 0x9e37'79b9'7f4a'7c15 >> 32) % slots.size()];
  if (slot.first != pair) {  // At first it holds profile 0 against itself, which is rightly 0.
    const Costs first = costs_of(profile), second = costs_of(other);
    Cost most = 0;
    for (std::size_t i = 0; i < first.size(); ++i) {
      most = std::max(most, static_cast<Cost>(first[i] - second[i]));
    }
    slot = {pair, most};
  }
  return slot.second;
}

/// Whether the routes of `kept` reach every placement of `label`'s gate at no greater cost.
bool covers(Label kept, Label label) {
  const Label rival = onward(kept, label.gate);
  return rival.cost <= label.cost &&
         rival.cost + excess(rival.profile, label.profile) <= label.cost;
}

/// Each page has a chain of labels in `links`, which ends at 0. To save memory, 64 pages share an
/// entry of `first_links`.
struct Link {
  Label label;
  std::uint32_t next = 0;
};
std::deque<Link> links(1);
std::unordered_map<Page, std::array<std::uint32_t, 64>> first_links;

/// The labels that are kept for a page, which need not be the least of its images.
std::vector<Label> labels_on(Page page) {
  const Symmetry& name = to_least(page);
  const Page least = image(name, page);
  std::vector<Label> labels;
  if (const auto entry = first_links.find(least / 64); entry != first_links.end()) {
    for (std::uint32_t i = entry->second[least % 64]; i != 0; i = links[i].next) {
      labels.push_back(image(inverse(name), links[i].label));
    }
  }
  return labels;
}

/// The labels that are yet to be looked at, by cost.
std::vector<std::vector<std::pair<Page, Label>>> waiting(2 * never + 1);

/// The placements of the large disks that have labels from both ends, and how many they had when
/// their estimates were last added up.
std::map<Position, std::size_t> shared;

/// Takes a label through its gate, by the move of a large disk that leads to `page`. Several
/// symmetries may take that page to its least image, and each gives a label there.
void offer(Page page, Label label) {
  ++label.cost;
  const Page least = image(to_least(page), page);
  for (const Symmetry& name : symmetries) {
    if (image(name, page) == least) {
      waiting[label.cost].emplace_back(least, image(name, label));
    }
  }
}

/// Each image of a page that has just got its first label may now have labels from both ends.
void note_if_shared(Page page) {
  for (const Symmetry& name : symmetries) {
    const int end = peg_of(image(name, page), large);
    const Position large_disks = image(name, page) ^ page_of(end, 0);
    if ((end == from || end == to) && !labels_on(page_of(from + to - end, large_disks)).empty()) {
      shared.emplace(large_disks, 0);
    }
  }
}

void keep(Page page, Label label) {
  if (links.size() > UINT32_MAX) {
    throw std::overflow_error("there are too many labels");
  }
  std::uint32_t& first = first_links[page / 64][page % 64];
  links.push_back({label, first});
  first = static_cast<std::uint32_t>(links.size() - 1);
  if (links.back().next == 0) {
    note_if_shared(page);
  }
}

/// A tower's own page gets its true distances at once: leave out a route's moves of large disks,
/// and it is still legal for the small ones, so it never pays to leave that page and come back.
void begin_at(int end) {
  const int peg = to_least(tower(end, large + 1))[end];
  const Page page = tower(peg, large + 1);
  const std::vector<Label> labels = labels_of(distances_from_tower(small, peg));
  for (const Label& label : labels) {
    keep(page, label);
  }
  for (const Move& move : moves_from(page, large)) {
    offer(move.result, labels[move.gate]);
  }
}

/// Keeps each waiting label of this cost that no kept label covers, and sends it on.
///
/// A position's *estimate* is the least cost at which its page's kept labels lead to it, so it is
/// never below its distance. CLAIM: once all costs up to the *depth* d are done, the two are equal
/// for each position x within d moves of the end. Use induction on the distance, and let a shortest
/// route to x enter x's page last by the move y -> z. If y is on the tower's page, `begin_at`
/// offered a label that gives z its distance. If not, a kept label gives y its distance. That did
/// not come by this move's gate, or z would be nearer than y, so it offered such a label too. The
/// offered label costs at most d, so it was kept, or a kept one covers it.
void search(int cost) {
  for (const auto& [page, label] : std::exchange(waiting[cost], {})) {
    std::uint32_t rival = first_links[page / 64][page % 64];
    while (rival != 0 && !covers(links[rival].label, label)) {
      rival = links[rival].next;
    }
    if (rival == 0) {
      keep(page, label);
      for (const Move& move : moves_from(page, large)) {
        if (move.gate != label.gate) {
          offer(move.result, onward(label, move.gate));
        }
      }
    }
  }
}

/// The estimates on a page's gates.
Field estimates_on(Page page) {
  Field field = flat(small, never);
  for (const Label& label : labels_on(page)) {
    for (int g = 0; g < std::ssize(gates); ++g) {
      const Label there = onward(label, g);
      lower(field[g], costs_of(there.profile), there.cost);
    }
  }
  return field;
}

int least_sum(const Field& first, const Field& second) {
  int least = never;
  for (std::size_t g = 0; g < gates.size(); ++g) {
    for (std::size_t i = 0; i < first[g].size(); ++i) {
      least = std::min(least, first[g][i] + second[g][i]);
    }
  }
  return least;
}

/// A position's estimates from the two ends add up to the length of a real route. Suppose that a
/// shortest route has at most 2 * `depth` moves. By the CLAIM, its middle position has exact
/// estimates from both ends. Follow the route from there, either way, while it stays on the page.
/// One estimate falls with each move, by the CLAIM, and the other rises by at most 1, so they still
/// add up to the route's length. One way leads to a gate, since the largest disk must move. Hence
/// a least sum on the gates that is at most 2 * `depth` is the answer.
int fewest_moves() {
  begin_at(from);
  begin_at(to);
  int moves = never;
  for (int depth = 1;; ++depth) {
    search(depth);
    for (auto& [large_disks, labels] : shared) {
      const Page first = page_of(from, large_disks), second = page_of(to, large_disks);
      const std::size_t now = labels_on(first).size() + labels_on(second).size();
      if (now != labels) {
        labels = now;
        moves = std::min(moves, least_sum(estimates_on(first), estimates_on(second)));
      }
    }
    if (2 * depth >= moves) {
      check_fits(moves);
      return moves;
    }
  }
}

// ---- 4. The routes ----

/// Two numbers below this prime multiply within 64 bits.
constexpr std::uint64_t prime = 4'294'967'291;

/// These are forgotten when there are too many, and worked out again if they are needed.
std::map<std::tuple<int, int, Position>, Field> known_estimates;
constexpr std::size_t most_estimates = 1'000'000;

/// A *part* is the positions in which all but the smallest `disks` disks are placed as in `above`.
/// These are one end's estimates on its gates. A page is a part, and each part splits into four.
/// Routes come into a part through its gates, so those decide all of it, unless it holds the end.
const Field& estimates(int end, int disks, Position above) {
  Field& field = known_estimates[{end, disks, above}];
  if (field.empty() && disks == small) {
    field = estimates_on(page_of(end, above));
  } else if (field.empty()) {
    const Quarters on = above / 4 == tower(end, large + small - disks - 1)
                            ? add_disk(disks, distances_from_tower(disks, end), end)
                            : split(disks, estimates(end, disks + 1, above / 4));
    for (int peg = 0; peg < 4; ++peg) {
      known_estimates[{end, disks, above / 4 * 4 + peg}] = on[peg];
    }
  }
  return field;
}

/// Counts the shortest routes from an end to a position whose `distance` is at most the depth. They
/// come by the neighbours that are one move nearer, which by the CLAIM have exact estimates.
std::uint64_t routes_to(int end, Position position, int distance) {
  static std::array<std::unordered_map<Position, std::uint64_t>, 4> known;
  const auto [entry, is_new] = known[end].try_emplace(position, distance == 0 ? 1 : 0);
  std::uint64_t& routes = entry->second;
  if (!is_new || distance == 0) {
    return routes;
  }
  if (known_estimates.size() > most_estimates) {
    known_estimates.clear();
  }
  for (const Move& move : moves_from(position, small + large)) {
    const int disks = std::min(move.disk, small);  // These lie on the move's gate.
    int placement = 0;
    for (int disk = 0; disk < disks; ++disk) {
      placement += peg_of(position, disk) == gates[move.gate].high ? 1 << disk : 0;
    }
    if (estimates(end, disks, move.result >> (2 * disks))[move.gate][placement] == distance - 1) {
      routes = (routes + routes_to(end, move.result, distance - 1)) % prime;
    }
  }
  return routes;
}

/// Each shortest route has one middle position, which it reaches after `moves` / 2 moves. This
/// counts those whose middle is in a part. As in `fewest_moves`, there are none unless two
/// estimates on the part's gates add up to `moves`. Estimates with that sum must both be exact.
std::uint64_t routes_through(int moves, int disks, Position above) {
  if (least_sum(estimates(from, disks, above), estimates(to, disks, above)) > moves) {
    return 0;
  }
  std::uint64_t routes = 0;
  if (disks > 0) {
    for (int peg = 0; peg < 4; ++peg) {
      routes += routes_through(moves, disks - 1, above * 4 + peg);
    }
  } else if (estimates(from, 0, above)[0][0] == moves / 2) {  // The part is one position.
    routes = routes_to(from, above, moves / 2) * routes_to(to, above, moves - moves / 2);
  }
  return routes % prime;
}

// ---- The arguments ----

void require(bool holds, const std::string& otherwise) {
  if (!holds) {
    throw std::invalid_argument(otherwise);
  }
}

int read_peg(const std::string& word) {
  require(word.size() == 1 && word >= "A" && word <= "D", "a peg is A, B, C or D, not " + word);
  return word[0] - 'A';
}

int read_number(const std::string& word, const std::string& name, int least, int most) {
  for (int number = least; number <= most; ++number) {
    if (word == std::to_string(number)) {
      return number;
    }
  }
  throw std::invalid_argument(name + " must be from " + std::to_string(least) + " to " +
                              std::to_string(most) + ", not " + word);
}

void read_rules(const std::string& word) {
  const std::map<std::string, std::string> named{{"all", "AB,BA,AC,CA,AD,DA,BC,CB,BD,DB,CD,DC"},
                                                 {"row", "AB,BA,BC,CB,CD,DC"},
                                                 {"star", "AB,BA,AC,CA,AD,DA"},
                                                 {"ring", "AB,BA,BC,CB,CD,DC,DA,AD"}};
  std::set<std::pair<int, int>> allowed;
  std::istringstream list((named.contains(word) ? named.at(word) : word) + ',');
  for (std::string move; std::getline(list, move, ',');) {
    require(move.size() == 2 && move[0] != move[1],
            "RULES must be all, row, star, ring or moves such as AB,BA,BC,CB,BD,DB, not " + word);
    allowed.emplace(read_peg(move.substr(0, 1)), read_peg(move.substr(1)));
  }
  std::set<int> joined;
  for (const auto& [a, b] : allowed) {
    require(allowed.contains({b, a}), "the rules must allow each move's reverse too");
    joined.insert(a);
  }
  // Three pairs that use all four pegs connect them.
  require(joined.size() == 4 && allowed.size() >= 6, "the rules must connect all four pegs");

  Symmetry pegs{0, 1, 2, 3};
  do {
    if (pegs[0] < pegs[1] && pegs[2] < pegs[3] && allowed.contains({pegs[0], pegs[1]})) {
      gate_between[pegs[0]][pegs[1]] = gate_between[pegs[1]][pegs[0]] =
          static_cast<std::int16_t>(gates.size());
      gates.push_back({pegs[0], pegs[1], pegs[2], pegs[3]});
    }
    if (std::all_of(allowed.begin(), allowed.end(), [&](const auto& move) {
          return allowed.contains({pegs[move.first], pegs[move.second]});
        })) {
      symmetries.push_back(pegs);
    }
  } while (std::next_permutation(pegs.begin(), pegs.end()));
}

}  // namespace

int main(int count, char** words) try {
  require(count == 5 || count == 6, "usage: two_way RULES FROM TO DISKS [SMALL], as in row A D 20");
  read_rules(words[1]);
  from = read_peg(words[2]);
  to = read_peg(words[3]);
  require(from != to, "FROM and TO must differ");
  const int disks = read_number(words[4], "DISKS", 1, 31);
  // SMALL, the number of small disks, changes all the work and must not change the result.
  small = count == 6 ? read_number(words[5], "SMALL", 0, std::min(disks - 1, 15))
                     : std::min((disks - 1) / 2, 13);
  large = disks - small;
  const int moves = fewest_moves();
  std::cout << "moves " << moves << std::endl;
  std::uint64_t routes = 0;
  for (const auto& [large_disks, labels] : shared) {
    routes = (routes + routes_through(moves, small, large_disks)) % prime;
  }
  std::cout << "routes " << routes << " modulo " << prime << '\n';
  return 0;
} catch (const std::invalid_argument& error) {
  std::cerr << "two_way: " << error.what() << '\n';
  return 2;
} catch (const std::exception& error) {
  std::cerr << "two_way: could not finish: " << error.what() << '\n';
  return 3;
}
