#include "hanoi/figures/report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <functional>
#include <utility>

#include "hanoi/core/errors.hpp"
#include "hanoi/figures/claims_markup.hpp"
#include "hanoi/figures/figures.hpp"
#include "hanoi/figures/markup.hpp"
#include "hanoi/figures/player.hpp"
#include "hanoi/formula/formula.hpp"
#include "hanoi/io/files/files.hpp"

namespace hanoi::embedded {
std::string_view figure_css();
std::string_view page_css();
std::string_view page_html();
std::string_view page_js();
std::string_view player_js();
}  // namespace hanoi::embedded

namespace hanoi {
namespace {

using namespace figures;

using Columns = std::vector<std::pair<std::string_view, Series>>;

/// The page's parts by the names of their slots, and the figures' own files by their names.
struct Page {
  Slots slots;
  std::vector<std::pair<std::string, std::string>> files;

  void add_figure(const std::string& name, const std::function<Drawing(Layout)>& draw) {
    const Drawing wide = draw(Layout::wide);
    const Drawing narrow = draw(Layout::narrow);
    files.emplace_back(name + ".svg", wide.file());
    files.emplace_back(name + "-narrow.svg", narrow.file());
    slots[name + ".svg"] = fmt::format(
        "<figure>\n{1}{2}<figcaption>To reuse: <a href=\"{0}.svg\">{0}.svg</a> or "
        "<a href=\"{0}-narrow.svg\">{0}-narrow.svg</a></figcaption>\n</figure>\n",
        name, wide.element(), narrow.element());
  }

  /// Folds numbers away below a figure. The rows and the evidence are those of the last column, and
  /// the rows past `published` are marked as new.
  void add_table(const std::string& figure, std::string_view title, const Columns& columns,
                 std::string_view explanation = "", int published = max_formula_disks) {
    const Series& last = columns.back().second;
    std::string table = R"(<table class="rows"><thead><tr><th class="number">Disks</th>)";
    for (const auto& [heading, series] : columns) {
      table += fmt::format(R"(<th class="number">{}</th>)", heading);
    }
    table += "<th>Evidence</th></tr></thead><tbody>\n";
    for (const auto& [disks, term] : last.terms) {
      table += fmt::format(R"(<tr><th class="number" scope="row">{}{}</th>)",
                           disks > published ? "<mark>new</mark> " : "", disks);
      for (const auto& [heading, series] : columns) {
        const auto cell = series.terms.find(disks);
        table += fmt::format(
            R"(<td class="number">{}</td>)",
            cell == series.terms.end() ? "" : breakable(with_commas(cell->second.value)));
      }
      table +=
          fmt::format("<td>{}</td></tr>\n", evidence_tags(name_of(term.evidence), term.stored));
    }
    slots[figure + ".svg"] +=
        folded(title, explanation, "<small>" + counted(last.terms.size(), "row") + "</small>",
               table + "</tbody></table>");
  }
};

void add_curves(Page& page, Oracle& oracle) {
  std::vector<Series> curves;
  // The curves go some way past the searches, to show where the formulas take over.
  int most_disks = 30;
  for (const int pegs : {3, 4, 5}) {
    curves.push_back(series_of(oracle, Quantity::moves, Task(pegs)));
    most_disks = std::max(most_disks, static_cast<int>(curves.back().terms.size()));
  }
  for (Series& curve : curves) {
    for (int disks = 1; disks <= most_disks; ++disks) {
      const Answer formula = oracle.get(Quantity::frame_stewart, curve.pegs, disks);
      curve.terms.insert({disks, {*formula.value, formula.evidence}});
    }
  }
  page.add_figure("moves", [&](Layout layout) { return draw_moves(curves, layout); });
  for (const Series& curve : curves) {
    page.add_table("moves", fmt::format("Moves on {} pegs", curve.pegs), {{"Moves", curve}});
  }
}

void add_routes(Page& page, Oracle& oracle) {
  std::vector<Series> all;
  for (const int pegs : {4, 5, 6, 7, 8}) {
    all.push_back(series_of(oracle, Quantity::routes, Task(pegs)));
  }
  page.add_figure("routes", [&](Layout layout) { return draw_routes(all.front(), layout); });
  page.add_figure("routes-by-pegs",
                  [&](Layout layout) { return draw_routes_by_pegs(all, layout); });
  for (const Series& routes : all) {
    page.add_table(routes.pegs == 4 ? "routes" : "routes-by-pegs",
                   fmt::format("Routes on {} pegs", routes.pegs),
                   {{"Moves", series_of(oracle, Quantity::moves, Task(routes.pegs))},
                    {"Shortest routes", routes}});
  }
}

void add_frontiers(Page& page, Oracle& oracle) {
  const auto moves = [&](const char* rules, const char* goal) {
    return series_of(oracle, Quantity::moves, read_task({rules, "A", goal}, 4));
  };
  const std::vector<Frontier> all = {
      {"Moves along the row, end to end", "A160002", 23, moves("row", "D")},
      {"Moves in the star, centre to leaf", "A291877", 22, moves("star", "B")},
      {"Moves round the cycle, A to D", "A338089", 21, moves("cycle", "D")}};
  page.add_figure("restricted", [&](Layout layout) { return draw_frontiers(all, layout); });
  // Yi Yang's upper bounds for the row from 21 disks on, as OEIS A160002 lists them.
  Series yang;
  int disks = 20;
  for (const int bound :
       {4377, 5276, 6251, 7392, 8779, 10488, 12469, 14832, 17497, 20228, 23377, 27082}) {
    yang.terms[++disks] = {Count(bound)};
  }
  for (const auto& [task, entry, published, fewest] : all) {
    Columns columns = {{"Fewest moves", fewest}};
    std::string credit =
        fmt::format("Four pegs. OEIS {} has the terms to {} disks.", entry, published);
    if (entry == "A160002") {
      columns.insert(columns.begin(), {"Yang’s bound", yang});
      credit += " It also lists Yi Yang’s upper bounds on the fewest moves.";
    }
    page.add_table("restricted", task, columns, credit, published);
  }
}

void add_searches(Page& page, Oracle& oracle) {
  const auto tower = [&](int pegs, int disks) {
    const Survey survey = pegs == 3
                              ? oracle.route(Puzzle::classic(pegs, disks), {.with_routes = true})
                              : oracle.layers(pegs, disks);
    if (survey.outcome == nullptr) {
      throw LimitError(fmt::format("the report draws a search of {} disks on {} pegs: {}", disks,
                                   pegs, survey.note));
    }
    return Tower{pegs, disks, *survey.outcome};
  };
  // This is the first tower on four pegs with positions beyond the goal.
  const Tower large = tower(4, 15);
  page.add_figure("layers", [&](Layout layout) { return draw_layers(tower(4, 8), large, layout); });
  page.add_table("layers", "Layers on 4 pegs",
                 {{"Farthest depth", series_of(oracle, Quantity::farthest, Task(4))},
                  {"Widest layer", series_of(oracle, Quantity::widest_layer, Task(4))}});
  page.add_figure("positions", [&](Layout layout) { return draw_positions(tower(3, 4), layout); });
  page.add_figure("disks-moved",
                  [&](Layout layout) { return draw_disks_moved(tower(3, 8), layout); });
}

/// Every release's page and figures have these marks near their start.
void require_ours(const ReportRequest& request, const std::string& name) {
  const std::string path = std::filesystem::path(request.folder) / name;
  require_replaceable(path);
  const char* const mark = name.ends_with(".svg")
                               ? R"(<svg xmlns="http://www.w3.org/2000/svg" class="figure )"
                               : "<title>The Tower of Hanoi, checked</title>";
  std::string start(512, ' ');
  std::ifstream(path).read(start.data(), std::ssize(start));
  if (file_exists(path) && start.find(mark) == std::string::npos) {
    refuse_to_replace(path + " is not from an earlier report", request.overwrite);
  }
}

}  // namespace

WrittenReport write_report(const ReportRequest& request, Oracle& oracle) {
  // Whatever the caller may have got wrong comes before the long searches.
  Page page{{{"player", player_markup(request.puzzle, request.labels, oracle)},
             {"styles", fmt::format("{}{}", embedded::page_css(), embedded::figure_css())},
             {"script", fmt::format("{}{}", embedded::page_js(), embedded::player_js())},
             {"sources", sources_markup(request.claims)}}};
  make_folder(request.folder);
  require_ours(request, "index.html");
  WrittenReport written{.verification = verify(oracle, request.claims)};
  page.slots["verdict"] = verdict_markup(written.verification);
  page.slots["claims"] = claims_markup(written.verification);
  for (const auto add : {add_curves, add_routes, add_frontiers, add_searches}) {
    add(page, oracle);
  }
  page.files.insert(page.files.begin(), {"index.html", filled(embedded::page_html(), page.slots)});
  for (auto& [path, bytes] : page.files) {
    require_ours(request, path);
    path = written.paths.emplace_back(std::filesystem::path(request.folder) / path);
  }
  oracle.monitor().throw_if_stopped();
  write_files({page.files.begin(), page.files.end()});
  return written;
}

}  // namespace hanoi
