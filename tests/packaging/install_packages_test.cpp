// Runs scripts/install-packages on made-up systems, whose apt only says what it was asked.
#include <gmock/gmock.h>

#include <filesystem>
#include <string>

#include "support/process.hpp"

namespace hanoi::test {
namespace {

using testing::HasSubstr;
using testing::Not;

Finished install_on(const std::string& os_release) {
  const Scratch system;
  for (const auto& [name, body] : {std::pair("apt-get", "echo apt-get \"$@\""),
                                   {"dpkg-query", "exit 1"},
                                   {"sudo", "exec \"$@\""}}) {
    std::filesystem::permissions(system.write(name, std::string("#!/bin/sh\n") + body),
                                 std::filesystem::perms::owner_all);
  }
  system.write("os-release", os_release);
  return run_shell("PATH=$PWD:$PATH HANOI_OS_RELEASE=os-release '" +
                       source_path("scripts/install-packages") + "' build",
                   system.path());
}

TEST(InstallPackages, SaysThatASystemIsTooOldAndInstallsNothing) {
  for (const std::string system : {"ID=debian\nVERSION_ID=\"11\"", "ID=debian\nVERSION_ID=9",
                                   "ID=ubuntu\nVERSION_ID=\"22.04\"", "ID=ubuntu\nVERSION_ID=23.10",
                                   "ID=linuxmint\nVERSION_ID=21.3\nUBUNTU_CODENAME=jammy",
                                   "ID=raspbian\nVERSION_CODENAME=bullseye"}) {
    const Finished finished = install_on("PRETTY_NAME='Old OS'\n" + system);
    EXPECT_EQ(finished.status, 2) << system;
    EXPECT_THAT(finished.err, HasSubstr("Debian 12 or Ubuntu 24.04, or later, and this is Old OS"));
    EXPECT_THAT(finished.err, Not(HasSubstr("apt-get")));
  }
}

TEST(InstallPackages, InstallsOnAnyOtherSystem) {
  for (const std::string system : {"ID=debian\nVERSION_ID=12", "ID=debian\nVERSION_CODENAME=sid",
                                   "ID=ubuntu\nVERSION_ID=24.04", "ID=ubuntu\nVERSION_ID=25.10",
                                   "ID=elementary\nVERSION_ID=8\nUBUNTU_CODENAME=noble", ""}) {
    const Finished finished = install_on(system);
    EXPECT_EQ(finished.status, 0) << system;
    EXPECT_THAT(finished.err, HasSubstr("apt-get install"));
  }
}

}  // namespace
}  // namespace hanoi::test
