// What a heading means: a field from the table of aliases, and perhaps a number of pegs.
#pragma once

#include "hanoi/io/schema/fields.hpp"
#include "hanoi/oracle/oracle.hpp"

namespace hanoi::validation {

using schema::Field;

struct Meaning {
  /// No value for a heading that we do not know.
  std::optional<Field> field;
  /// The pegs that the heading names, or 0.
  int pegs = 0;
  /// The heading says that a search gave the value.
  bool by_search = false;
  /// The heading often means something else, as "k" and "seconds" do, so its table decides.
  bool weak = false;

  bool holds_values() const { return field >= Field::moves && field <= Field::centuries; }
  bool gives_puzzle() const { return field >= Field::disks && field <= Field::to; }
};

/// Of a field that holds values. The best splits belong to Frame-Stewart's plan.
Quantity quantity_of(Field field);

/// Whether a word of it is one of ours for disks, pegs or values, as in "moves_for_64_disks".
bool has_word_of_ours(std::string_view heading);

/// Our own headings, and those that a user or a file's notes have mapped to them.
class Headings {
 public:
  /// The user's mapping comes first, and must outlive this. Throws InputError if either has a
  /// column that is not ours.
  explicit Headings(const schema::Mapping& users, schema::Mapping notes = {});

  Meaning meaning_of(std::string_view heading) const;
  std::optional<std::string_view> target_of(std::string_view heading) const;

 private:
  const schema::Mapping* users_;
  schema::Mapping notes_;
};

}  // namespace hanoi::validation
