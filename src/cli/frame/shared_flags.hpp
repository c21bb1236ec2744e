// Flags that mean the same in every command that has them, and what reads them.
#pragma once

#include "cli/frame/command.hpp"
#include "hanoi/checks/claims/verify.hpp"
#include "hanoi/io/positions/read_puzzle.hpp"
#include "hanoi/oracle/oracle.hpp"
#include "hanoi/play/replay.hpp"
#include "hanoi/tables/tables.hpp"

namespace hanoi::cli {

inline const Flags position_flags = {
    {"from", "POS|PEG",
     "Start from a position such as 52/31/4: pegs from A, each bottom to top. With --disks, the "
     "letter of the tower's peg"},
    {"disks", "N", "Start from a tower of N disks, by default on peg A"},
    {"pegs", "P", "Number of pegs (default: the position's own, or 3)"},
    {"to", "POS|PEG", "The goal: a position, or the peg for a tower (default: the last)"}};
inline constexpr Flag rules_flag{"rules", "RULES",
                                 "The moves allowed: all (the default), row, star, ring, cycle, or "
                                 "one-way moves such as AB,BA,BC,CA"};
PuzzleText puzzle_text(const Arguments& arguments);
/// Reads the puzzle and shows its warnings.
LabelledPuzzle read_puzzle(const PuzzleText& text, Console& console);

inline const Flags task_flags = {rules_flag,
                                 {"from", "PEG", "The peg on which the tower starts (default: A)"},
                                 {"to", "PEG", "The peg to which it goes (default: the last)"}};
TaskText task_text(const Arguments& arguments);

/// The frame acts on this one by itself.
inline constexpr Flag progress_flag{"progress", "", "Show progress even if stderr is no terminal"};
inline const Flags resource_flags = {
    {"threads", "T", "Threads to use (default: the cores allowed)"},
    {"memory", "SIZE", "Memory budget, such as 512M or 4G (default: most of what is available)"},
    progress_flag};
SearchOptions search_options(const Arguments& arguments);
Oracle oracle_for(const Arguments& arguments, Console& console);

inline constexpr Flag deep_flag{"deep", "",
                                "Search as far as memory allows, and take no stored result"};
Demand demand_for(const Arguments& arguments);

/// How a list of moves is written. list_options() also reads --notation.
inline const Flags list_flags = {
    {"pattern", "TEXT",
     "The wording of a move, such as 'disk {disk} from {from} to {to}'; other text is passed over"},
    {"pick", "first|last|all", "Of several lists, take the first or the last, or join them all"},
    {"peg-names", "NAMES", "What the moves call the pegs, such as left,middle,right"},
    {"first-peg", "0|1", "The number of peg A (default: 0 in JSON triples, else 1)"},
    {"first-disk", "0|1", "The number of the smallest disk (default: 1)"},
    {"map", "KEY=FIELD", "Read your heading or key as one of ours, or as 'ignore'", true}};
ReplayOptions list_options(const Arguments& arguments);

inline const Flags strict_flags = {
    {"strict", "", "Exit 1 if anything could not be checked (default)"},
    {"no-strict", "", "Accept what could not be checked"}};
bool is_strict(const Arguments& arguments);

inline const Flags claims_flags = {
    {"claims", "FILE", "Check your own claims, written as in data/sources/claims.json"},
    {"only", "WORD", "Check only the claims with this word in their id or group"},
    {"deep", "", "Search again where a stored result would be used, as for 28 disks on four pegs"}};
VerifyOptions verify_options(const Arguments& arguments, Console& console);
/// So that `verify` and `report` exit alike.
Exit exit_for(const Verification& verification, bool strict, Console& console);

inline const Flags publishing_flags = {
    {"rename", "COLUMN=HEADING", "Give a column your own heading", true},
    {"license", "ID", "The licence in the notes (default: as before, else CC0-1.0)"}};
std::vector<Rename> read_renames(const Arguments& arguments);

inline constexpr Flag overwrite_flag{"overwrite", "",
                                     "Replace files in the way that this command did not write"};

/// `choices` is a list such as "text|json". Read it with Arguments::choice("format").
constexpr Flag format_flag(std::string_view choices) {
  return {"format", choices, "Output format (default: the first)"};
}

}  // namespace hanoi::cli
