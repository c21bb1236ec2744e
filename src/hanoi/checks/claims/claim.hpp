// What a claim asks for, and the checks that claims can name.
#pragma once

#include "hanoi/checks/findings/comparison.hpp"
#include "hanoi/oracle/oracle.hpp"

namespace hanoi::claims {

using findings::Fraction;

struct Check;

enum class Relation { equal, about, more_than, less_than };

/// A number as a page prints it, such as 1,023, 12.1 or 585 billion.
struct Figure {
  Fraction value{1};
  /// The place of its last digit that counts: 0.1 for 12.1, and 100 for 5,600 or 5600. Zeros at the
  /// end count only after a decimal point.
  Fraction last_place{1};
  /// Plain digits are taken at their word, since the zeros of 5800 may well be exact.
  bool is_plain = false;
};

struct Claim {
  const Check* check = nullptr;
  /// These three are for a check whose Form is a number.
  Figure figure;
  Relation relation = Relation::equal;
  std::optional<Fraction> to_nearest;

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

/// What a check found, as a number or else in words.
struct Observation {
  /// The value is number / divisor, so that durations stay exact.
  std::optional<Count> number;
  Count divisor = 1;
  std::string words;
  /// The name of an Evidence, or else "arithmetic". A check on a route leaves it as it is.
  std::string evidence = "replay";
  std::string remark;
  /// Whether the memory budget left it with weaker evidence.
  bool weakened = false;
  /// The true value may be smaller: this one comes from a route that is not proved shortest.
  bool is_upper_bound = false;
};

/// What a check's value is printed as. The last three are "disk 1, A to C", "4 min 15 s" and "4 or
/// 5".
enum class Form { number, yes_or_no, move, clock, run };

struct Check {
  std::string_view name;
  Form form;
  /// The keys that a claim must give, with spaces between. "pegs" may be left out, for three.
  std::string_view keys;
  /// It may throw LimitError, which leaves the claim unchecked.
  Observation (*observe)(const Claim&, Oracle&);
  /// A word that a page may print after a number, or an example of any other form.
  std::string_view hint = {};
};

/// Checks on counts, times and sums.
extern const std::vector<Check> number_checks;
/// Checks on the route that the search found, and on routes that the source gives.
extern const std::vector<Check> route_checks;

}  // namespace hanoi::claims
