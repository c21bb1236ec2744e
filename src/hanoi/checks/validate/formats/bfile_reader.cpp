// The OEIS's b-files: "n a(n)" on each line, and comments after "#". In every sequence that we
// know, n is the number of disks whatever the offset.
#include <algorithm>
#include <array>

#include "hanoi/checks/validate/formats/readers.hpp"
#include "hanoi/core/errors.hpp"
#include "hanoi/io/text/cells.hpp"
#include "hanoi/io/text/strings.hpp"

namespace hanoi::validation {
namespace {

using namespace hanoi::text;

/// Each A-number with the comment that we would write for it. A007665 and A182058 are defined by
/// Frame-Stewart's plan, not as the fewest moves.
constexpr auto sequences = std::to_array<std::string_view>({
    "000225 moves, 3 pegs, rules all",
    "003462 moves, 3 pegs, rules row, from A to B",
    "005665 moves, 3 pegs, rules cycle, from A to B",
    "005666 moves, 3 pegs, rules cycle, from A to C",
    "007664 moves, 4 pegs, rules all",
    "007665 frame_stewart, 5 pegs, rules all",
    "024023 moves, 3 pegs, rules row, from A to C",
    "143807 routes, 4 pegs, rules all",
    "160002 moves, 4 pegs, rules row, from A to D",
    "182058 frame_stewart, 6 pegs, rules all",
    "291876 moves, 4 pegs, rules star, from B to C",
    "291877 moves, 4 pegs, rules star, from A to B",
    "292764 moves, 4 pegs, rules cycle, from A to C",
    "338024 moves, 4 pegs, rules cycle, from A to B",
    "338089 moves, 4 pegs, rules cycle, from A to D",
    "382111 farthest, 4 pegs, rules all",
});

/// What "A007664" or "b007664" in the text stands for. Empty if it has no number that we know.
std::string_view sequence_named_in(std::string_view text) {
  for (const std::string_view sequence : sequences) {
    const std::size_t at = text.find(sequence.substr(0, 6));
    if (at != std::string_view::npos && at > 0 && is_one_of(text[at - 1], "aAbB")) {
      return sequence.substr(7);
    }
  }
  return "";
}

/// Leaves only the heading of a comment such as those above.
Titles take_titles(std::string_view& comment) {
  const std::size_t rules = std::min(comment.find(", rules "), comment.size());
  Titles titles;
  titles.read(comment.substr(0, rules));
  titles.read(rules < comment.size() ? "Rules:" + std::string(comment.substr(rules + 7)) : "");
  comment = comment.substr(0, rules);
  return titles;
}

}  // namespace

bool is_bfile(std::string_view name, std::string_view content, const Headings& headings) {
  LineSplitter splitter(' ');
  std::string_view line;
  while (!content.empty() && line.empty()) {
    line = take_line(content);
    // A comment such as "# disks moves" is the header of an ordinary table.
    const auto words = splitter.split(line);
    if (words.size() == 3 && headings.meaning_of(words[1]).field == Field::disks &&
        headings.meaning_of(words[2]).holds_values() && sequence_named_in(name).empty()) {
      return false;
    }
    line = trimmed(line.substr(0, line.find('#')));
  }
  const bool has_two_numbers = line.find_first_not_of("0123456789. \t") == std::string_view::npos &&
                               splitter.split(line).size() == 2;
  return has_two_numbers || (!sequence_named_in(name).empty() && has_extension(name, "txt"));
}

Document read_bfile(std::string_view name, std::string_view content, const Headings& headings) {
  std::string_view comment = trimmed(content);
  comment = take_prefix(comment, "#") ? trimmed(take_line(comment)) : "";
  std::string_view known = sequence_named_in(name);
  known = known.empty() ? sequence_named_in(comment.substr(0, 8)) : known;
  Document document;
  Grid& grid = document.grids.emplace_back();
  const Titles commented = take_titles(comment);
  grid.titles = known.empty() ? commented : take_titles(known);
  if (!commented.rules.empty() && folded(commented.rules) != folded(grid.titles.rules)) {
    throw InputError("nothing was checked: the first comment gives the rules of another sequence");
  }
  std::string_view heading = known.empty() ? comment : known;
  if (headings.target_of("a(n)") || !headings.meaning_of(heading).holds_values()) {
    heading = "a(n)";
  }
  document.add_row(grid, std::array{document.cell("disks", 0, 1), document.cell(heading, 1, 1)}, 2);
  LineSplitter splitter(' ');
  for (std::uint32_t number = 1; !content.empty(); ++number) {
    const std::string_view line = take_line(content);
    const std::size_t mark = std::min(line.find('#'), line.size());
    std::vector<Cell> cells;
    for (const std::string_view cell : splitter.split(line.substr(0, mark))) {
      cells.push_back(document.cell(cell, cells.size(), number));
    }
    document.add_row(grid, cells, cells.size());
    // Any comment may name what the first has not.
    grid.titles.read(grid.titles.rules.empty() ? line.substr(mark) : "", !grid.titles.pegs.any());
  }
  return document;
}

}  // namespace hanoi::validation
