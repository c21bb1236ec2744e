// Finds tables anywhere in a JSON file: arrays of objects, single objects, arrays of arrays under a
// header, and objects of columns. Rows take their pegs and disks from the objects around them.
#include <fmt/format.h>

#include <algorithm>
#include <memory>
#include <unordered_map>

#include "hanoi/core/errors.hpp"
#include "hanoi/text/json_tree.hpp"
#include "hanoi/text/strings.hpp"
#include "hanoi/validate/formats/readers.hpp"

namespace hanoi::validation {

using namespace hanoi::text;

namespace {

using Id = JsonTree::Id;
using Kind = JsonTree::Kind;
/// The members for pegs and disks that hold for everything within their object.
using Inherited = std::map<Role, Id>;

class JsonReader {
 public:
  JsonReader(const JsonTree& tree, const Headings& headings, Document& document)
      : tree_(tree), headings_(headings), document_(document) {}

  void read(Id id, const Inherited& inherited) {
    if (tree_.kind(id) == Kind::object) {
      read_object(id, inherited);
    } else if (is_grid(id)) {
      read_grid(std::nullopt, id, inherited);
    } else {
      std::vector<Id> records;
      for (const Id element : tree_.children(id)) {
        if (tree_.kind(element) == Kind::array || column_of_disks(element) || grid_in(element)) {
          read(element, inherited);
        } else {
          records.push_back(element);
        }
      }
      read_records(records, inherited);
    }
  }

 private:
  Role role_of(Id member) const { return headings_.meaning_of(tree_.name(member)).role; }

  bool holds_containers(Id id) const {
    return tree_.find_child(id, [&](Id child) { return tree_.is_container(child); }).has_value();
  }

  bool is_list(Id id) const { return tree_.kind(id) == Kind::array && !holds_containers(id); }

  /// Whether this is an array of arrays of cells. Below the first row, a cell may be a list.
  bool is_grid(Id id) const {
    const auto breaks_grid = [&](Id row) {
      const auto is_no_cell = [&](Id cell) {
        return tree_.is_container(cell) && (tree_.index(row) == 0 || !is_list(cell));
      };
      return tree_.kind(row) != Kind::array || tree_.find_child(row, is_no_cell);
    };
    return id != JsonTree::root && tree_.kind(id) == Kind::array &&
           !tree_.find_child(id, breaks_grid);
  }

  std::optional<Id> disks_in(Id id) const {
    return tree_.find_child(id, [&](Id member) { return role_of(member) == Role::disks; });
  }

  bool column_of_disks(Id id) const {
    const std::optional<Id> disks = disks_in(id);
    return disks && tree_.is_container(*disks) && !holds_containers(*disks);
  }

  /// The rows of {"columns": [...], "data": [[...], ...]}.
  std::optional<Id> grid_in(Id id) const {
    const std::optional<Id> header = tree_.member(id, "columns");
    if (!header || tree_.kind(*header) != Kind::array) {
      return std::nullopt;
    }
    return tree_.find_child(id, [&](Id member) {
      return (tree_.name(member) == "data" || tree_.name(member) == "rows") && is_grid(member);
    });
  }

  /// Whether a member holds rows of its own, rather than cells of its object's row.
  bool is_table(Id id) const {
    return tree_.kind(id) == Kind::array ? holds_containers(id) : disks_in(id) || grid_in(id);
  }

  Inherited passed_on(Id object, Inherited inherited) const {
    // Each row gets a copy, so a member too long to be a count stays behind.
    constexpr std::size_t longest = 64;
    for (const Id member : tree_.children(object)) {
      const Role role = role_of(member);
      if ((role == Role::pegs || role == Role::disks) && !tree_.is_container(member) &&
          tree_.text(member).size() + tree_.name(member).size() <= longest) {
        inherited[role] = member;
      }
    }
    return inherited;
  }

  void add_heading(std::string_view text, std::size_t field, Id id) {
    document_.add(
        {text.empty() ? "\"\"" : text, static_cast<std::uint32_t>(field), tree_.line(id), id});
  }

  void add_cell(std::size_t field, Id id) {
    std::string list;
    for (const Id element : tree_.children(id)) {
      list += list.empty() ? "[" : ", ";
      list += tree_.is_container(element) ? "[...]" : tree_.text(element);
    }
    document_.add({list.empty() ? tree_.text(id) : list += ']', static_cast<std::uint32_t>(field),
                   tree_.line(id), id, tree_.kind(id) == Kind::number});
  }

  /// Writes a sheet. `add_cells(i)` adds the cells of row i.
  template <typename AddCells>
  void add_sheet(const std::vector<std::pair<std::string, Id>>& header, std::size_t rows,
                 Inherited inherited, AddCells add_cells) {
    std::size_t field = 0;
    for (const auto& [heading, id] : header) {
      add_heading(heading, field++, id);
      inherited.erase(headings_.meaning_of(heading).role);
    }
    for (const auto& entry : inherited) {
      add_heading(tree_.name(entry.second), field++, entry.second);
    }
    document_.end_row();
    for (std::size_t row = 0; row < rows; ++row) {
      add_cells(row);
      field = header.size();
      for (const auto& entry : inherited) {
        add_cell(field++, entry.second);
      }
      document_.end_row();
    }
    document_.end_sheet();
  }

  void read_object(Id id, const Inherited& inherited) {
    const std::optional<Id> rows = grid_in(id);
    if (!rows && !column_of_disks(id)) {
      read_records({id}, inherited);
      return;
    }
    const Inherited within = passed_on(id, inherited);
    if (rows) {
      read_grid(tree_.member(id, "columns"), *rows, within);
    } else {
      read_columns(id, within);
    }
    for (const Id member : tree_.children(id)) {
      if (member != rows.value_or(id) && role_of(member) == Role::ignored && is_table(member)) {
        read(member, within);
      }
    }
  }

  void read_grid(std::optional<Id> header_row, Id id, const Inherited& inherited) {
    std::vector<Id> rows;
    for (const Id row : tree_.children(id)) {
      if (header_row) {
        rows.push_back(row);
      } else {
        header_row = row;
      }
    }
    std::vector<std::pair<std::string, Id>> header;
    for (const Id heading : tree_.children(header_row.value_or(id))) {
      header.emplace_back(tree_.text(heading), heading);
    }
    add_sheet(header, rows.size(), inherited, [&](std::size_t row) {
      std::size_t field = 0;
      for (const Id cell : tree_.children(rows[row])) {
        // A surplus cell must not land under an inherited heading.
        add_cell(field < header.size() ? field : field + inherited.size(), cell);
        ++field;
      }
    });
  }

  /// Cells that share an index, or a key, make a row.
  void read_columns(Id id, const Inherited& inherited) {
    std::vector<std::pair<std::string, Id>> header;
    std::unordered_map<std::string, std::size_t> row_of_key;
    std::vector<std::vector<std::pair<std::size_t, Id>>> rows;
    const auto place = [&](const std::string& key, Id cell) {
      const std::size_t row = row_of_key.try_emplace(key, rows.size()).first->second;
      rows.resize(row_of_key.size());
      rows[row].emplace_back(header.size(), cell);
    };
    for (const Id column : tree_.children(id)) {
      if (!tree_.is_container(column) && role_of(column) == Role::pegs) {
        continue;
      }
      if (!tree_.is_container(column)) {
        place("", column);
      }
      for (const Id cell : tree_.children(column)) {
        place(tree_.kind(column) == Kind::array ? std::to_string(tree_.index(cell))
                                                : std::string(tree_.name(cell)),
              cell);
      }
      header.emplace_back(tree_.name(column), column);
    }
    add_sheet(header, rows.size(), inherited, [&](std::size_t row) {
      for (const auto& [field, cell] : rows[row]) {
        add_cell(field, cell);
      }
    });
  }

  /// Calls `on_cell(heading, node)`. {"four_pegs": {"moves": 33}} has the heading
  /// "four_pegs/moves".
  template <typename OnCell>
  void flatten(Id object, const std::string& path, std::vector<Id>& tables, OnCell on_cell) const {
    for (const Id member : tree_.children(object)) {
      const std::string heading = path + std::string(tree_.name(member));
      if (tree_.is_container(member) && is_table(member)) {
        tables.push_back(member);
      } else if (tree_.kind(member) == Kind::object) {
        flatten(member, shortened(heading) + '/', tables, on_cell);
      } else {
        on_cell(heading, member);
      }
    }
  }

  void read_records(const std::vector<Id>& records, const Inherited& inherited) {
    struct Field {
      std::size_t index = 0;
      Id last_record = JsonTree::root;
    };
    std::unordered_map<std::string, Field> fields;
    std::vector<std::pair<std::string, Id>> header;
    std::vector<std::pair<std::uint32_t, Id>> cells;
    std::vector<std::size_t> row_starts = {0};
    for (const Id record : records) {
      const auto on_cell = [&](const std::string& heading, Id id) {
        const auto [entry, is_new] = fields.try_emplace(heading, Field{header.size()});
        if (is_new) {
          header.emplace_back(heading, id);
        } else if (entry->second.last_record == record && role_of(id) != Role::ignored) {
          throw InputError(fmt::format("line {} gives \"{}\" twice in one object", tree_.line(id),
                                       shortened(heading)));
        }
        entry->second.last_record = record;
        cells.emplace_back(entry->second.index, id);
      };
      std::vector<Id> tables;
      if (tree_.is_container(record)) {
        flatten(record, "", tables, on_cell);
      } else {
        on_cell("", record);
      }
      row_starts.push_back(cells.size());
      const Inherited within = tables.empty() ? Inherited() : passed_on(record, inherited);
      for (const Id table : tables) {
        read(table, within);
      }
    }
    if (!header.empty()) {
      add_sheet(header, records.size(), inherited, [&](std::size_t row) {
        for (std::size_t i = row_starts[row]; i < row_starts[row + 1]; ++i) {
          add_cell(cells[i].first, cells[i].second);
        }
      });
    }
  }

  const JsonTree& tree_;
  const Headings& headings_;
  Document& document_;
};

}  // namespace

Document read_json(std::string_view text, const Headings& headings) {
  const auto tree = std::make_shared<const JsonTree>(text);
  Document document;
  JsonReader(*tree, headings, document).read(JsonTree::root, {});
  document.pointer_of = [tree](Id id) { return tree->pointer(id); };
  return document;
}

}  // namespace hanoi::validation
