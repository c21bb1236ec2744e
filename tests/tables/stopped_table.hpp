#pragma once

#include <gtest/gtest.h>

#include <stop_token>
#include <string>

#include "hanoi/core/errors.hpp"
#include "hanoi/tables/tables.hpp"

namespace hanoi::test {

/// Leaves the partial file of a run that was stopped in its first search of so many disks.
inline void stop_table_at(int disks, const std::string& path, const TableRequest& request) {
  std::stop_source stop;
  const auto watch = [&](const Progress& progress) {
    if (progress.disks == disks) {
      stop.request_stop();
    }
  };
  Oracle oracle({}, {.on_progress = watch, .stop = stop.get_token()});
  EXPECT_THROW(save_table({.path = path}, request, oracle), Stopped);
}

}  // namespace hanoi::test
