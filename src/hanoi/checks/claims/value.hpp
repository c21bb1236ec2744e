// One value of a claims file. Asking it for what it is not adds a fault, with the file, the line
// and the JSON Pointer, and gives a harmless answer. So one run finds all the faults of a file.
#pragma once

#include <set>

#include "hanoi/checks/findings/findings.hpp"
#include "hanoi/io/text/json_tree.hpp"

namespace hanoi::claims {

struct Source {
  text::JsonTree tree;
  std::string file;
  std::vector<std::string> faults;
  /// Whether one of the faults is no mistake, but too much.
  bool over_limit = false;
};

class Value {
 public:
  /// With no id, it stands for a key that is not there, and never adds a fault.
  Value(Source& source, std::optional<text::JsonTree::Id> id) : source_(&source), id_(id) {}

  explicit operator bool() const { return id_.has_value(); }
  Place place() const;
  void fail(std::string_view cause, bool over_limit = false) const;
  /// False if it is not there, and with a fault if it is of another kind.
  bool is(text::JsonKind kind, std::string_view description) const;

  /// Text or a bare number, as it is written.
  std::string written() const;
  std::string text() const;
  bool flag() const;
  int integer(int least, int limit) const;
  /// The index of its text among the names, whatever its letter case, spaces and hyphens.
  std::optional<std::size_t> choice(const std::vector<std::string_view>& names) const;
  std::vector<Value> items() const;
  std::vector<Value> objects() const;

  /// These are for an object. A key that is missing is a fault only for at().
  Value find(std::string_view key);
  Value at(std::string_view key);
  /// A fault for each key that was not asked for, or that comes twice.
  void refuse_other_keys() const;

 private:
  Source* source_;
  std::optional<text::JsonTree::Id> id_;
  std::set<std::string, std::less<>> asked_;
};

}  // namespace hanoi::claims
