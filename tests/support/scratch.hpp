// Files for tests: a temporary folder, and the files of the checkout.
#pragma once

#include <string>
#include <string_view>

namespace hanoi::test {

/// A new empty folder, removed with all that it holds.
class Scratch {
 public:
  Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch();

  const std::string& path() const { return path_; }
  std::string path(std::string_view name) const;

  /// Makes the folders on the way, and gives the file's path.
  std::string write(std::string_view name, std::string_view content) const;
  std::string read(std::string_view name) const;
  bool has(std::string_view name) const;

 private:
  std::string path_;
};

/// The path of a file in the checkout, given one such as "tests/cases/moves/idle.txt".
std::string source_path(std::string_view name);

/// Throws if the file cannot be opened.
std::string contents_of(const std::string& path);

}  // namespace hanoi::test
