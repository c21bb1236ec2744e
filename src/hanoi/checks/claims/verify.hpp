// Holds printed claims to what the searches and formulas give. The built-in claims are those of the
// article and of Dudeney's solution; docs/verify.md describes the format of a claims file.
#pragma once

#include <functional>

#include "hanoi/checks/claims/claim.hpp"
#include "hanoi/checks/findings/findings.hpp"

namespace hanoi {

struct VerifyOptions {
  /// A file to check in place of the built-in claims; "-" is standard input.
  std::optional<std::string> claims_file;
  /// Searches as far as memory allows for the claims that are marked "deep", and for those that
  /// would otherwise rest on a stored result.
  bool deep = false;
  /// Checks only the claims whose id, or whose group's title, has this word in any letter case.
  std::optional<std::string> only;
  /// Is given each fault of a claims file that has several, and the error then only counts them.
  /// Without it, the error lists them all.
  std::function<void(const std::string&)> on_fault;
};

/// One value in two spellings.
struct ClaimValue {
  /// For programs: a number is plain digits, as in "585000000000".
  std::string plain;
  /// For people: "about 585,000,000,000".
  std::string shown;
};

/// Its texts come from the claims file, so a page must escape them.
struct CheckedClaim {
  std::string id;
  std::string text;
  /// Passed, failed or unchecked.
  Status status = Status::unchecked;
  ClaimValue printed;
  /// The claim is that the printed value is wrong.
  bool called_wrong = false;
  /// These two are empty if the claim is unchecked.
  ClaimValue ours;
  /// The name of an Evidence, or else "replay" or "arithmetic".
  std::string evidence;
  /// The number of shortest routes, if the claim asks for it and a search was made.
  std::optional<Count> routes;
  /// What else a reader should know, such as a counterexample or why no search was made.
  std::string remark;
  /// Whether the memory budget left ours with weaker evidence. The remark says how.
  bool weakened = false;
  /// Where the printed value stands in the claims file.
  Place place;
  claims::Claim claim;

  /// Each a line for people: that the value is called wrong, the routes and the remark.
  std::vector<std::string> remarks() const;
};

/// How some claims came out.
struct ClaimTally {
  std::size_t passed = 0;
  std::size_t failed = 0;
  std::size_t unchecked = 0;
  /// Those that pass only by an upper bound.
  std::size_t bounds = 0;
  std::size_t weakened = 0;
  std::vector<std::string> wrong_ids;

  void add(const CheckedClaim& claim);
  /// That of the worst claim.
  Status status() const;
  /// "1 wrong, 2 hold, 1 not checked".
  std::string counts() const;
  /// "All 32 claims hold" or "1 of 2 claims is wrong", with no full stop.
  std::string headline() const;
};

struct CheckedGroup {
  std::string title;
  /// Who printed these claims.
  std::string source;
  std::vector<CheckedClaim> claims;
};

struct Verification {
  std::vector<CheckedGroup> groups;

  ClaimTally tally() const;
  /// One line: the headline, and the ids of the first wrong claims.
  std::string verdict() const;
  /// For write_junit() and write_github().
  Findings findings() const;
};

/// The claims of a file, all unchecked. `name` is what messages and places call the file. It throws
/// as verify() does for a file that cannot be used.
Verification read_claims(std::string_view json, const std::string& name,
                         const VerifyOptions& options);

/// A wrong claim is a result. Before any search, a claims file that cannot be used throws
/// InputError, or LimitError if it is too large, and an `only` that matches no claim throws
/// InputError. It also throws what Oracle throws.
Verification verify(Oracle& oracle, const VerifyOptions& options = {});

/// Each group as an aligned table, then a key to the evidence and the verdict.
void write_text(std::ostream& out, const Verification& verification);

/// An object with "verdict", "summary" and "claims".
void write_json(std::ostream& out, const Verification& verification);

}  // namespace hanoi
