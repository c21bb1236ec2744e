#include "hanoi/engines/forward/checkpoint/checkpoint.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <fnmatch.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <sstream>

#include "hanoi/engines/forward/checkpoint/checkpoint_parts.hpp"
#include "hanoi/engines/forward/forward.hpp"
#include "hanoi/io/files/files.hpp"
#include "hanoi/io/files/sha256.hpp"

namespace hanoi::forward {
namespace {

const std::string manifest_name = "hanoi-checkpoint.txt";
const std::string version_prefix = "hanoi checkpoint, format ";
constexpr std::size_t checksum_digits = 64;
constexpr std::uint64_t largest_manifest = 64 << 20;

/// For a name that we gave to a file, the number of its save; 0 for an unfinished manifest.
std::optional<std::uint64_t> save_of(const std::string& name) {
  const auto matches = [&](const char* pattern) {
    return fnmatch(pattern, name.c_str(), FNM_EXTMATCH) == 0;
  };
  if (matches("hanoi-checkpoint-+([0-9]).+([0-9])?(.hanoi+([0-9]).tmp)")) {
    return std::strtoull(&name[name.rfind('-') + 1], nullptr, 10);
  }
  return matches("hanoi-checkpoint.txt.hanoi+([0-9]).tmp") ? std::optional(0U) : std::nullopt;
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
  return fmt::format("{} disks on {} pegs, from {} to {}, {}, {} routes{}", puzzle.disks(),
                     puzzle.pegs(), pegs_of_disks(puzzle.start()), pegs_of_disks(puzzle.goal()),
                     name_of(*request.coverage), request.wants_routes() ? "with" : "without",
                     puzzle.rules().usual() ? "" : ", rules " + puzzle.rules().name());
}

template <class Read>
void as_resumption(Read read) {
  try {
    read();
  } catch (const InputError& error) {
    throw InputError(
        "cannot resume: " + error.explanation(),
        "nothing was changed, so to start anew give " + setting("checkpoint") + " another folder");
  }
}

/// Keeps a second search out, since each removes the parts of other saves. NFS shows a lock to
/// other machines only if it is on a regular file that is open for writing. The file means nothing
/// while nobody holds its lock, so a killed search keeps no other out.
std::shared_ptr<void> lock_folder(const std::string& folder) {
  const std::string path = folder + "/hanoi-checkpoint.lock";
  make_folder(folder);
  // Better now than at the first save, after the work that it would have kept.
  if (access(folder.c_str(), R_OK | W_OK | X_OK) != 0) {
    fail_on_file("write to", folder);
  }
  // A search that ends between our opening and our locking removes the file, so we open it again.
  for (int attempt = 0; attempt < 3; ++attempt) {
    const int descriptor = open(path.c_str(), O_RDWR | O_CREAT | O_NOFOLLOW | O_CLOEXEC, 0666);
    if (descriptor < 0) {
      fail_on_file("write to", path);
    }
    if (lock_unless_taken(path, descriptor)) {
      const auto unlock = [path, descriptor](void*) {
        unlink(path.c_str());
        close(descriptor);
      };
      return {nullptr, unlock};
    }
    close(descriptor);
  }
  throw InputError("another search is using the checkpoint in " + folder);
}

}  // namespace

// A manifest that is damaged, or is for another search, is refused once the search opens it.
std::optional<Coverage> saved_coverage(const CheckpointOptions& options) {
  std::string text;
  if (const std::string file = options.folder + "/" + manifest_name; file_exists(file)) {
    as_resumption([&] { text = read_file(file, largest_manifest); });
  }
  for (const Coverage coverage : {Coverage::complete, Coverage::halfway}) {
    if (text.find(fmt::format(", {}, with", name_of(coverage))) != std::string::npos) {
      return coverage;
    }
  }
  return std::nullopt;
}

Checkpoint::Checkpoint(const Context& context, const Pruning& pruning)
    : options_(*context.request.checkpoint),
      ranks_(context.ranks),
      pruning_(pruning),
      search_(describe(context.request)),
      lock_(ranks_.own() == 0 ? lock_folder(options_.folder) : nullptr) {
  if (!ranks_.any(ranks_.own() == 0 && holds_a_save())) {
    return;
  }
  // All of it is checked now, since filling the table comes before loading and may take minutes.
  as_resumption([&] {
    read_manifest();
    if (pruning_.table_disks > most_table_disks(Space(context.request))) {
      throw InputError(path(manifest_name) + " is damaged: its table does not suit the search");
    }
    for (std::size_t part = 0; part < checksums_.size(); ++part) {
      if (needs_part(part)) {
        require_checksum(path(part_name(part)), checksums_[part]);
      }
    }
    saved_layers_ = count_saved_layers(path(part_name(0)));
  });
  if (saved_layers_ > 0 && context.monitor.on_resume) {
    context.monitor.on_resume(saved_layers_ - 1);
  }
}

// Only the first save has parts before there is a manifest. Any later part means that it was lost.
bool Checkpoint::holds_a_save() const {
  return file_exists(path(manifest_name)) ||
         std::ranges::any_of(our_files_in(options_.folder),
                             [](const auto& name) { return save_of(name) > 1U; });
}

std::string Checkpoint::part_name(std::size_t part) const {
  return fmt::format("hanoi-checkpoint-{}.{}", generation_, part);
}

void Checkpoint::read_manifest() {
  const std::string file = path(manifest_name);
  const std::string text = read_file(file, largest_manifest);
  std::istringstream lines(text);
  std::string line;
  std::getline(lines, line);
  // Format 1 has no line for the pruning.
  const bool has_pruning = line == version_prefix + "2";
  if (line.starts_with(version_prefix) && line != version_prefix + "1" && !has_pruning) {
    throw InputError(file + " is not in format 1 or 2, the ones that this version of hanoi reads");
  }
  const std::size_t body = text.size() - std::min(text.size(), checksum_digits + 1);
  if (text.substr(body) != sha256(text.substr(0, body)) + "\n") {
    throw InputError(fmt::format("{} is damaged: it does not match its checksum", file));
  }
  std::getline(lines, line);
  if (line != search_) {
    throw InputError(fmt::format("{} is for another search ({})", file, line));
  }
  pruning_ = {};
  if (has_pruning) {
    lines >> line >> pruning_.table_disks >> line >> pruning_.known_length;
  }
  lines >> line >> generation_;
  for (std::string name; lines >> line >> name;) {
    checksums_.push_back(line);
  }
  if (checksums_.size() < 2) {
    throw InputError(fmt::format("{} is damaged: it names too few parts", file));
  }
}

// Ranks own equal ranges of addresses, in order, so most parts hold nothing for this one.
bool Checkpoint::needs_part(std::size_t part) const {
  const std::size_t saved_ranks = checksums_.size() - 1;
  return part == 0 || ((part - 1) * ranks_.count() < (ranks_.own() + 1) * saved_ranks &&
                       ranks_.own() * saved_ranks < part * ranks_.count());
}

void Checkpoint::load(Sweep& sweep) {
  as_resumption([&] {
    for (std::size_t part = 0; part < checksums_.size(); ++part) {
      if (needs_part(part)) {
        read_part(path(part_name(part)), sweep);
      }
    }
  });
  for (Shard& shard : sweep.shards) {
    std::ranges::stable_sort(shard.log.runs, {}, &Log::Run::depth);
  }
  // Once every rank has its share, drop what a kill during a save left, before any saves again.
  ranks_.wait_for_all();
  if (ranks_.own() == 0) {
    remove_all_but(checksums_.size());
  }
  last_save_ = std::chrono::steady_clock::now();
}

void Checkpoint::save_if_due(Sweep& sweep, const std::stop_token& stop) {
  const bool stopped = ranks_.any(stop.stop_requested());
  const bool due =
      stopped || ranks_.any(std::chrono::steady_clock::now() - last_save_ >= options_.interval);
  if (due && sweep.layers.size() > saved_layers_) {
    save(sweep);
    saved_layers_ = sweep.layers.size();
    last_save_ = std::chrono::steady_clock::now();
  }
  if (stopped) {
    throw Stopped();
  }
}

void Checkpoint::save(Sweep& sweep) {
  ++generation_;
  std::string checksums = ranks_.own() == 0 ? write_shared_part(path(part_name(0)), sweep) : "";
  checksums += write_rank_part(path(part_name(ranks_.own() + 1)), sweep);
  ranks_.gather(checksums);
  if (ranks_.own() == 0) {
    std::string text =
        fmt::format("{}2\n{}\nbound_disks {} known_length {}\nsave {}\n", version_prefix, search_,
                    pruning_.table_disks, pruning_.known_length, generation_);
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
