#include "cli/mpi/launcher.hpp"

#include <fmt/format.h>
#include <mpi.h>

#include <chrono>
#include <cstdlib>
#include <string_view>
#include <thread>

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

// Over TCP, MPICH 4.0's MPI_Finalize asks each peer to acknowledge its farewell, and then waits at
// the launcher and answers nobody. A rank that acknowledges while it is still in its last exchange
// therefore never gets its own answer. The pause lets all leave that exchange before any begins.
void leave_together(int status) {
  using namespace std::chrono_literals;
  MPI_Barrier(MPI_COMM_WORLD);
  std::this_thread::sleep_for(200ms);
  // A rank may be held up for longer. All have finished by now, so nothing is lost by giving up.
  std::thread([status] {
    std::this_thread::sleep_for(20s);
    std::_Exit(status);
  }).detach();
  MPI_Finalize();
}

// MPICH 4.0's launcher may lose the ranks' statuses once it has passed on a signal, and report
// success. It does not lose an abort's, as long as another rank is still alive.
void abort_together(int status) {
  using namespace std::chrono_literals;
  int rank = 0;
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  MPI_Barrier(MPI_COMM_WORLD);
  if (rank == 0) {
    MPI_Abort(MPI_COMM_WORLD, status);
  }
  std::this_thread::sleep_for(20s);
  std::_Exit(status);
}

}  // namespace hanoi::cli
