// Gives the input to each reader of tables, and holds what they make of it to their promises.
#include <cstdint>
#include <cstdlib>

#include "hanoi/checks/validate/cell_text.hpp"
#include "hanoi/checks/validate/formats/readers.hpp"
#include "hanoi/checks/validate/table.hpp"
#include "hanoi/core/errors.hpp"

namespace {

using namespace hanoi::validation;

void require(bool condition) {
  if (!condition) {
    std::abort();
  }
}

void read_as(const std::string& name, const std::string& bytes) {
  const hanoi::schema::Mapping mapping;
  const Headings headings(mapping);
  Document document = read_document(name, bytes, headings);
  for (const Grid& grid : document.grids) {
    for (const Table& table : find_tables(document, grid, headings)) {
      require(!table.has_values() || table.column_of(Field::disks) ||
              table.column_of(Field::from) || table.column_of(Field::to));
      for (const Grid& section : table.sections) {
        require(!section.rows.empty());
        for (const Row& row : section.rows) {
          require(!row.cells.empty());
          for (const Cell& cell : row.cells) {
            require(cell.size > 0 && cell.column < table.columns.size());
            require(!document.pointer_of || (document.pointer_of(cell.origin) + '/')[0] == '/');
            is_prose(cell.text());
          }
        }
      }
    }
  }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string bytes(data, data + size);
  for (const char* name : {"t.csv", "t.md", "t.html", "t.json", "b007664.txt"}) {
    try {
      read_as(name, bytes);
    } catch (const hanoi::InputError&) {
      // A refusal is a right answer, and so is the next.
    } catch (const hanoi::LimitError&) {
    }
  }
  return 0;
}
