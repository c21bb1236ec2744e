// The `hanoi-mpi` program: `search`, shared among the ranks of an MPI job.
#include <mpi.h>

#include <csignal>
#include <fstream>
#include <iostream>
#include <optional>

#include "cli/frame/command.hpp"
#include "cli/mpi/launcher.hpp"
#include "cli/mpi/mpi_exchange.hpp"
#include "cli/search_flags.hpp"
#include "cli/search_output.hpp"

namespace hanoi::cli {
namespace {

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
    abort_together(128 + SIGTERM);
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
