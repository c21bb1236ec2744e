#include "cli/search_output.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <ostream>

#include "hanoi/io/text/strings.hpp"

namespace hanoi::cli {
namespace {

using namespace text;

FieldList search_fields(const SearchResult& result, int disks, bool with_layers) {
  const std::string of_disks =
      result.coverage == Coverage::halfway ? " of " + counted(disks - 1, "disk") : "";
  const auto write_size = [](JsonWriter& json, auto size) { json.value(std::to_string(size)); };
  return {json_only("engine", result.engine),
          {"coverage", result.coverage, ""},
          {"positions", only_if(result.positions > 0, Count(result.positions)), "",
           counted(result.positions, "position") + of_disks},
          json_only("pruned", result.pruned),
          {"profile_disks", only_if(result.profile_disks.has_value(), result.profile_disks), "",
           "with " + counted(result.profile_disks.value_or(0), "small disk")},
          {"farthest", only_if(result.farthest.has_value(), result.farthest), "",
           "the farthest at depth " + with_commas(result.farthest.value_or(0))},
          {"bound_disks", only_if(result.pruned, result.bound_disks), "",
           "pruned by a table of " + counted(result.bound_disks, "disk")},
          json_only("kernel", only_if(!result.kernel.empty(), result.kernel)),
          {"layers",
           only_if(with_layers && !result.layers.empty(), array_of(result.layers, write_size))}};
}

/// The text lists the layers, the farthest positions and the route after these.
FieldList outcome_fields(const LabelledPuzzle& labelled, const SearchOutcome& outcome,
                         const Arguments& arguments, std::optional<int> ranks) {
  const Puzzle& puzzle = labelled.puzzle;
  const auto place = [&](const Position& position) {
    const std::optional<int> peg = position.tower_peg();
    return peg ? peg_name(*peg) : write_position(position, labelled.labels);
  };
  const auto fields_of = [disks = puzzle.disks() - outcome.settled_disks,
                          with_layers = arguments.has("layers")](const SearchResult& result) {
    return search_fields(result, disks, with_layers);
  };
  const auto write_search = [=](JsonWriter& json, const SearchResult& result) {
    finish_object(json.open_object(JsonLayout::one_line), fields_of(result));
  };
  const auto write_place = [&](JsonWriter& json, const Position& position) {
    json.value(write_position(position, labelled.labels));
  };
  const auto write_move = [&](JsonWriter& json, const Move& move) {
    json.array(std::array{labelled.labels[move.disk - 1], move.from, move.to});
  };
  const std::string& note = outcome.routes_note;
  FieldList fields = {
      text_only("puzzle",
                fmt::format("{} on {} pegs, from {} to {}", counted(puzzle.disks(), "disk"),
                            puzzle.pegs(), place(puzzle.start()), place(puzzle.goal()))),
      text_only("rules", puzzle.rules().usual() ? "" : puzzle.rules().name()),
      {"moves", outcome.moves},
      {"routes", outcome.routes, "routes",
       outcome.routes ? with_commas(*outcome.routes)
                      : "not counted" + (note.empty() ? "" : ", since " + note)},
      json_only("routes_note", only_if(!note.empty(), note)),
      {"evidence", outcome.evidence},
      json_only("below_frame_stewart", outcome.below_frame_stewart),
      {"settled_disks", only_if(outcome.settled_disks > 0, outcome.settled_disks), "left out",
       counted(outcome.settled_disks, "large disk") + ", already in place"},
      {"searches", array_of(outcome.searches, write_search)}};
  for (const SearchResult& result : outcome.searches) {
    const std::string lines = labelled_lines(fields_of(result));
    fields.push_back(text_only(result.engine, replaced(trimmed(lines), "\n", {", "})));
  }
  fields.push_back({"ranks", only_if(ranks.has_value(), ranks)});
  if (arguments.has("farthest")) {
    fields.push_back(json_only("farthest_count", outcome.lead().farthest_count.value()));
    fields.push_back(
        {"farthest_positions", array_of(outcome.lead().farthest_positions, write_place)});
  }
  if (arguments.has("route")) {
    fields.push_back({"route", array_of(outcome.route, write_move, JsonLayout::one_line)});
  }
  return fields;
}

/// A column for each search that kept the same kind of layers as the lead.
void write_layers(std::ostream& out, const SearchOutcome& outcome, int disks) {
  std::vector<const SearchResult*> shown;
  std::vector<TextRow> rows = {{"     depth"}};
  for (const SearchResult& result : outcome.searches) {
    if (!result.layers.empty() && result.coverage == outcome.lead().coverage) {
      shown.push_back(&result);
      rows[0].push_back(result.engine);
      rows.resize(std::max(rows.size(), result.layers.size() + 1));
    }
  }
  if (shown.empty()) {
    return;
  }
  for (std::size_t depth = 0; depth + 1 < rows.size(); ++depth) {
    rows[depth + 1] = {with_commas(depth)};
    for (const SearchResult* result : shown) {
      rows[depth + 1].push_back(
          with_commas(depth < result->layers.size() ? result->layers[depth] : 0));
    }
  }
  out << '\n';
  if (outcome.lead().coverage == Coverage::halfway) {
    out << fmt::format(
        "These are the first {} of the puzzle with {}, up to where disk {} can move.\n"
        "For all the layers of {}, give --coverage complete.\n\n",
        counted(rows.size() - 1, "layer"), counted(disks - 1, "disk"), disks,
        counted(disks, "disk"));
  }
  out << aligned(rows, std::string(rows[0].size(), '>'));
}

void write_farthest(std::ostream& out, const SearchOutcome& outcome,
                    const std::vector<int>& labels) {
  const SearchResult& lead = outcome.lead();
  const Count& all = lead.farthest_count.value();
  const std::size_t listed = lead.farthest_positions.size();
  const bool twice = std::ranges::count_if(outcome.searches, [](const SearchResult& result) {
                       return result.farthest_count && !result.other_end;
                     }) > 1;
  out << fmt::format(
      "\n{}{} at depth {}, {}:\n",
      listed < all ? "The first " + with_commas(listed) + " of the " : "The ",
      counted(all, "position"), with_commas(*lead.farthest),
      twice ? "counted by both searches" : "by the " + lead.engine + " search alone");
  for (const Position& position : lead.farthest_positions) {
    out << write_position(position, labels) << '\n';
  }
}

}  // namespace

FieldList puzzle_fields(const LabelledPuzzle& labelled) {
  const Puzzle& puzzle = labelled.puzzle;
  return {json_only("pegs", puzzle.pegs()), json_only("disks", puzzle.disks()),
          json_only("from", write_position(puzzle.start(), labelled.labels)),
          json_only("to", write_position(puzzle.goal(), labelled.labels)),
          json_only("rules", only_if(!puzzle.rules().usual(), puzzle.rules().name()))};
}

void print_outcome(const LabelledPuzzle& labelled, const SearchOutcome& outcome,
                   const Arguments& arguments, Console& console, std::optional<int> ranks) {
  const Puzzle& puzzle = labelled.puzzle;
  const bool as_json = arguments.choice("format") == "json";
  std::ostream& out = console.out();
  write_fields(out, puzzle_fields(labelled) + outcome_fields(labelled, outcome, arguments, ranks),
               as_json);
  if (!as_json && arguments.has("layers")) {
    write_layers(out, outcome, puzzle.disks());
  }
  if (!as_json && arguments.has("farthest")) {
    write_farthest(out, outcome, labelled.labels);
  }
  if (!as_json && !outcome.route.empty()) {
    out << '\n';
    for (const auto& [disk, from, to] : outcome.route) {
      out << fmt::format("Move disk {} from {} to {}\n", labelled.labels[disk - 1], peg_name(from),
                         peg_name(to));
    }
  }
  if (arguments.has("layers") && outcome.lead().pruned) {
    console.warn(arguments.has("checkpoint")
                     ? "the saved search was pruned, so it has no layers; try another --checkpoint"
                     : "a pruned search has no layers; try --engine auto");
  }
  if (outcome.below_frame_stewart) {
    console.note(fmt::format(
        "{} moves is fewer than Frame-Stewart's count, which would be a discovery; get the route "
        "with 'hanoi search --pegs {} --disks {} --route'",
        with_commas(outcome.moves), puzzle.pegs(), puzzle.disks()));
  }
}

}  // namespace hanoi::cli
