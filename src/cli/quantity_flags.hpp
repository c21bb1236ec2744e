// What the commands that state numbers have in common.
#pragma once

#include <string>
#include <vector>

#include "cli/frame/shared_flags.hpp"
#include "hanoi/oracle/oracle.hpp"
#include "hanoi/tables/tables.hpp"

namespace hanoi::cli {

inline constexpr Flag rename_flag{"rename", "COLUMN=HEADING", "Give a column your own heading",
                                  true};
inline constexpr Flag license_flag{"license", "ID",
                                   "The licence in the notes (default: as before, else CC0-1.0)"};
inline constexpr Flag overwrite_flag{"overwrite", "",
                                     "Replace files in the way that this command did not write"};

inline constexpr Flag from_peg_flag{"from", "PEG",
                                    "The peg on which the tower starts (default: A)"};
inline constexpr Flag to_peg_flag{"to", "PEG", "The peg to which it goes (default: the last)"};

/// --rules, --from and --to, as they were given.
inline TaskText task_text(const Arguments& arguments) {
  return {arguments.text(rules_flag.name), arguments.text(from_peg_flag.name),
          arguments.text(to_peg_flag.name)};
}

/// Follows --threads and --memory, and shows progress.
inline Oracle oracle_for(const Arguments& arguments, Console& console) {
  const SearchOptions options = search_options(arguments);
  return Oracle({options.threads, options.memory_budget}, console.monitor());
}

inline std::vector<Rename> read_renames(const Arguments& arguments) {
  std::vector<Rename> renames;
  for (const std::string& text : arguments.texts(rename_flag.name)) {
    renames.push_back(parse_rename(text));
  }
  return renames;
}

}  // namespace hanoi::cli
