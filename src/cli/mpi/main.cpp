// The `hanoi-mpi` program: `search`, shared among the ranks of an MPI job.
#include <fmt/format.h>
#include <mpi.h>

#include <chrono>
#include <csignal>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <optional>
#include <string_view>
#include <thread>

#include "cli/frame/command.hpp"
#include "cli/mpi/mpi_exchange.hpp"
#include "cli/search_flags.hpp"
#include "cli/search_output.hpp"

namespace hanoi::cli {
namespace {

using namespace std::chrono_literals;

/// Throws InputError if MPI has one rank, and the launcher's variables say that it started more.
/// Each would otherwise run the whole search, with the whole machine, in one checkpoint folder.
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
[[noreturn]] void abort_together(int status, int rank) {
  MPI_Barrier(MPI_COMM_WORLD);
  if (rank == 0) {
    MPI_Abort(MPI_COMM_WORLD, status);
  }
  std::this_thread::sleep_for(20s);
  std::_Exit(status);
}

std::size_t piece_size(const Arguments& arguments) {
  const std::uint64_t bytes = arguments.size("piece-size").value_or(64 << 20);
  if (bytes < 1 || bytes > MpiExchange::largest_piece) {
    throw InputError("--piece-size takes 1 byte to 1G");
  }
  return bytes;
}

Exit run_search(const Arguments& arguments, Console& console) {
  MpiExchange exchange(piece_size(arguments));
  require_joined(exchange.ranks());
  // No rank may end by a signal while the others are on their way to the next exchange.
  console.monitor(TimeToStop::unlimited);
  std::optional<LabelledPuzzle> labelled;
  SearchOutcome outcome;
  std::exception_ptr failure;
  try {
    SearchOptions options = read_search_flags(arguments);
    options.exchange = &exchange;
    labelled = read_puzzle(puzzle_text(arguments), console);
    outcome = search(labelled->puzzle, options, search_monitor(options, console));
  } catch (const std::exception&) {
    failure = std::current_exception();
  }
  try {
    exchange.finish(failure);
  } catch (const Stopped&) {
    console.erase_progress();
    abort_together(128 + SIGTERM, exchange.rank());
  }
  print_outcome(*labelled, outcome, arguments, console, exchange.ranks());
  return Exit::ok;
}

Command mpi_search_command() {
  std::vector<Flag> flags = search_flags();
  flags.push_back({"piece-size", "SIZE", "The most to send in one MPI message (default: 64M)"});
  return {.name = "search",
          .summary = "Find the fewest moves and count the shortest routes",
          .usage = "(--disks N | --from POS) [flags]",
          .description =
              "The forward search of `hanoi search`, with its positions shared among the ranks. "
              "--threads and --memory are for each rank.",
          .flags = flags,
          .examples = {"mpiexec -n 4 hanoi-mpi search --pegs 4 --disks 21 --format json",
                       "mpiexec -n 64 hanoi-mpi search --pegs 4 --disks 29 --checkpoint saved"},
          .run = run_search};
}

}  // namespace
}  // namespace hanoi::cli

int main(int argc, char** argv) {
  using namespace hanoi::cli;
  int thread_support = 0;
  int rank = 0;
  MPI_Init_thread(&argc, &argv, MPI_THREAD_FUNNELED, &thread_support);
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);

  // Every rank reaches the same result or error, and rank 0 alone prints it.
  std::ios::sync_with_stdio(false);
  std::ofstream nowhere("/dev/null");
  std::streambuf* const out = std::cout.rdbuf();
  std::streambuf* const errors = std::cerr.rdbuf();
  if (rank != 0) {
    std::cout.rdbuf(nowhere.rdbuf());
    std::cerr.rdbuf(nowhere.rdbuf());
  }
  const int status =
      run({.name = "hanoi-mpi",
           .description = "Runs hanoi's forward search across the ranks of an MPI job.",
           .commands = {mpi_search_command()},
           .examples = {"mpiexec -n 4 hanoi-mpi search --pegs 4 --disks 21"}},
          {argv + 1, argv + argc});
  std::cout.rdbuf(out);
  std::cerr.rdbuf(errors);

  leave_together(status);
  return status;
}
