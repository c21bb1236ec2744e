// A claim as its file states it, and the checks that claims can name.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "hanoi/core/count.hpp"
#include "hanoi/core/position.hpp"
#include "hanoi/findings/findings.hpp"
#include "hanoi/quantities/quantities.hpp"

namespace hanoi::claims {

struct Check;

enum class Relation { equal, about, more_than };

struct Claim {
  std::string id;
  std::string text;
  const Check* check = nullptr;
  /// Digits, "yes" or "no", or words, as the check's Form has it.
  std::string printed;
  Place place;

  Relation relation = Relation::equal;
  Count to_nearest = 1;
  /// The claim is that the printed value is wrong.
  bool wrong = false;

  Demand demand{.reach = Reach::quick};
  bool deep = false;
  bool with_routes = false;

  // What the check is about. Each check names those that it needs.
  int pegs = 3;
  int disks = 0;
  /// A move's number, a disk, or a count of squares or rings.
  int number = 0;
  /// Sizes of piles, or weights.
  std::vector<int> sizes;
  std::vector<Move> moves;
};

struct ClaimGroup {
  std::string title;
  std::string source;
  std::vector<Claim> claims;
};

/// Reads a claims file. `name` is what messages and places call it.
std::vector<ClaimGroup> read_claims(std::string_view json, const std::string& name);

/// What a check found. With neither a number nor words, the claim could not be checked.
struct Observation {
  /// The value is number / divisor, so that durations stay exact.
  std::optional<Count> number;
  Count divisor = 1;
  std::string words;
  std::optional<Evidence> evidence;
  /// How it was obtained, if there is no Evidence for that.
  std::string_view method;
  std::string remark;
  /// Whether the memory budget left it with weaker evidence.
  bool weakened = false;
};

enum class Form { number, yes_or_no, words };

struct Check {
  std::string_view name;
  Form form;
  /// The keys that a claim must give, with spaces between. "pegs" may be left out, for three.
  std::string_view keys;
  Observation (*observe)(const Claim&, Quantities&);
};

/// Checks on counts, times and sums.
std::span<const Check> number_checks();
/// Checks on the route that the search found, and on routes that the source gives.
std::span<const Check> route_checks();

/// "yes", or "no" with the counterexample as its remark.
inline Observation yes_unless(const std::optional<std::string>& counterexample) {
  return {.words = counterexample ? "no" : "yes", .remark = counterexample.value_or("")};
}

}  // namespace hanoi::claims
