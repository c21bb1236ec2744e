// Holds the referee's two programs to the real `hanoi`.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <cstdint>
#include <random>
#include <sstream>
#include <string>
#include <utility>
#include <vector>

#include "support/process.hpp"

namespace hanoi::test {
namespace {

using testing::HasSubstr;
using Words = std::vector<std::string>;

constexpr const char* diamond = "AB,AC,AD,BA,BC,BD,CA,CB,DA,DB";
constexpr const char* tail = "AB,AC,AD,BA,BC,CA,CB,DA";

Words split(const std::string& text, char separator) {
  Words parts;
  std::istringstream stream(text);
  for (std::string part; std::getline(stream, part, separator);) {
    parts.push_back(part);
  }
  return parts;
}

Finished run_referee(const std::string& program, const std::string& arguments) {
  return run({.program = REFEREE_FOLDER "/" + program, .arguments = split(arguments, ' ')});
}

struct Task {
  std::string rules;
  char from;
  char to;
};

/// The cells of each row of a table by `hanoi`. The columns that were asked for come last.
std::vector<Words> table(const Task& task, const std::string& disks, const std::string& columns) {
  const Finished finished = run_hanoi(
      split(fmt::format(
                "table --pegs 4 --rules {} --from {} --to {} --disks {} --columns {} --format csv",
                task.rules, task.from, task.to, disks, columns),
            ' '));
  EXPECT_EQ(finished.status, 0) << finished;
  std::vector<Words> rows;
  for (const std::string& line : split(finished.out.substr(finished.out.find('\n') + 1), '\n')) {
    rows.push_back(split(line, ','));
  }
  return rows;
}

/// What `two_way` must print, by `hanoi`.
std::string expected(const Task& task, int disks) {
  constexpr std::uint64_t prime = 4'294'967'291;
  const Words row = table(task, std::to_string(disks), "moves,routes").at(0);
  std::uint64_t routes = 0;
  for (const char digit : row.back()) {
    routes = (routes * 10 + (digit - '0')) % prime;
  }
  return fmt::format("moves {}\nroutes {} modulo {}\n", row.at(row.size() - 2), routes, prime);
}

/// Runs a program with each of these numbers of small disks, where "" leaves the choice to it.
void expect_agreement(const Task& task, int disks, const Words& small_disks,
                      const std::string& program = "two_way") {
  const std::string right = expected(task, disks);
  for (const std::string& small : small_disks) {
    const std::string arguments =
        fmt::format("{} {} {} {} {}", task.rules, task.from, task.to, disks, small);
    const Finished finished = run_referee(program, arguments);
    EXPECT_EQ(finished.status, 0) << arguments << '\n' << finished;
    EXPECT_EQ(finished.out, right) << arguments;
  }
}

void expect_agreement_on_a_random_size(const Task& task, std::mt19937& random) {
  const auto disks = static_cast<int>(2 + random() % 7);
  expect_agreement(task, disks, {"", std::to_string(random() % disks)});
}

void expect_refusal(const Finished& finished, int status, const std::string& cause) {
  EXPECT_EQ(finished.status, status) << finished;
  EXPECT_EQ(finished.out, "");
  EXPECT_THAT(finished.err, HasSubstr(cause));
}

TEST(TwoWayReferee, AgreesOnEveryPairOfPegs) {
  std::mt19937 random(1);
  for (const char* rules : {"all", "row", "star", "ring", diamond, tail}) {
    for (const char from : {'A', 'B', 'C', 'D'}) {
      for (const char to : {'A', 'B', 'C', 'D'}) {
        if (from != to) {
          expect_agreement_on_a_random_size({rules, from, to}, random);
        }
      }
    }
  }
}

TEST(TwoWayReferee, AgreesOnEveryConnectedGraphAndRefusesTheRest) {
  const Words pairs{"AB,BA", "AC,CA", "AD,DA", "BC,CB", "BD,DB", "CD,DC"};
  std::mt19937 random(2);
  int connected = 0;
  for (unsigned chosen = 1; chosen < 64; ++chosen) {
    std::string rules;
    for (unsigned pair = 0; pair < pairs.size(); ++pair) {
      if ((chosen >> pair & 1) != 0) {
        rules += (rules.empty() ? "" : ",") + pairs[pair];
      }
    }
    if (const Finished one = run_referee("two_way", rules + " A B 1"); one.status != 0) {
      expect_refusal(one, 2, "must connect all four pegs");
      continue;
    }
    ++connected;
    const auto from = random() % 4;
    const auto to = (from + 1 + random() % 3) % 4;
    expect_agreement_on_a_random_size({rules, "ABCD"[from], "ABCD"[to]}, random);
  }
  EXPECT_EQ(connected, 38);  // The connected graphs on four labelled vertices.
}

TEST(TwoWayReferee, AgreesForEveryNumberOfSmallDisks) {
  for (const Task& task : {Task{"row", 'A', 'D'}, Task{"star", 'A', 'B'}, Task{"all", 'A', 'D'}}) {
    Words small_disks;
    for (int disks = 1; disks <= 7; ++disks) {
      small_disks.push_back(std::to_string(disks - 1));
      expect_agreement(task, disks, small_disks);
    }
  }
}

TEST(TwoWayRefereeSlow, AgreesWhereTheRoutesFarOutnumberThePrime) {
  expect_agreement({"row", 'A', 'D'}, 13, {""});
  expect_agreement({"star", 'A', 'B'}, 15, {""});
  expect_agreement({"all", 'A', 'D'}, 16, {""});
}

TEST(TwoWayReferee, IsExactUpToItsLimitAndRefusesPastIt) {
  // The limit is 100 here. Six disks take 88 moves, and seven take 123.
  expect_agreement({"row", 'A', 'D'}, 6, {"0", "2", "5"}, "narrow_two_way");
  expect_refusal(run_referee("narrow_two_way", "row A D 7"), 3, "a cost is too large");
  // These take fewer than 100 moves, but the seven small disks can be farther apart than that.
  expect_refusal(run_referee("narrow_two_way", "row B C 8 7"), 3, "a cost is too large");
}

TEST(TwoWayReferee, NamesWhatIsWrongWithItsArguments) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"", "usage: two_way RULES FROM TO DISKS"},
      {"row A D 5 2 2", "usage"},
      {"cycle A D 5", "RULES must be"},
      {"AB,BA,BC,CB,CD,DC, A D 5", "RULES must be"},
      {"AA,AB,BA,BC,CB,CD,DC A D 5", "RULES must be"},
      {"AB,BA,BC,CB,CE,EC A D 5", "not E"},
      {"AB,BC,CD,DA A D 5", "reverse"},
      {"row A E 5", "not E"},
      {"row AB D 5", "not AB"},
      {"row B B 5", "must differ"},
      {"row A D 0", "DISKS must be from 1 to 31"},
      {"row A D 32", "DISKS must be from 1 to 31"},
      {"row A D 5x", "not 5x"},
      {"row A D 5 5", "SMALL must be from 0 to 4"},
      {"row A D 20 16", "SMALL must be from 0 to 15"}};
  for (const auto& [arguments, cause] : cases) {
    SCOPED_TRACE(arguments);
    expect_refusal(run_referee("two_way", arguments), 2, cause);
  }
}

/// What `cycle` must print, by `hanoi`.
std::string expected_cycle(int disks) {
  Words lines(disks);
  for (const char to : {'B', 'C', 'D'}) {
    const auto rows = table({"cycle", 'A', to}, fmt::format("1..{}", disks), "moves");
    for (int row = 0; row < disks; ++row) {
      lines[row] += ',' + rows.at(row).back();
    }
  }
  std::string text = "disks,A to B,A to C,A to D\n";
  for (int row = 0; row < disks; ++row) {
    text += fmt::format("{}{}\n", row + 1, lines[row]);
  }
  return text;
}

TEST(CycleReferee, AgreesOnAllThreeTasks) {
  const Finished finished = run_referee("cycle", "20");
  EXPECT_EQ(finished.status, 0) << finished;
  EXPECT_EQ(finished.out, expected_cycle(20));
}

TEST(CycleReferee, IsExactUpToItsLimitAndRefusesPastIt) {
  // Costs must stay below a quarter of 100 here, and four disks take at least 28 moves.
  const Finished finished = run_referee("narrow_cycle", "9");
  EXPECT_EQ(finished.status, 3) << finished;
  EXPECT_EQ(finished.out, expected_cycle(3));
  EXPECT_THAT(finished.err, HasSubstr("a cost is too large"));
}

TEST(CycleReferee, NamesWhatIsWrongWithItsArguments) {
  for (const char* arguments : {"", "0", "-1", "73", "5x", "five", "5 5", "99999999999999999999"}) {
    SCOPED_TRACE(arguments);
    expect_refusal(run_referee("cycle", arguments), 2, "DISKS is from 1 to 72");
  }
}

}  // namespace
}  // namespace hanoi::test
