// Other people's files use "rules" for other things too: the text of a prompt, a flag, a count.
// This tells such an entry from one that may forbid moves, which must be read or refused.
#pragma once

#include <string_view>

namespace hanoi::play {

enum class RulesEntry {
  /// A name or a list of moves, perhaps a faulty one. It is for read_rules().
  stated,
  /// Another word for the usual rules, such as "classic".
  usual,
  /// A word or two that we do not know, which may be a name for any rules.
  unknown_name,
  /// Prose with a sign of forbidden moves, such as "adjacent" or "never from A to C".
  restrictive_prose,
  /// Other prose, a number, a flag, or nothing. The only signs that we know are English.
  unrelated
};

/// The text may be JSON.
RulesEntry kind_of_rules_entry(std::string_view entry);

}  // namespace hanoi::play
