// Saves a search between layers, and resumes it.
//
// A save writes new parts under new names, then replaces the manifest that names them, and only
// then removes the old parts. So whenever the program is killed, the manifest names a whole
// checkpoint.
#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <stop_token>
#include <string>
#include <vector>

#include "hanoi/engines/forward/bound/page_bound.hpp"
#include "hanoi/engines/forward/sweep/sweep.hpp"

namespace hanoi::forward {

/// Every rank makes each call together.
class Checkpoint {
 public:
  /// Checks the folder's checkpoint, if there is one, and tells the monitor of it. Throws
  /// InputError, and changes nothing, if it is damaged or belongs to another search.
  Checkpoint(const Context& context, const Pruning& pruning);

  /// How the saved search was pruned, which cannot change on the way. With no save, what was asked.
  const Pruning& pruning() const { return pruning_; }

  /// Puts what was saved, if anything, into a new sweep.
  void load(Sweep& sweep);

  /// Saves if the interval has passed or any rank was asked to stop; after a stop, throws Stopped.
  void save_if_due(Sweep& sweep, const std::stop_token& stop);

 private:
  bool holds_a_save() const;
  void read_manifest();
  /// Whether a saved part has anything for this rank.
  bool needs_part(std::size_t part) const;
  void save(Sweep& sweep);
  /// Keeps the manifest and these parts of the present save, and every file that is not ours.
  void remove_all_but(std::size_t parts) const;
  std::string path(const std::string& name) const { return options_.folder + "/" + name; }
  /// Part 0 is the shared one, and part r + 1 is that of rank r.
  std::string part_name(std::size_t part) const;

  const CheckpointOptions& options_;
  const Ranks& ranks_;
  Pruning pruning_;
  std::string search_;
  std::shared_ptr<void> lock_;
  std::uint64_t generation_ = 0;
  /// Of the parts that were there at the start, the shared one first.
  std::vector<std::string> checksums_;
  std::size_t saved_layers_ = 0;
  std::chrono::steady_clock::time_point last_save_;
};

}  // namespace hanoi::forward
