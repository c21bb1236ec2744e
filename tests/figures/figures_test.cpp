#include "hanoi/figures/figures.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <set>
#include <sstream>

#include "hanoi/figures/markup.hpp"
#include "support/scratch.hpp"

namespace hanoi::figures {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using testing::Pair;
using testing::SizeIs;

const Evidence one = Evidence::search_by("some");
const Evidence both = Evidence::both_searches;

/// Where each path of these classes starts and, if it is a line, where it goes next.
std::vector<std::array<Point, 2>> paths(const Drawing& drawing, const std::string& classes) {
  const std::string opening = "<path class=\"" + classes + "\" d=\"M";
  std::vector<std::array<Point, 2>> found;
  std::istringstream lines(drawing.element());
  for (std::string line; std::getline(lines, line);) {
    if (line.starts_with(opening)) {
      auto& ends = found.emplace_back();
      char comma = 0;
      std::istringstream(line.substr(opening.size())) >> ends[0].x >> comma >> ends[0].y >>
          ends[1].x >> comma >> ends[1].y;
    }
  }
  return found;
}

Tower tower(int pegs, int disks) {
  Oracle oracle;
  return {pegs, disks, *oracle.route(Puzzle::classic(pegs, disks), {.with_routes = true}).outcome};
}

TEST(Series, TakesAStoredResultOnlyWhereItAddsSomething) {
  Series series{4, {{1, {1, both}}, {2, {2, one}}, {3, {2, one}}}};
  add_stored(
      series,
      {{1, {1, one}}, {2, {2, both}}, {3, {2, Evidence::search_by("other")}}, {4, {22, one}}});
  EXPECT_THAT(series.terms, ElementsAre(Pair(1, Term{1, both}), Pair(2, Term{2, both, true}),
                                        Pair(3, Term{2, one}), Pair(4, Term{22, one, true})));
  EXPECT_THROW(add_stored(series, {{3, {3, both}}}), InternalError);
}

TEST(Series, RestsOnStoredResultsWhereMemoryForbidsTheSearch) {
  Oracle oracle({.memory_budget = 1});
  const Series series = series_of(oracle, Quantity::routes, Task(4));
  EXPECT_THAT(series.terms, SizeIs(stored_results(Quantity::routes, Task(4)).size()));
  EXPECT_EQ(series.terms.at(8), (Term{11698, both, true}));
}

TEST(Figures, MarkThePublishedTermsApartFromTheNewOnes) {
  const Series moves{4, {{1, {3, both}}, {2, {10, both}}, {3, {19, one, true}}}};
  const std::vector<Frontier> all = {
      {"Row", "A1", 1, moves}, {"Star", "A2", 2, moves}, {"Cycle", "A3", 9, moves}};
  for (const Layout layout : {Layout::wide, Layout::narrow}) {
    const Drawing drawing = draw_frontiers(all, layout);
    EXPECT_THAT(paths(drawing, "solid orange"), SizeIs(2 + 1 + 0));
    // Two more are the samples in the key.
    EXPECT_THAT(paths(drawing, "solid ink"), SizeIs(1 + 2 + 3 + 2));
    EXPECT_THAT(drawing.element(), AllOf(HasSubstr("A2 ends at 2"), HasSubstr(">3 disks: 19<")));
  }
}

TEST(Figures, TellEachKindOfEvidenceApart) {
  const Series series{5, {{1, {1, both}}, {2, {3, one, true}}, {3, {5, Evidence::upper_bound}}}};
  const Drawing drawing = draw_moves({&series, 1}, Layout::wide);
  EXPECT_THAT(paths(drawing, "solid orange"), SizeIs(2));
  EXPECT_THAT(paths(drawing, "hollow orange"), SizeIs(1));
  EXPECT_THAT(drawing.element(),
              AllOf(HasSubstr("Moves: 3 (some-search, stored result)"),
                    HasSubstr("upper bound only"), Not(HasSubstr("Proved formula"))));
}

TEST(Figures, PutEqualFactorsAtEqualDistances) {
  const Series series{3, {{1, {1}}, {2, {30}}, {3, {900}}}};
  const auto marks = paths(draw_moves({&series, 1}, Layout::wide), "hollow green");
  ASSERT_THAT(marks, SizeIs(3));
  EXPECT_GT(marks[0][0].y - marks[1][0].y, 50);
  EXPECT_NEAR(marks[0][0].y - marks[1][0].y, marks[1][0].y - marks[2][0].y, 0.2);
}

TEST(Figures, MarkTheDipsOfHoweverManyRowsThereAre) {
  Series series{4};
  add_stored(series, stored_results(Quantity::routes, Task(4)));
  series.terms.erase(series.terms.upper_bound(10), series.terms.end());
  // Nine disks have fewer routes than eight, but the dip is at ten.
  EXPECT_THAT(dips_in(series), ElementsAre(6, 10));
  for (; !series.terms.empty(); series.terms.erase(std::prev(series.terms.end()))) {
    const Drawing drawing = draw_routes(series, Layout::narrow);
    EXPECT_THAT(paths(drawing, "guide orange"), SizeIs(2 * dips_in(series).size()));
    EXPECT_THAT(drawing.element(), Not(HasSubstr("nan")));
  }
}

TEST(Figures, LabelTheRoutesThatAReaderLooksFor) {
  const Series series{4,
                      {{7, {2468}},
                       {8, {11698}},
                       {9, {11426}},
                       {10, {2178}},
                       {24, {*Count::parse("1074164567635485531707638055694959956758354")}}}};
  const Drawing drawing = draw_routes(series, Layout::narrow);
  const std::string svg = drawing.element();
  // The guide in the enlarged panel ends at the point for 10 disks.
  const Point dip = paths(drawing, "guide orange").back()[1];
  EXPECT_THAT(svg,
              HasSubstr(fmt::format(R"(middle" x="{:.1f}" y="{:.1f}">2,178<)", dip.x, dip.y + 20)));
  for (const char* text :
       {">11,698<", R"(>1.1 × 10<tspan class="raised" dy="-5">42<)", ">4 pegs<", ">A dip",
        ">1,074,164,567,635,485,531,707,638,055,694,959,<", ">956,758,354<"}) {
    EXPECT_THAT(svg, HasSubstr(text));
  }
  EXPECT_THAT(
      draw_routes_by_pegs({&series, 1}, Layout::narrow).element(),
      AllOf(HasSubstr(">1.1 × 10<"), HasSubstr(">4 pegs<"), HasSubstr(">The other panels<")));
}

TEST(Figures, GiveEachNumberOfPegsAPanelOfItsOwn) {
  std::vector<Series> all;
  for (int pegs = 4; pegs <= 8; ++pegs) {
    all.push_back({pegs, {{1, {1, both}}, {2, {Count(pegs - 2), both}}}});
  }
  for (const Layout layout : {Layout::wide, Layout::narrow}) {
    const Drawing drawing = draw_routes_by_pegs(all, layout);
    EXPECT_THAT(drawing.element(), HasSubstr("Shortest routes on 4 to 8 pegs"));
    std::set<std::pair<double, double>> starts;
    for (const std::string colour : {"blue", "orange", "purple", "pink", "olive"}) {
      // The second is its sample in the key.
      const auto curves = paths(drawing, "curve " + colour);
      ASSERT_THAT(curves, SizeIs(2));
      starts.emplace(curves[0][0].x, curves[0][0].y);
    }
    EXPECT_THAT(starts, SizeIs(5));
  }
}

TEST(Figures, DrawEveryPositionAndMoveOnce) {
  const Drawing drawing = draw_positions(tower(3, 4), Layout::wide);
  // Each list ends with its sample in the key.
  auto dots = paths(drawing, "solid blue");
  dots.pop_back();
  std::set<std::pair<double, double>> places;
  for (const auto& dot : dots) {
    places.emplace(dot[0].x, dot[0].y);
  }
  EXPECT_THAT(places, SizeIs(81));
  const auto edges = paths(drawing, "edge");
  EXPECT_THAT(edges, SizeIs(120));
  for (const auto& edge : edges) {
    EXPECT_NEAR(std::hypot(edge[1].x - edge[0].x, edge[1].y - edge[0].y), 32, 0.5);
  }
  EXPECT_THAT(paths(drawing, "route orange"), SizeIs(15));
}

TEST(Figures, GiveEachMoveTheHeightOfItsDisk) {
  const auto stems = paths(draw_disks_moved(tower(3, 8), Layout::wide), "stem blue");
  ASSERT_THAT(stems, SizeIs(255));
  const double unit = stems[0][0].y - stems[0][1].y;
  for (unsigned move = 1; move <= 255; ++move) {
    EXPECT_NEAR((stems[move - 1][0].y - stems[move - 1][1].y) / unit, std::countr_zero(move) + 1,
                0.05);
  }
}

TEST(Figures, KeepTheOneInTheDocsInStep) {
  EXPECT_EQ(test::contents_of(test::source_path("docs/figures/positions.svg")),
            draw_positions(tower(3, 4), Layout::wide).file())
      << "docs/maintaining.md says how to renew it";
}

TEST(Markup, FillsSlotsOnce) {
  EXPECT_EQ(filled("{{a}}-{{b}}", {{"a", "{{b}}"}, {"b", "2"}}), "{{b}}-2");
  EXPECT_THROW(filled("{{c}}", {}), InternalError);
}

}  // namespace
}  // namespace hanoi::figures
