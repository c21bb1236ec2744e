#include "hanoi/io/move_lists/move_writer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdint>
#include <cstring>
#include <string>
#include <utility>
#include <vector>

#include "hanoi/core/position_text.hpp"

namespace hanoi::move_lists {
namespace {

/// A move's text is its disk's part, its first peg's and its second's. In the patterns, {0} is a
/// disk's label or a peg's name, {1} a peg's number from 1, and {2} its number from 0.
struct Layout {
  std::string_view disk;
  std::string_view from;
  std::string_view to;
  std::string_view opening;
  std::string_view closing;
};

/// In the order of `notations`, but for positions.
constexpr std::array<Layout, notations.size() - 1> layouts = {{
    {"{0}", "", " to {0}\n"},
    {"Move disk {0}", " from {0}", " to {0}\n"},
    {"", "{1}", " {1}\n"},
    {",\n  [{0}", ", {2}", ", {2}]", "[", "\n]\n"},
    {"\t{0}", "\t{0}", "\t{0}\n", "Move\tDisk\tFrom\tTo\n"},
}};

/// Text padded to a fixed size, so that copying it takes no loop and no call.
class Part {
 public:
  static constexpr std::size_t room = 24;

  Part(std::string_view pattern, const std::string& name, int number) {
    size_ = fmt::format(fmt::runtime(pattern), name, number + 1, number).copy(text_.data(), room);
  }

  char* put(char* out) const {
    std::memcpy(out, text_.data(), room);
    return out + size_;
  }

 private:
  std::array<char, room> text_{};
  std::size_t size_;
};

void write_positions(Position position, const MoveSource& route, std::span<const int> labels,
                     const std::function<void(std::string_view)>& write) {
  write(write_position(position, labels) + '\n');
  route([&](std::span<const Move> moves) {
    for (const Move& move : moves) {
      position = position.after(move);
      write(write_position(position, labels) + '\n');
    }
  });
}

}  // namespace

void write_list(const Position& start, const MoveSource& route, std::span<const int> labels,
                Notation notation, const std::function<void(std::string_view)>& write) {
  if (notation == Notation::positions) {
    write_positions(start, route, labels, write);
    return;
  }
  const Layout& layout = layouts[static_cast<std::size_t>(notation)];
  std::vector<Part> disk_parts;
  std::vector<Part> from_parts;
  std::vector<Part> to_parts;
  for (const int label : labels) {
    disk_parts.emplace_back(layout.disk, std::to_string(label), 0);
  }
  // Letters end at Z, and a move that mixed them with numbers could not be read back.
  const int pegs = start.pegs();
  for (int peg = 0; peg < pegs; ++peg) {
    const std::string name = pegs <= 26 ? peg_name(peg) : std::to_string(peg + 1);
    from_parts.emplace_back(layout.from, name, peg);
    to_parts.emplace_back(layout.to, name, peg);
  }

  write(layout.opening);
  std::string text;
  std::uint64_t row = 0;
  // JSON has a comma before every move but the first.
  std::size_t unwanted = notation == Notation::json ? 1 : 0;
  route([&](std::span<const Move> moves) {
    text.resize(std::max(text.size(), moves.size() * 4 * Part::room));
    char* out = text.data();
    for (const Move move : moves) {
      if (notation == Notation::table) {
        out = std::to_chars(out, out + Part::room, ++row).ptr;
      }
      out = disk_parts[move.disk - 1].put(out);
      out = from_parts[move.from].put(out);
      out = to_parts[move.to].put(out);
    }
    write({text.data() + std::exchange(unwanted, 0), out});
  });
  write(layout.closing);
}

}  // namespace hanoi::move_lists
