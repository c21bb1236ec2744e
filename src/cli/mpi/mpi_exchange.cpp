#include "cli/mpi/mpi_exchange.hpp"

#include <fmt/format.h>
#include <mpi.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>
#include <thread>
#include <utility>

#include "cli/frame/command.hpp"
#include "hanoi/core/errors.hpp"

namespace hanoi::cli {
namespace {

/// MPI's own wait spins, which starves the ranks that it waits for if they share its core.
void wait_for(MPI_Request& request) {
  for (int done = 0; MPI_Test(&request, &done, MPI_STATUS_IGNORE), done == 0;) {
    std::this_thread::yield();
  }
}

/// An exception, in a form that can be sent.
struct Failure {
  /// Exit::ok stands for a stop request.
  Exit status = Exit::ok;
  std::array<char, 2000> message{};

  static Failure of(const std::exception_ptr& thrown) {
    Failure failure;
    try {
      std::rethrow_exception(thrown);
    } catch (const Stopped&) {
      failure.status = Exit::ok;
    } catch (const std::exception& error) {
      failure.status = exit_for(error);
      // A fault gets its prefix when it is printed.
      const std::string text = failure.status == Exit::fault ? error.what() : message_of(error);
      text.copy(failure.message.data(), failure.message.size() - 1);
    }
    return failure;
  }

  std::exception_ptr exception(int rank) const {
    const std::string text =
        rank == 0 ? message.data() : fmt::format("on rank {}, {}", rank, message.data());
    switch (status) {
      case Exit::ok:
        return std::make_exception_ptr(Stopped());
      case Exit::usage:
        return std::make_exception_ptr(InputError(text));
      case Exit::limit:
        return std::make_exception_ptr(LimitError(text));
      default:
        return std::make_exception_ptr(InternalError(text));
    }
  }
};

}  // namespace

MpiExchange::MpiExchange(std::size_t piece_bytes) : piece_bytes_(piece_bytes) {
  MPI_Comm_rank(MPI_COMM_WORLD, &rank_);
  MPI_Comm_size(MPI_COMM_WORLD, &ranks_);
  MPI_Comm machine = MPI_COMM_NULL;
  MPI_Comm_split_type(MPI_COMM_WORLD, MPI_COMM_TYPE_SHARED, 0, MPI_INFO_NULL, &machine);
  MPI_Comm_size(machine, &ranks_here_);
  MPI_Comm_free(&machine);
}

void MpiExchange::roll_call(const std::exception_ptr& own_failure) {
  const int own_answer = own_failure ? rank_ : ranks_;
  int first_to_fail = ranks_;
  MPI_Request request = MPI_REQUEST_NULL;
  MPI_Iallreduce(&own_answer, &first_to_fail, 1, MPI_INT, MPI_MIN, MPI_COMM_WORLD, &request);
  wait_for(request);
  if (first_to_fail == ranks_) {
    return;
  }
  Failure failure = first_to_fail == rank_ ? Failure::of(own_failure) : Failure();
  MPI_Bcast(&failure, sizeof failure, MPI_BYTE, first_to_fail, MPI_COMM_WORLD);
  failure_ = failure.exception(first_to_fail);
  std::rethrow_exception(failure_);
}

void MpiExchange::finish(const std::exception_ptr& own_failure) {
  if (failure_) {
    std::rethrow_exception(failure_);
  }
  roll_call(own_failure);
}

// Whatever can throw here comes before a roll call, never between one and the transfer after it.
std::vector<Exchange::Parcel> MpiExchange::trade(std::vector<Parcel> parcels) {
  std::vector<Parcel> received(ranks_);
  Parcel own = std::exchange(parcels[rank_], {});
  std::vector<std::uint64_t> sizes(ranks_);
  std::vector<std::uint64_t> expected(ranks_);
  std::ranges::transform(parcels, sizes.begin(),
                         [](const Parcel& parcel) { return parcel.size(); });
  roll_call(nullptr);
  MPI_Request request = MPI_REQUEST_NULL;
  MPI_Ialltoall(sizes.data(), 1, MPI_UINT64_T, expected.data(), 1, MPI_UINT64_T, MPI_COMM_WORLD,
                &request);
  wait_for(request);

  for (int other = 0; other < ranks_; ++other) {
    received[other].resize(expected[other]);
  }
  std::vector<MPI_Request> requests;
  requests.reserve(2 * parcels.size());
  roll_call(nullptr);
  std::size_t offset = 0;
  const auto piece_of = [&](const Parcel& parcel) {
    return static_cast<int>(std::min(piece_bytes_, parcel.size() - offset));
  };
  do {
    requests.clear();
    for (int other = 0; other < ranks_; ++other) {
      if (offset < received[other].size()) {
        MPI_Irecv(&received[other][offset], piece_of(received[other]), MPI_BYTE, other, 0,
                  MPI_COMM_WORLD, &requests.emplace_back());
      }
      if (offset < parcels[other].size()) {
        MPI_Isend(&parcels[other][offset], piece_of(parcels[other]), MPI_BYTE, other, 0,
                  MPI_COMM_WORLD, &requests.emplace_back());
      }
    }
    std::for_each(requests.begin(), requests.end(), wait_for);
    offset += piece_bytes_;
  } while (!requests.empty());
  received[rank_] = std::move(own);
  return received;
}

}  // namespace hanoi::cli
