// How the ranks join and leave a job.
#pragma once

namespace hanoi::cli {

/// Throws InputError if MPI has one rank, and the launcher's variables say that it started more.
/// Each would otherwise run the whole search, with the whole machine, in one checkpoint folder.
void require_joined(int ranks);

/// Ends MPI. Every rank calls it once, when all its output is written, and then exits with
/// `status`.
void leave_together(int status);

/// Ends a job that was told to stop, so that its launcher reports `status`. Every rank calls it.
[[noreturn]] void abort_together(int status);

}  // namespace hanoi::cli
