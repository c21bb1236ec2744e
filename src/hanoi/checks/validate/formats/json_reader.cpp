// Each JSON object that has a number of disks is a row, and so is each element of a list. The rows
// that lie along the same keys make one grid. What an object says of the puzzle holds for all that
// is inside it.
#include <algorithm>
#include <map>

#include "hanoi/checks/validate/cell_text.hpp"
#include "hanoi/checks/validate/formats/readers.hpp"
#include "hanoi/io/text/decoding.hpp"
#include "hanoi/io/text/json_tree.hpp"
#include "hanoi/io/text/strings.hpp"

namespace hanoi::validation {
namespace {

using text::JsonKind;
using text::JsonTree;
using Id = JsonTree::Id;

/// Keys with their cells.
using Members = std::vector<std::pair<std::string_view, Cell>>;
/// The rows of an object of columns, by the length and the text of their index.
using IndexedRows = std::map<std::pair<std::size_t, std::string>, Members>;

/// What holds for all that is inside a value.
struct Scope {
  /// The keys that lead to it, and the last of them.
  std::string path;
  std::string_view key = "unnamed";
  Titles titles;
  std::map<Field, Members::value_type> puzzle;
  /// It is a value's key, and no disks were given before it.
  bool is_by_disks = false;
  /// One of the keys has a word of ours, so no number inside it may be passed over.
  bool is_ours = false;
};

class JsonGrids {
 public:
  JsonGrids(const JsonTree& tree, const Headings& headings) : tree_(tree), headings_(headings) {}

  Document read() {
    visit(tree_.top(), {}, false);
    for (std::size_t i = 0; i < headers_.size(); ++i) {
      std::vector<Cell> cells;
      for (const auto& [key, column] : headers_[i]) {
        cells.push_back(document_.cell(text::trimmed(key).empty() ? "unnamed" : key, column, 1));
      }
      std::ranges::sort(cells, {}, &Cell::origin);
      Grid& grid = document_.grids[i];
      document_.add_row(grid, cells, cells.size());
      std::rotate(grid.rows.begin(), grid.rows.end() - 1, grid.rows.end());
    }
    return std::move(document_);
  }

 private:
  /// Each row asks about the same few keys.
  const Meaning& meaning_of(std::string_view key) {
    const auto [entry, is_new] = meanings_.try_emplace(key);
    if (is_new) {
      entry->second = headings_.meaning_of(key);
      document_.prose.add(mentions_in(key));
    }
    return entry->second;
  }

  /// An object whose keys are all numbers is one too, as pandas writes it.
  bool is_list(Id id) const {
    return tree_.is_container(id) && !tree_.find_child(id, [&](Id child) {
      return !std::ranges::all_of(tree_.name(child), text::is_digit);
    });
  }

  /// Rules, a position or splits may be written as a list.
  bool is_cell(Id id) {
    const Meaning& meaning = meaning_of(tree_.name(id));
    return !tree_.is_container(id) || meaning.field == Field::best_splits ||
           (meaning.gives_puzzle() && meaning.field >= Field::rules && !meaning.weak);
  }

  std::string written(Id id) const {
    std::string list;
    for (const Id child : tree_.children(id)) {
      list.append(list.empty() ? "" : ",").append(tree_.name(child)).append(written(child));
    }
    return tree_.is_container(id) ? '[' + list + ']' : std::string(tree_.text(id));
  }

  Members::value_type member(std::string_view key, Id id) {
    std::string content = written(id);
    if (tree_.is_container(id) && meaning_of(key).field == Field::rules) {
      content = content.substr(1, content.size() - 2);
    }
    Cell cell = document_.cell(content, 0, tree_.line(id));
    cell.origin = id;
    cell.bare = tree_.kind(id) == JsonKind::number;
    return {key, cell};
  }

  bool has_disks(const Members& members) {
    return std::ranges::any_of(members, [&](const auto& each) {
      const Meaning& meaning = meaning_of(each.first);
      return meaning.field == Field::disks ||
             (meaning.gives_puzzle() && is_position(each.second.text()));
    });
  }

  void add_row(Members members, const Scope& scope, bool is_short = false) {
    for (const auto& [field, inherited] : scope.puzzle) {
      // Its own "k" may be something else, so that does not hide the pegs.
      const auto hides = [&, &outer = inherited, wanted = field](const auto& own) {
        const Meaning& meaning = meaning_of(own.first);
        return own.first == outer.first || (meaning.field == wanted && !meaning.weak);
      };
      if (std::ranges::none_of(members, hides)) {
        members.push_back(inherited);
      }
    }
    const auto [grid, is_new] =
        grids_.try_emplace({scope.path, scope.titles, has_disks(members)}, headers_.size());
    if (is_new) {
      document_.grids.push_back({.titles = scope.titles, .keyed = true});
      headers_.emplace_back();
    }
    auto& header = headers_[grid->second];
    std::vector<Cell> cells;
    for (const auto& [key, cell] : members) {
      cells.push_back(cell.moved_to(header.try_emplace(key, header.size()).first->second));
    }
    const auto column_of = [](const Cell& cell) { return std::size_t{cell.column}; };
    std::ranges::sort(cells, {}, column_of);
    if (const auto twice = std::ranges::adjacent_find(cells, {}, column_of); twice != cells.end()) {
      throw text::TextError(twice->line, "a row gives one key twice");
    }
    document_.add_row(document_.grids[grid->second], cells, is_short ? 0 : max_columns);
  }

  void visit(Id id, Scope scope, bool is_element) {
    const std::string_view key = tree_.name(id);
    const Meaning meaning = meaning_of(key);
    if (meaning.field == Field::ignored) {
      return;
    }
    if (!std::ranges::all_of(key, text::is_digit)) {
      scope.path.append("/").append(key);
      scope.key = key;
      scope.titles.read(key);
      // The keys inside a value may change what it means.
      scope.is_by_disks = meaning.holds_values() && !scope.puzzle.contains(Field::disks);
      scope.is_ours |=
          meaning.holds_values() || (!scope.puzzle.contains(Field::disks) && has_word_of_ours(key));
      if (mentions_in(key).pegs.any()) {
        scope.puzzle.erase(Field::pegs);
      } else if (meaning.holds_values()) {
        scope.puzzle.erase(Field::disks);
      }
    } else if (meaning_of(scope.key).field == Field::pegs) {
      scope.titles.read(std::string(key) + " pegs");
    } else if (key >= "3" && tree_.kind(id) == JsonKind::array) {
      // A bare "4" over a list of rows may be their pegs.
      scope.titles.pegs.several = true;
    }
    is_list(id) ? visit_list(id, scope) : visit_object(id, std::move(scope), is_element);
  }

  void visit_list(Id list, const Scope& scope) {
    std::vector<std::string_view> header;
    for (const Id id : tree_.children(list)) {
      const bool is_array = tree_.kind(id) == JsonKind::array;
      if (!tree_.is_container(id) && scope.is_by_disks && !tree_.name(id).empty()) {
        // As in "moves": {"3": 7}.
        const auto value = member(scope.key, id);
        add_row({{"disks", document_.reworded(value.second, tree_.name(id))}, value}, scope);
      } else if (!tree_.is_container(id)) {
        // Nothing says for how many disks a bare number in a list is.
        add_row({member(scope.key, id)}, {scope.path});
      } else if (is_array && id == list + 1 && tree_.find_child(id, [&](Id key) {
                   return meaning_of(tree_.text(key)).field.has_value();
                 })) {
        for (const Id key : tree_.children(id)) {
          header.push_back(tree_.text(key));
        }
      } else if (is_array && !header.empty()) {
        Members members;
        for (const Id cell : tree_.children(id)) {
          members.push_back(
              member(members.size() < header.size() ? header[members.size()] : "", cell));
        }
        const bool is_short = members.size() < header.size();
        while (members.size() < header.size()) {
          members.emplace_back(header[members.size()], Cell());
        }
        add_row(std::move(members), scope, is_short);
      } else {
        visit(id, scope, true);
      }
    }
  }

  /// Takes what its members say of the puzzle. Those of an object such as "meta" count for less.
  void read_puzzle_of(Id object, Scope& scope) {
    const auto has_rows = [&](Id id) {
      const Meaning& meaning = meaning_of(tree_.name(id));
      return !is_cell(id) || meaning.field == Field::disks || meaning.holds_values();
    };
    for (const Id id : tree_.children(object)) {
      if (!is_cell(id) && !meaning_of(tree_.name(id)).field && !tree_.find_child(id, has_rows)) {
        read_puzzle_of(id, scope);
      }
    }
    for (const Id id : tree_.children(object)) {
      const Meaning& meaning = meaning_of(tree_.name(id));
      if (meaning.gives_puzzle() && is_cell(id) &&
          (meaning.field == Field::disks || !meaning.weak ||
           !scope.puzzle.contains(*meaning.field))) {
        // Each row inside gets a copy.
        auto [key, cell] = member(tree_.name(id), id);
        scope.puzzle[*meaning.field] = {
            key, document_.reworded(cell, text::shortened(cell.text(), 2'000))};
      }
      const std::string_view words = tree_.text(id);
      if (text::is_among(tree_.name(id), {"title", "name"})) {
        scope.titles.read(words);
      } else if (!meaning.field && is_cell(id) && words != "false") {
        scope.titles.outer_pegs.add(mentions_in(words).pegs);
        scope.titles.read(tree_.name(id), /*with_pegs=*/false);
        scope.titles.read(words.size() <= longest_label ? words : "", /*with_pegs=*/false);
      }
    }
  }

  void add_column(Id list, IndexedRows& rows) {
    for (const Id cell : tree_.children(list)) {
      const std::string name(tree_.name(cell));
      const std::string index = name.empty() ? std::to_string(tree_.index(cell)) : name;
      rows[{index.size(), index}].push_back(member(tree_.name(list), cell));
    }
  }

  void visit_object(Id object, Scope scope, bool is_element) {
    const auto is_column = [&](Id id) {
      return is_list(id) &&
             !tree_.find_child(id, [&](Id cell) { return tree_.is_container(cell); });
    };
    const auto has_columns = tree_.find_child(object, [&](Id id) {
      return meaning_of(tree_.name(id)).field == Field::disks && is_column(id);
    });
    Members members;
    IndexedRows rows;
    std::vector<Id> inner;
    for (const Id id : tree_.children(object)) {
      if (has_columns && is_column(id)) {
        add_column(id, rows);
      } else if (is_cell(id)) {
        members.push_back(member(tree_.name(id), id));
      } else {
        inner.push_back(id);
      }
    }
    // Of an object that is no row, only our values matter, and numbers under a word of ours.
    const bool is_row = has_disks(members) || scope.puzzle.contains(Field::disks) ||
                        meaning_of(scope.key).holds_values();
    std::erase_if(members, [&](const auto& each) {
      const Meaning& meaning = meaning_of(each.first);
      if (is_row || meaning.holds_values()) {
        return false;
      }
      document_.prose.add(mentions_in(each.second.text()));
      if (meaning.gives_puzzle()) {
        return !is_element || !inner.empty();
      }
      return !is_element &&
             !(has_digit(each.second.text()) && (scope.is_ours || has_word_of_ours(each.first)));
    });
    if (has_columns || !inner.empty()) {
      read_puzzle_of(object, scope);
    }
    if (!members.empty()) {
      add_row(std::move(members), scope);
    }
    for (auto& [index, row] : rows) {
      add_row(std::move(row), scope);
    }
    for (const Id id : inner) {
      visit(id, scope, false);
    }
  }

  const JsonTree& tree_;
  const Headings& headings_;
  Document document_;
  std::map<std::string_view, Meaning> meanings_;
  /// The grid for each path, its titles, and whether its rows have disks.
  std::map<std::tuple<std::string, Titles, bool>, std::size_t> grids_;
  /// For each grid, the column of each key.
  std::vector<std::map<std::string_view, std::size_t>> headers_;
};

}  // namespace

Document read_json(std::string_view content, const Headings& headings) {
  const auto tree = std::make_shared<const JsonTree>(content);
  Document document = JsonGrids(*tree, headings).read();
  document.pointer_of = [tree](std::uint32_t node) { return tree->pointer(node); };
  return document;
}

}  // namespace hanoi::validation
