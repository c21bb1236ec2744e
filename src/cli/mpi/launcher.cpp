#include "cli/mpi/launcher.hpp"

#include <fmt/format.h>

#include <cstdlib>
#include <string_view>

#include "hanoi/core/errors.hpp"

namespace hanoi::cli {

void require_joined(int ranks) {
  // The first that is set decides, since `mpiexec -n 1` may run inside a larger job of Slurm's.
  for (const char* name : {"OMPI_COMM_WORLD_SIZE", "MV2_COMM_WORLD_SIZE", "PMI_SIZE",
                           "MPI_LOCALNRANKS", "SLURM_STEP_NUM_TASKS", "SLURM_NTASKS"}) {
    const char* const value = std::getenv(name);
    if (value == nullptr) {
      continue;
    }
    if (ranks == 1 && std::strtol(value, nullptr, 10) > 1) {
      throw InputError(fmt::format(
          "{} is {}, but MPI has joined this process to no other; start it with {}", name, value,
          std::string_view(name).starts_with("SLURM")
              ? "srun --mpi=pmi2 or srun --mpi=pmix, whichever your MPI takes"
              : "the mpiexec of the MPI that it was built with, or build it with another MPI"));
    }
    return;
  }
}

}  // namespace hanoi::cli
