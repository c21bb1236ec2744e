// A command's flags, and the values that were given for them. Whatever is wrong with a value throws
// InputError, with a message that names the flag.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "hanoi/core/count.hpp"

namespace hanoi::cli {

struct Flag {
  /// Without the dashes.
  std::string_view name;
  /// What the help calls its value: "FILE", or choices such as "text|json". Empty for a switch.
  std::string_view value;
  std::string_view help;
  bool repeats = false;
  /// The help lists it under a heading of its own.
  bool for_experts = false;
};

using Flags = std::vector<Flag>;

Flags operator+(Flags first, const Flags& second);

/// "3..5", or "3" for both ends. It may not fall.
std::pair<Count, Count> read_range(std::string_view flag, std::string_view value);
/// An end above `limit` throws LimitError.
std::pair<int, int> read_range(std::string_view flag, std::string_view value, int limit);

class Arguments {
 public:
  /// Every command also takes --help. Messages begin with the name of the `command`.
  Arguments(std::string_view command, Flags flags, const std::vector<std::string>& words);

  bool has(std::string_view flag) const;
  /// These throw if two of the flags are given, and if the flag is given without the other.
  void allow_one_of(std::vector<std::string_view> flags) const;
  void require_with(std::string_view flag, std::string_view other) const;

  std::optional<std::string> text(std::string_view flag) const;
  /// Every value of a flag that repeats.
  std::vector<std::string> texts(std::string_view flag) const;
  /// One of the choices that the flag declares, as in "text|json". The first is the default.
  std::string_view choice(std::string_view flag) const;

  std::optional<Count> count(std::string_view flag) const;
  std::optional<std::uint64_t> unsigned_integer(std::string_view flag, std::uint64_t least = 0,
                                                std::uint64_t most = UINT64_MAX) const;
  std::optional<int> integer(std::string_view flag, int least, int most) const;
  /// Like integer(), but a number above `limit` is no mistake, only too much: it throws LimitError.
  std::optional<int> limited_integer(std::string_view flag, int least, int limit) const;
  /// Bytes, or K, M, G or T in powers of 1,024.
  std::optional<std::uint64_t> size(std::string_view flag) const;

  const std::vector<std::string>& operands() const { return operands_; }

 private:
  Flags flags_;
  std::map<std::string, std::vector<std::string>, std::less<>> values_;
  std::vector<std::string> operands_;
};

/// The flags under their headings, as --help lists them.
std::string flags_help(const Flags& flags);

/// "did you mean 'search'?" if a known word is near the typed one, or else `otherwise`.
std::string suggestion(std::string_view typed, const std::vector<std::string>& known,
                       std::string_view otherwise);

}  // namespace hanoi::cli
