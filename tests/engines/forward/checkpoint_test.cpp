#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <csignal>
#include <filesystem>
#include <map>
#include <thread>

#include "engines/forward/requests.hpp"
#include "engines/forward/thread_ranks.hpp"
#include "support/process.hpp"

namespace hanoi::test {
namespace {

using testing::HasSubstr;

/// Searches on these ranks, and stops after `reports` reports. Gives no value if it stopped.
std::optional<SearchResult> search_a_while(const SearchRequest& request, int reports, int ranks,
                                           const forward::Probe& split) {
  std::optional<SearchResult> result;
  run_ranks(ranks, [&](Exchange& exchange) {
    SearchRequest shared = request;
    shared.exchange = &exchange;
    std::stop_source source;
    // The last rank alone is asked to stop.
    const bool last = exchange.rank() == ranks - 1;
    const auto count_down = [&, left = reports](const Progress&) mutable {
      if (last && --left == 0) {
        source.request_stop();
      }
    };
    try {
      SearchResult own = forward::search(shared, {count_down, source.get_token()}, split);
      if (last) {
        result = std::move(own);
      }
    } catch (const Stopped&) {
      return;
    }
  });
  return result;
}

TEST(CheckpointThreads, ResumesWithAnyThreadsAndRanks) {
  std::mt19937 random(1);
  const auto up_to = [&](std::size_t most) { return 1 + random() % most; };
  for (const int pegs : {3, 4, 5, 7}) {
    for (SearchRequest request : varied_requests(pegs, pegs == 4 ? 3 : 2, random)) {
      const SearchResult expected = forward::search(request, {});
      const Scratch scratch;
      request.checkpoint = {.folder = scratch.path("saved")};
      std::optional<SearchResult> result;
      // The walk back starts anew on each run, so later runs must be allowed longer.
      for (std::size_t run = 1; !result; ++run) {
        const auto reports = static_cast<int>(
            up_to(run * (expected.layers.size() + *expected.moves.to_uint64()) / 6 + 1));
        result = search_a_while(request, reports, static_cast<int>(up_to(3)),
                                forced_split(up_to(2), up_to(5)));
        // A stop while the table is being filled has nothing to save.
        ASSERT_TRUE(expected.pruned || scratch.has("saved/hanoi-checkpoint.txt"));
      }
      expect_same_result(*result, expected);
    }
  }
}

/// Saves a search that was stopped at this depth.
void save_at(const SearchRequest& request, std::uint64_t depth) {
  std::stop_source source;
  const auto stop_there = [&](const Progress& progress) {
    if (progress.stage == "forward search" && progress.depth == depth) {
      source.request_stop();
    }
  };
  EXPECT_THROW(forward::search(request, {stop_there, source.get_token()}), Stopped);
}

TEST(CheckpointThreads, KeepsItsOwnPruningWhateverIsAskedLater) {
  for (const int saved_disks : {0, 9}) {
    SearchRequest request = pruned_request(4, 15, saved_disks);
    const SearchResult expected = forward::search(request, {});
    const Scratch scratch;
    request.checkpoint = {.folder = scratch.path()};
    save_at(request, 40);
    request.bound_disks = 11;
    request.known_length = 1001;
    const auto resumed = search_a_while(request, -1, 3, forced_split(2, 3));
    ASSERT_TRUE(resumed);
    EXPECT_EQ(resumed->bound_disks, saved_disks);
    expect_same_result(*resumed, expected);
  }
}

TEST(CheckpointCoverage, IsReadFromEveryFormat) {
  const auto stored = [](const std::string& folder) {
    return forward::saved_coverage({.folder = source_path("tests/cases/" + folder)});
  };
  EXPECT_EQ(stored("checkpoint-1"), Coverage::complete);
  EXPECT_EQ(stored("release-1/checkpoint-5-pegs"), Coverage::halfway);
  EXPECT_EQ(stored("release-2/checkpoint-pruned"), Coverage::halfway);
  EXPECT_EQ(stored("release-2/checkpoint-star"), Coverage::complete);
  for (const Coverage coverage : {Coverage::complete, Coverage::halfway}) {
    const Scratch scratch;
    const CheckpointOptions options{.folder = scratch.path("saved")};
    EXPECT_EQ(forward::saved_coverage(options), std::nullopt);
    save_at({Puzzle::classic(4, 8),
             {.coverage = coverage, .count_routes = false, .checkpoint = options}},
            5);
    EXPECT_EQ(forward::saved_coverage(options), coverage);
  }
}

TEST(CheckpointThreads, ResumesUnderRestrictedRules) {
  std::mt19937 random(2);
  for (const int pegs : {4, 5}) {
    for (SearchRequest request : two_way_requests(pegs, 2, random)) {
      SCOPED_TRACE(description_of(request.puzzle));
      const SearchResult expected = forward::search(request, {});
      const Scratch scratch;
      request.checkpoint = {.folder = scratch.path()};
      save_at(request, expected.layers.size() / 2);
      const auto resumed = search_a_while(request, -1, 2, forced_split(1, 3));
      ASSERT_TRUE(resumed);
      expect_same_result(*resumed, expected);
    }
  }
}

TEST(CheckpointThreads, ListsTheFarthestPositionsAfterAStopInTheWalkBack) {
  SearchRequest request{Puzzle::classic(4, 9), {.give_farthest = true}};
  const SearchResult expected = forward::search(request, {});
  ASSERT_FALSE(expected.farthest_positions.empty());
  const Scratch scratch;
  request.checkpoint = {.folder = scratch.path()};
  const int reports = static_cast<int>(expected.layers.size()) + 3;
  ASSERT_FALSE(search_a_while(request, reports, 1, forced_split(1, 2)));
  for (const int ranks : {1, 3}) {
    const auto resumed = search_a_while(request, -1, ranks, forced_split(1, 3));
    ASSERT_TRUE(resumed);
    expect_same_result(*resumed, expected);
  }
}

TEST(CheckpointRules, AreNamedAndOthersAreRefused) {
  const Scratch scratch;
  const auto under = [&](const std::string& rules) {
    return run_hanoi({"search", "--pegs", "4", "--disks", "4", "--coverage", "complete", "--rules",
                      rules, "--checkpoint", scratch.path(), "--checkpoint-interval", "0"});
  };
  const Finished first = under("star");
  ASSERT_EQ(first.status, 0) << first;
  const std::string manifest = scratch.read("hanoi-checkpoint.txt");
  EXPECT_THAT(manifest, HasSubstr(", rules star\n"));
  for (const std::string other : {"all", "row", "AB,BA,AC,CA,AD,DA,BC,CB"}) {
    const Finished refused = under(other);
    EXPECT_EQ(refused.status, 2) << refused;
    EXPECT_THAT(refused.err, HasSubstr("is for another search"));
    EXPECT_EQ(scratch.read("hanoi-checkpoint.txt"), manifest);
  }
  const Finished respelt = under("DA,CA,BA,AB,AC,AD");
  EXPECT_THAT(respelt.err, HasSubstr("resumed"));
  EXPECT_EQ(respelt.out, first.out);
}

class SavedSearch : public testing::Test {
 protected:
  // Written in format 1, at depth 30 of 49, by two ranks. Every later version must resume it.
  SavedSearch() { std::filesystem::copy(source_path("tests/cases/checkpoint-1"), folder.path()); }

  Finished resume(const std::string& disks = "10") const {
    return run_hanoi({"search", "--pegs", "4", "--disks", disks, "--coverage", "complete",
                      "--checkpoint", folder.path()});
  }

  std::map<std::string, std::string> files() const {
    std::map<std::string, std::string> contents;
    for (const auto& entry : std::filesystem::directory_iterator(folder.path())) {
      contents[entry.path().filename()] = contents_of(entry.path());
    }
    return contents;
  }

  void expect_refusal(const std::string& cause, const std::string& disks = "10") const {
    const auto before = files();
    const Finished run = resume(disks);
    EXPECT_EQ(run.status, 2) << run;
    EXPECT_EQ(run.out, "");
    EXPECT_THAT(run.err, HasSubstr(cause));
    EXPECT_EQ(files(), before);
  }

  Scratch folder;
};

TEST_F(SavedSearch, InFormatOneGoesOnFromItsDepth) {
  std::vector<std::uint64_t> depths;
  const SearchResult result =
      forward::search({Puzzle::classic(4, 10), {.checkpoint = {{.folder = folder.path()}}}},
                      {[&](const Progress& progress) { depths.push_back(progress.depth); }});
  EXPECT_EQ(depths.front(), 31U);
  expect_same_result(result, forward::search({Puzzle::classic(4, 10)}, {}));
  const Finished run = resume();
  EXPECT_THAT(run.out, HasSubstr("2,178"));
  EXPECT_THAT(run.err, HasSubstr("resumed from the checkpoint, after depth 30"));
}

TEST_F(SavedSearch, IsRefusedForAnotherPuzzle) {
  expect_refusal("is for another search (10 disks on 4 pegs", "9");
}

TEST_F(SavedSearch, IsRefusedInAnotherFormat) {
  folder.write("hanoi-checkpoint.txt", "hanoi checkpoint, format 3\n");
  expect_refusal("is not in format 1");
}

TEST_F(SavedSearch, IsRefusedIfAnyFileIsChangedOrCutShort) {
  for (const auto& [name, whole] : files()) {
    std::string changed = whole;
    changed[changed.size() / 2] ^= 1;
    for (const std::string& damaged : {changed, whole.substr(0, whole.size() - 1), std::string()}) {
      folder.write(name, damaged);
      expect_refusal(name + " is damaged");
    }
    folder.write(name, whole);
  }
}

TEST_F(SavedSearch, IsRefusedIfAPartIsMissing) {
  std::filesystem::remove(folder.path("hanoi-checkpoint-1.2"));
  expect_refusal("hanoi-checkpoint-1.2 cannot be read");
}

TEST_F(SavedSearch, IsRefusedIfItsManifestIsLost) {
  folder.write("hanoi-checkpoint-2.0", "");
  std::filesystem::remove(folder.path("hanoi-checkpoint.txt"));
  expect_refusal("hanoi-checkpoint.txt");
}

TEST_F(SavedSearch, DropsOnlyWhatAKillLeftBehind) {
  folder.write("hanoi-checkpoint-backup.tar", "not ours");
  const auto kept = files();
  for (const std::string ending : {"-2.0", "-2.2.hanoi0.tmp", ".txt.hanoi1.tmp"}) {
    folder.write("hanoi-checkpoint" + ending, "unfinished");
  }
  EXPECT_EQ(resume().status, 0);
  EXPECT_EQ(files(), kept);
}

TEST_F(SavedSearch, IsRefusedWhileAnotherSearchUsesIt) {
  bool tried = false;
  forward::search({Puzzle::classic(4, 10), {.checkpoint = {{.folder = folder.path()}}}},
                  {[&](const Progress&) {
                    if (!std::exchange(tried, true)) {
                      expect_refusal("another search is using");
                    }
                  }});
  EXPECT_TRUE(tried);
}

TEST_F(SavedSearch, IsLockedThroughAFileThatMeansNothingAfterAKill) {
  const Finished run = run_shell(
      "flock hanoi-checkpoint.lock "
      "hanoi search --pegs 4 --disks 10 --coverage complete --checkpoint .",
      folder.path());
  EXPECT_EQ(run.status, 2);
  EXPECT_THAT(run.err, HasSubstr("another search is using"));
  ASSERT_TRUE(folder.has("hanoi-checkpoint.lock"));
  EXPECT_EQ(resume().status, 0);
  EXPECT_FALSE(folder.has("hanoi-checkpoint.lock"));
}

TEST(CheckpointCommand, TakesOnlyTheForwardSearch) {
  const Scratch scratch;
  const Finished run =
      run_hanoi({"search", "--disks", "3", "--engine", "both", "--checkpoint", scratch.path()});
  EXPECT_EQ(run.status, 2);
  EXPECT_THAT(run.err, HasSubstr("--engine auto"));
}

// With no interval the program is nearly always in a save, so most kills land in one.
TEST(CheckpointSlow, SurvivesKillsAtRandomMoments) {
  const Scratch scratch;
  scratch.write("saved/notes.txt", "not ours");
  std::vector<std::string> arguments = {"search",   "--engine", "forward",  "--coverage",
                                        "complete", "--pegs",   "4",        "--disks",
                                        "13",       "--layers", "--format", "json"};
  const Finished expected = run_hanoi(arguments);
  arguments.insert(arguments.end(),
                   {"--checkpoint", scratch.path("saved"), "--checkpoint-interval", "0"});
  std::mt19937 random(2);
  for (int kill = 0; kill < 30; ++kill) {
    Process process({.arguments = arguments});
    std::this_thread::sleep_for(std::chrono::milliseconds(random() % 50));
    const int signal = kill % 4 == 0 ? SIGTERM : SIGKILL;
    process.send(signal);
    const Finished run = process.wait();
    ASSERT_TRUE(run.signal == signal || run.out == expected.out) << run;
  }
  EXPECT_EQ(run_hanoi(arguments).out, expected.out);
  EXPECT_TRUE(scratch.has("saved/notes.txt"));
}

TEST(CheckpointSlow, SigtermSavesAndPrintsNoResult) {
  const Scratch scratch;
  Process process({.arguments = {"search", "--pegs", "4", "--disks", "18", "--coverage", "complete",
                                 "--no-routes", "--progress", "--checkpoint", scratch.path()}});
  ASSERT_TRUE(process.wait_for_stderr("depth"));
  process.send(SIGTERM);
  const Finished run = process.wait();
  EXPECT_EQ(run.signal, SIGTERM);
  EXPECT_EQ(run.out, "");
  EXPECT_TRUE(scratch.has("hanoi-checkpoint.txt"));
}

}  // namespace
}  // namespace hanoi::test
