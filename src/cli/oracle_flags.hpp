// What the commands that state numbers have in common.
#pragma once

#include "cli/frame/command.hpp"
#include "cli/frame/shared_flags.hpp"
#include "hanoi/checks/claims/verify.hpp"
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

inline constexpr Flag deep_flag{"deep", "",
                                "Search as far as memory allows, and take no stored result"};
inline constexpr Flag only_flag{"only", "WORD",
                                "Check only the claims with this word in their id or group"};
inline constexpr Flag claims_flag{"claims", "FILE",
                                  "Check your own claims, written as in data/sources/claims.json"};
inline constexpr Flag deep_claims_flag{
    "deep", "", "Search again where a stored result would be used, as for 28 disks on four pegs"};

/// --rules, --from and --to, as they were given.
TaskText task_text(const Arguments& arguments);

/// Follows --threads and --memory, and shows progress.
Oracle oracle_for(const Arguments& arguments, Console& console);

/// Follows --deep.
Demand demand_for(const Arguments& arguments);

std::vector<Rename> read_renames(const Arguments& arguments);

/// Follows --claims, --deep and --only.
VerifyOptions verify_options(const Arguments& arguments, Console& console);

/// So that `verify` and `report` exit alike.
Exit exit_for(const Verification& verification, bool strict, Console& console);

}  // namespace hanoi::cli
