// The binary files of a checkpoint. They hold pages by address, not by shard, so that any number of
// threads and ranks can read them. docs/internals/checkpoints.md gives the format.
#pragma once

#include <string>

#include "hanoi/engines/forward/sweep/sweep.hpp"

namespace hanoi::forward {

/// Each writes its file atomically, and returns its SHA-256.
std::string write_shared_part(const std::string& path, const Sweep& sweep);
std::string write_rank_part(const std::string& path, Sweep& sweep);

/// A pass of its own, so that damage is named as damage and never acted on. This and the readers
/// below throw InputError with the cause.
void require_checksum(const std::string& path, const std::string& checksum);

std::uint64_t count_saved_layers(const std::string& shared_part);

/// Adds to `sweep` what a file holds for this rank. Rank parts must be read in the order of their
/// ranks.
void read_part(const std::string& path, Sweep& sweep);

}  // namespace hanoi::forward
