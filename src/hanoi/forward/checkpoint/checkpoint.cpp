#include "hanoi/forward/checkpoint/checkpoint.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <fnmatch.h>
#include <sys/file.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <filesystem>
#include <optional>
#include <sstream>

#include "hanoi/core/errors.hpp"
#include "hanoi/files/files.hpp"
#include "hanoi/files/sha256.hpp"
#include "hanoi/forward/checkpoint/checkpoint_parts.hpp"

namespace hanoi::forward {
namespace {

const std::string manifest_name = "hanoi-checkpoint.txt";
const std::string version_prefix = "hanoi checkpoint, format ";
const std::string version = "1";
constexpr std::size_t checksum_digits = 64;
constexpr std::uint64_t largest_manifest = 64 << 20;

/// For a name that we gave to a file, the number of its save; 0 for an unfinished manifest.
std::optional<std::uint64_t> save_of(const std::string& name) {
  const auto matches = [&](const char* pattern) {
    return fnmatch(pattern, name.c_str(), FNM_EXTMATCH) == 0;
  };
  if (matches("hanoi-checkpoint-+([0-9]).+([0-9])?(.+([0-9]).tmp)")) {
    return std::strtoull(&name[name.rfind('-') + 1], nullptr, 10);
  }
  return matches("hanoi-checkpoint.txt.+([0-9]).tmp") ? std::optional(0U) : std::nullopt;
}

std::vector<std::string> our_files_in(const std::string& folder) {
  std::vector<std::string> names;
  std::error_code ignored;
  for (const auto& entry : std::filesystem::directory_iterator(folder, ignored)) {
    if (save_of(entry.path().filename())) {
      names.push_back(entry.path().filename());
    }
  }
  return names;
}

/// The peg of each disk, from the largest.
std::string pegs_of_disks(const Position& position) {
  std::string letters;
  for (int disk = position.disks(); disk >= 1; --disk) {
    letters += static_cast<char>('A' + position.peg_of(disk));
  }
  return letters;
}

/// All that the saved state depends on.
std::string describe(const SearchRequest& request) {
  const Puzzle& puzzle = request.puzzle;
  return fmt::format("{} disks on {} pegs, from {} to {}, {}, {} routes", puzzle.disks(),
                     puzzle.pegs(), pegs_of_disks(puzzle.start()), pegs_of_disks(puzzle.goal()),
                     name_of(request.coverage),
                     request.count_routes || request.give_route ? "with" : "without");
}

}  // namespace

Checkpoint::FolderLock::FolderLock(const std::string& folder, bool wanted) {
  if (!wanted) {
    return;
  }
  make_folder(folder);
  // Better now than at the first save, after the work that it would have kept.
  if (access(folder.c_str(), R_OK | W_OK | X_OK) != 0) {
    throw InputError(fmt::format("cannot write to {}: {}", folder, std::strerror(errno)));
  }
  descriptor_ = open(folder.c_str(), O_RDONLY | O_CLOEXEC);
  // Some network file systems have no locks, and fail in other ways. The search goes on there.
  if (flock(descriptor_, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    close(descriptor_);
    throw InputError(fmt::format("another search is using the checkpoint in {}", folder));
  }
}

Checkpoint::FolderLock::~FolderLock() {
  if (descriptor_ >= 0) {
    close(descriptor_);
  }
}

Checkpoint::Checkpoint(const SearchRequest& request, const Ranks& ranks, Sweep& sweep)
    : options_(*request.checkpoint),
      ranks_(ranks),
      sweep_(sweep),
      geometry_{request.puzzle.pegs()},
      search_(describe(request)),
      lock_(options_.folder, ranks.own() == 0) {
  std::array<std::uint64_t, 1> begun = {ranks.own() == 0 && holds_a_save() ? 1U : 0U};
  ranks.sum(begun);
  std::size_t parts = 0;
  try {
    parts = begun[0] > 0 ? load() : 0;
  } catch (const InputError& cause) {
    throw InputError(fmt::format(
        "cannot resume: {}; nothing was changed, so to start anew give --checkpoint another folder",
        cause.what()));
  }
  // Once every rank has its share, drop what a kill during a save left, before any saves again.
  ranks.wait_for_all();
  if (ranks.own() == 0) {
    remove_all_but(parts);
  }
  saved_layers_ = sweep.state().layers.size();
  last_save_ = std::chrono::steady_clock::now();
}

// Only the first save has parts before there is a manifest. Any later part means that it was lost.
bool Checkpoint::holds_a_save() const {
  const std::vector<std::string> names = our_files_in(options_.folder);
  return file_exists(path(manifest_name)) ||
         std::any_of(names.begin(), names.end(),
                     [](const auto& name) { return save_of(name) > 1U; });
}

std::string Checkpoint::part_name(std::size_t part) const {
  return fmt::format("hanoi-checkpoint-{}.{}", generation_, part);
}

std::vector<std::string> Checkpoint::read_manifest() {
  const std::string file = path(manifest_name);
  const std::string text = read_file(file, largest_manifest);
  std::istringstream lines(text);
  std::string line;
  std::getline(lines, line);
  if (line.starts_with(version_prefix) && line != version_prefix + version) {
    throw InputError(fmt::format("{} is not in format {}, the one that this version of hanoi reads",
                                 file, version));
  }
  const std::size_t body = text.size() - std::min(text.size(), checksum_digits + 1);
  if (text.substr(body) != sha256(text.substr(0, body)) + "\n") {
    throw InputError(fmt::format("{} is damaged: it does not match its checksum", file));
  }
  std::getline(lines, line);
  if (line != search_) {
    throw InputError(fmt::format("{} is for another search ({})", file, line));
  }
  std::vector<std::string> checksums;
  lines >> line >> generation_;
  for (std::string name; lines >> line >> name;) {
    checksums.push_back(line);
  }
  if (checksums.size() < 2) {
    throw InputError(fmt::format("{} is damaged: it names too few parts", file));
  }
  return checksums;
}

std::size_t Checkpoint::load() {
  const std::vector<std::string> checksums = read_manifest();
  const std::size_t saved_ranks = checksums.size() - 1;
  for (std::size_t part = 0; part < checksums.size(); ++part) {
    // Ranks own equal ranges of addresses, in order, so most parts hold nothing for this one.
    const bool overlaps = (part - 1) * ranks_.count() < (ranks_.own() + 1) * saved_ranks &&
                          ranks_.own() * saved_ranks < part * ranks_.count();
    if (part == 0 || overlaps) {
      read_part(path(part_name(part)), checksums[part], sweep_.state(), geometry_, sweep_.cache());
    }
  }
  for (Shard& shard : sweep_.state().shards) {
    std::stable_sort(shard.log.runs.begin(), shard.log.runs.end(),
                     [](const Log::Run& a, const Log::Run& b) { return a.depth < b.depth; });
  }
  return checksums.size();
}

void Checkpoint::save_if_due(const std::stop_token& stop) {
  const bool late = std::chrono::steady_clock::now() - last_save_ >= options_.interval;
  std::array<std::uint64_t, 2> votes = {stop.stop_requested() ? 1U : 0U, late ? 1U : 0U};
  ranks_.sum(votes);
  const std::size_t layers = sweep_.state().layers.size();
  if (votes[0] + votes[1] > 0 && layers > saved_layers_) {
    save();
    saved_layers_ = layers;
    last_save_ = std::chrono::steady_clock::now();
  }
  if (votes[0] > 0) {
    throw Stopped();
  }
}

void Checkpoint::save() {
  ++generation_;
  SweepState& state = sweep_.state();
  std::string checksums = ranks_.own() == 0 ? write_shared_part(path(part_name(0)), state) : "";
  checksums += write_rank_part(path(part_name(ranks_.own() + 1)), state, geometry_);
  ranks_.gather(checksums);
  if (ranks_.own() == 0) {
    std::string text =
        fmt::format("{}{}\n{}\nsave {}\n", version_prefix, version, search_, generation_);
    for (std::size_t part = 0; part <= ranks_.count(); ++part) {
      text += fmt::format("{}  {}\n", checksums.substr(part * checksum_digits, checksum_digits),
                          part_name(part));
    }
    write_file(path(manifest_name), text + sha256(text) + "\n");
    remove_all_but(ranks_.count() + 1);
  }
  // No rank may end, and so make the launcher kill the rest, before the manifest is written.
  ranks_.wait_for_all();
}

void Checkpoint::remove_all_but(std::size_t parts) const {
  std::vector<std::string> names = our_files_in(options_.folder);
  for (std::size_t part = 0; part < parts; ++part) {
    std::erase(names, part_name(part));
  }
  for (const std::string& name : names) {
    // What cannot be removed only takes up room.
    unlink(path(name).c_str());
  }
}

}  // namespace hanoi::forward
