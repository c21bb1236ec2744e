#pragma once

#include "cli/frame/command.hpp"

namespace hanoi::cli {

/// `search`, by the forward engine, shared among the ranks of an MPI job.
Command mpi_search_command();

}  // namespace hanoi::cli
