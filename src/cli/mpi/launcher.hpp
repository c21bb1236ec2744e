// A launcher that fails to join its processes leaves each to believe that it is the only rank. Each
// would then run the whole search, with a budget of the whole machine, in one checkpoint folder.
#pragma once

namespace hanoi::cli {

/// Throws InputError if MPI has one rank, and the launcher's variables say that it started more.
void require_joined(int ranks);

}  // namespace hanoi::cli
