#include "hanoi/figures/page.hpp"

#include <fmt/format.h>

#include "hanoi/figures/claims_markup.hpp"
#include "hanoi/figures/markup.hpp"
#include "hanoi/figures/verdict_markup.hpp"

namespace hanoi::embedded {
std::string_view figure_css();
std::string_view page_css();
std::string_view page_html();
std::string_view page_js();
std::string_view player_js();
}  // namespace hanoi::embedded

namespace hanoi::figures {
namespace {

struct Figure {
  /// Of its slot in the page and of its files.
  std::string name;
  Drawing drawing;
};

std::vector<Figure> draw_all(const Results& results, Layout layout) {
  return {{"moves", draw_moves(results.moves, layout)},
          {"routes", draw_routes(results.routes.front(), layout)},
          {"routes-by-pegs", draw_routes_by_pegs(results.routes, layout)},
          {"layers", draw_layers(results.small_layers, results.large_layers, layout)},
          {"positions", draw_positions(results.positions, layout)},
          {"disks-moved", draw_disks_moved(results.disks_moved, layout)}};
}

/// A figure's numbers in full, folded away.
std::string table_of(const Series& series, std::string_view title,
                     const std::vector<std::string_view>& headings) {
  std::string markup = fmt::format(
      "<details>\n<summary><span class=\"name\">{} on {} pegs</span><small>{}</small></summary>\n"
      R"(<table class="rows"><thead><tr><th class="number">Disks</th>)",
      title, series.pegs, counted(series.rows.size(), "row"));
  for (const std::string_view heading : headings) {
    markup += fmt::format(R"(<th class="number">{}</th>)", heading);
  }
  markup += "<th>Evidence</th></tr></thead><tbody>\n";
  for (const SeriesRow& row : series.rows) {
    markup += fmt::format(R"(<tr><th class="number" scope="row">{}</th>)", row.disks);
    for (const Count& value : row.values) {
      markup += fmt::format(R"(<td class="number">{}</td>)", breakable(with_commas(value)));
    }
    markup += fmt::format("<td>{}</td></tr>\n", evidence_tags(row.evidence, row.stored));
  }
  return markup + "</tbody></table>\n</details>\n";
}

Slots slots_for(const Results& results) {
  Slots slots = {{"figure-styles", std::string(embedded::figure_css())},
                 {"page-styles", std::string(embedded::page_css())},
                 {"script", fmt::format("{}{}", embedded::page_js(), embedded::player_js())},
                 {"sources", sources_markup(results.claims)},
                 {"verdict", verdict_markup(results.verification, results.stronger)},
                 {"claims", claims_markup(results.verification, results.stronger)},
                 {"layers-table",
                  table_of(results.layer_extremes, "Layers", {"Farthest depth", "Widest layer"})},
                 {"player", player_markup(results.player)}};
  for (const Series& series : results.moves) {
    slots["moves-tables"] += table_of(series, "Moves", {"Moves"});
  }
  for (const Series& series : results.routes) {
    slots[series.pegs == 4 ? "routes-table" : "routes-by-pegs-tables"] +=
        table_of(series, "Routes", {"Moves", "Shortest routes"});
  }
  return slots;
}

}  // namespace

std::vector<ReportFile> render(const Results& results) {
  std::vector<ReportFile> files = {{.name = "index.html"}};
  Slots slots = slots_for(results);
  const std::vector<Figure> wide = draw_all(results, Layout::wide);
  const std::vector<Figure> narrow = draw_all(results, Layout::narrow);
  for (std::size_t i = 0; i < wide.size(); ++i) {
    const std::string& name = wide[i].name;
    files.push_back({name + ".svg", wide[i].drawing.file()});
    files.push_back({name + "-narrow.svg", narrow[i].drawing.file()});
    slots[name + ".svg"] = fmt::format(
        "<figure>\n{1}{2}<figcaption>To reuse: <a href=\"{0}.svg\">{0}.svg</a> or "
        "<a href=\"{0}-narrow.svg\">{0}-narrow.svg</a></figcaption>\n</figure>",
        name, wide[i].drawing.element(), narrow[i].drawing.element());
  }
  files.front().bytes = filled(embedded::page_html(), slots);
  return files;
}

}  // namespace hanoi::figures
