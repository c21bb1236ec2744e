// A claim as its file states it, and the checks that claims can name.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "hanoi/checks/claims/printed_value.hpp"
#include "hanoi/core/position.hpp"
#include "hanoi/oracle/oracle.hpp"

namespace hanoi::claims {

struct Check;

enum class Relation { equal, about, more_than, less_than };

struct Claim {
  std::string id;
  std::string text;
  const Check* check = nullptr;
  /// What is printed: a figure if the check's Form is a number, and otherwise words or "yes" or
  /// "no".
  PrintedNumber figure;
  std::string words;
  Place place;

  Relation relation = Relation::equal;
  std::optional<Decimal> to_nearest;
  /// The claim is that the printed value is wrong.
  bool wrong = false;

  bool deep = false;
  Demand demand;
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

/// `name` is what messages and places call the file. Throws InputError, or LimitError if a fault is
/// a limit. With several faults and `on_fault`, each goes to that, and the error only counts them.
std::vector<ClaimGroup> read_claims(std::string_view json, const std::string& name,
                                    const std::function<void(const std::string&)>& on_fault);

/// Drops the claims that have the word neither in their id nor in their group's title. Throws
/// InputError if that leaves none.
void keep_only(std::vector<ClaimGroup>& groups, const std::string& word);

/// What a check found. With neither a number nor words, the claim could not be checked.
struct Observation {
  /// The value is number / divisor, so that durations stay exact.
  std::optional<Count> number;
  Count divisor = 1;
  std::string words;
  /// The name of an Evidence, or else "replay" or "arithmetic".
  std::string evidence;
  std::string remark;
  /// Whether the memory budget left it with weaker evidence.
  bool weakened = false;
  /// The true value may be smaller: this one comes from a route that is not proved shortest.
  bool is_upper_bound = false;
};

struct Check {
  std::string_view name;
  Form form;
  /// The keys that a claim must give, with spaces between. "pegs" may be left out, for three.
  std::string_view keys;
  Observation (*observe)(const Claim&, Oracle&);
  /// A word that a page may print after a number, or an example of any other form.
  std::string_view hint = {};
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
