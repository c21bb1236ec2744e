#include "hanoi/positions/stacks_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "hanoi/core/errors.hpp"
#include "hanoi/core/position_text.hpp"

namespace hanoi {
namespace {

constexpr std::string_view blanks = " \t\r\n";
constexpr std::string_view label_separators = ", \t";

std::string_view trim(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
  return text.substr(0, text.find_last_not_of(blanks) + 1);
}

std::vector<std::string_view> split(std::string_view text, std::string_view separator) {
  std::vector<std::string_view> parts;
  for (auto end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
    parts.push_back(text.substr(0, end));
    text.remove_prefix(end + separator.size());
  }
  parts.push_back(text);
  return parts;
}

std::vector<std::string_view> split_lines(std::string_view text) {
  auto lines = split(text, text.find('\n') == std::string_view::npos ? "\r" : "\n");
  if (lines.back().empty()) {
    lines.pop_back();
  }
  // A stray space at the end of "321" must not turn three disks into one.
  std::transform(lines.begin(), lines.end(), lines.begin(), trim);
  return lines;
}

std::vector<std::string_view> split_json(std::string_view text, std::string_view role) {
  std::vector<std::string_view> lists;
  text = trim(text.substr(1));
  while (text.starts_with('[') && text.find(']') != std::string_view::npos) {
    const auto end = text.find(']');
    lists.push_back(text.substr(1, end - 1));
    text = trim(text.substr(end + 1));
    text = trim(text.substr(text.starts_with(',') ? 1 : 0));
  }
  if (text != "]") {
    throw InputError(fmt::format("{} is not a list of pegs, such as [[3,2,1],[],[]]", role));
  }
  return lists;
}

std::string describe_byte(char byte) {
  return byte > ' ' && byte <= '~'
             ? fmt::format("'{}'", byte)
             : fmt::format("the byte 0x{:02X}", static_cast<unsigned char>(byte));
}

std::vector<int> read_labels(std::string_view text, std::string_view separators, bool by_digit,
                             std::string_view place) {
  std::vector<int> labels;
  while (!text.empty()) {
    if (separators.find(text.front()) != std::string_view::npos) {
      text.remove_prefix(1);
      continue;
    }
    if (text.front() < '0' || text.front() > '9') {
      throw InputError(fmt::format("{} has {} where a disk's number should be, as in 52/31/4",
                                   place, describe_byte(text.front())));
    }
    int label = 0;
    const auto [end, error] =
        std::from_chars(text.data(), text.data() + (by_digit ? 1 : text.size()), label);
    if (error != std::errc() || label > max_disk_label) {
      throw LimitError(fmt::format("{} has a disk numbered above {}", place, max_disk_label));
    }
    labels.push_back(label);
    text.remove_prefix(end - text.data());
  }
  return labels;
}

}  // namespace

WrittenStacks read_stacks(std::string_view text, std::string_view role) {
  if (text.size() > max_position_bytes) {
    throw LimitError(fmt::format("{} is longer than {} MiB", role, max_position_bytes >> 20));
  }
  if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) {
    throw InputError(fmt::format("{} is in UTF-16; save it as UTF-8", role));
  }
  text.remove_prefix(text.starts_with("\xEF\xBB\xBF") ? 3 : 0);

  WrittenStacks stacks;
  const bool json = trim(text).starts_with('[');
  stacks.in_lines = !json && text.find('/') == std::string_view::npos;
  const auto parts = json              ? split_json(trim(text), role)
                     : stacks.in_lines ? split_lines(text)
                                       : split(text, "/");
  if (parts.size() > max_position_pegs) {
    throw LimitError(fmt::format("{} has more than {} pegs", role, max_position_pegs));
  }
  stacks.by_digit = !json && std::none_of(parts.begin(), parts.end(), [](std::string_view part) {
    return part.find_first_of(label_separators) != std::string_view::npos;
  });
  for (const std::string_view part : parts) {
    const auto place =
        fmt::format("peg {} of {}", peg_name(static_cast<int>(stacks.pegs.size())), role);
    stacks.pegs.push_back(
        read_labels(part, json ? ", \t\r\n\"" : ", \t\r\n", stacks.by_digit, place));
  }
  return stacks;
}

}  // namespace hanoi
