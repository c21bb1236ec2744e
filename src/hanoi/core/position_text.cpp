#include "hanoi/core/position_text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <charconv>

namespace hanoi {
namespace {

constexpr int letters = 26;

std::string write_pegs(const Position& position, std::span<const int> labels, char between_labels,
                       std::string_view between_pegs) {
  const auto label_of = [&](int disk) { return labels.empty() ? disk : labels[disk - 1]; };
  const bool whole_labels = position.disks() > 0 && label_of(position.disks()) > 9;
  std::vector<std::string> pegs(position.pegs());
  bool separated = false;
  for (int disk = position.disks(); disk >= 1; --disk) {
    std::string& peg = pegs[position.peg_of(disk)];
    if (whole_labels && !peg.empty()) {
      peg += between_labels;
      separated = true;
    }
    peg += std::to_string(label_of(disk));
  }
  // With each disk alone on its peg, nothing else would say that "10" is one disk.
  if (whole_labels && !separated) {
    pegs[position.peg_of(position.disks())] += ',';
  }
  return fmt::format("{}", fmt::join(pegs, between_pegs));
}

}  // namespace

std::string write_position(const Position& position, std::span<const int> labels) {
  return write_pegs(position, labels, ',', "/");
}

std::string write_position_lines(const Position& position, std::span<const int> labels) {
  return write_pegs(position, labels, ' ', "\n") + '\n';
}

std::string peg_name(int peg) {
  return peg >= 0 && peg < letters ? std::string(1, static_cast<char>('A' + peg))
                                   : std::to_string(peg + 1);
}

std::optional<int> read_peg(std::string_view name) {
  if (name.size() == 1) {
    for (const char first : {'A', 'a'}) {
      if (name[0] >= first && name[0] < first + letters) {
        return name[0] - first;
      }
    }
  }
  int number = 0;
  const char* const end = name.data() + name.size();
  if (std::from_chars(name.data(), end, number).ptr != end || number < 1) {
    return std::nullopt;
  }
  return number - 1;
}

}  // namespace hanoi
