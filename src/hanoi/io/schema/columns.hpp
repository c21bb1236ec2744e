// The names in the files that `export` and `table` write and `validate` reads back.
//
// In JSON, pegs, disks, move and disk are numbers, every other number is a string of digits, and
// an empty cell is null. A table in JSON is an array of objects, one for each row.
#pragma once

#include <string_view>

namespace hanoi::column {

inline constexpr std::string_view pegs = "pegs";
inline constexpr std::string_view disks = "disks";
/// Under restricted rules: Rules::name(), and the letters of the start's peg and the goal's.
inline constexpr std::string_view rules = "rules";
inline constexpr std::string_view from_peg = "from_peg";
inline constexpr std::string_view to_peg = "to_peg";
inline constexpr std::string_view moves = "moves";
inline constexpr std::string_view routes = "routes";
inline constexpr std::string_view frame_stewart = "frame_stewart";
/// One number, "4", or the first and last of a run of them, "4..5".
inline constexpr std::string_view best_splits = "best_splits";
inline constexpr std::string_view farthest = "farthest";
inline constexpr std::string_view farthest_count = "farthest_count";
inline constexpr std::string_view widest_layer = "widest_layer";
/// The name of the weakest Evidence among the row's numbers; empty if it has none.
inline constexpr std::string_view evidence = "evidence";

// minimum-moves.csv, after disks.
inline constexpr std::string_view three_pegs = "three_pegs";
inline constexpr std::string_view four_pegs_search = "four_pegs_search";
inline constexpr std::string_view four_pegs_frame_stewart = "four_pegs_frame_stewart";
inline constexpr std::string_view four_pegs_shortest_routes = "four_pegs_shortest_routes";
inline constexpr std::string_view checked_exhaustively = "checked_exhaustively";

// 64-disks.json is one object: pegs, disks, moves and these, each rounded down.
inline constexpr std::string_view seconds = "seconds";
inline constexpr std::string_view years = "years";
inline constexpr std::string_view centuries = "centuries";

// 3-disk-moves.json is an array of objects with these. Pegs are letters.
inline constexpr std::string_view move = "move";
inline constexpr std::string_view disk = "disk";
inline constexpr std::string_view from = "from";
inline constexpr std::string_view to = "to";

}  // namespace hanoi::column

namespace hanoi {

/// A b-file's first line is its column and Task::name(), such as "# routes, 4 pegs". After any more
/// comments, each line is the disks, a space and the value. It has no line for an empty cell.
inline constexpr std::string_view bfile_comment = "# {}, {}";

/// The notes of NAME.csv or NAME.json are NAME.notes.json: one object.
inline constexpr std::string_view notes_suffix = ".notes.json";
/// The notes' key for the data file's name, without its folder.
inline constexpr std::string_view notes_file_key = "file";
/// The notes' key for the data file's SHA-256, in lower-case hexadecimal.
inline constexpr std::string_view notes_checksum_key = "sha256";
/// The notes' key, present after --rename, for an object of {"HEADING": "our column"}.
inline constexpr std::string_view notes_headings_key = "headings";

inline constexpr std::string_view data_package_name = "datapackage.json";

}  // namespace hanoi
