// What a heading or a JSON key means, in tables of values, tables of moves and batch records alike.
// One table holds every alias, and the user's mapping adds to it.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hanoi::schema {

enum class Field {
  /// Only by a mapping to "ignore".
  ignored,
  // The puzzle. In a list of moves, `from` and `to` are those of the move.
  disks,
  pegs,
  rules,
  from,
  to,
  // Its values.
  moves,
  routes,
  frame_stewart,
  best_splits,
  farthest,
  farthest_count,
  widest_layer,
  seconds,
  years,
  centuries,
  // How they were obtained.
  searched,
  evidence,
  // In a long table, one column names the quantity and another holds it.
  quantity,
  value,
  // A list of moves.
  step,
  disk,
  // A batch record.
  id,
  answer
};

/// What is compared of a heading: "No. of Disks" gives "noofdisks". Letters of other scripts stay,
/// and so do the signs that change a meaning, as in "moves/n" or "Δ moves".
std::string heading_key(std::string_view heading);

/// The field that a heading names, such as "Ring", "to_peg", "numDisks" or "Fewest moves".
std::optional<Field> field_named(std::string_view heading);

/// Our own name for it, such as "frame_stewart".
std::string_view name_of(Field field);

/// A heading as a message shows it, which a mapping may name too.
std::string as_shown(std::string_view heading);

/// The user's own names for our fields.
class Mapping {
 public:
  Mapping() = default;
  /// Each entry is KEY=FIELD or KEY=ignore. Throws InputError for any other form. Of two for one
  /// key the later holds, so that advice can be added to a command. The caller says which fields it
  /// takes: see entries().
  explicit Mapping(const std::vector<std::string>& entries);

  void add(std::string_view key, std::string_view field);

  /// What the key is mapped to, as the user wrote it.
  std::optional<std::string_view> target_of(std::string_view key) const;

  /// By the mapping, or else by field_named().
  std::optional<Field> field_of(std::string_view key) const;

  struct Entry {
    std::string key;
    std::string field;
    /// Whether target_of() or field_of() has met it.
    mutable bool used = false;
  };
  /// By what is compared of their keys.
  const std::map<std::string, Entry>& entries() const { return by_key_; }
  std::vector<std::string> unused() const;

 private:
  std::map<std::string, Entry> by_key_;
  /// Records and moves repeat their keys, and working out what one means takes longer than the
  /// rest.
  mutable std::map<std::string, std::optional<Field>, std::less<>> known_;
};

}  // namespace hanoi::schema
