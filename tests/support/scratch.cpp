#include "support/scratch.hpp"

#include <cerrno>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <system_error>

namespace hanoi::test {

namespace fs = std::filesystem;

Scratch::Scratch() : path_(fs::temp_directory_path() / "hanoi-test-XXXXXX") {
  if (mkdtemp(path_.data()) == nullptr) {
    throw std::system_error(errno, std::generic_category(), path_);
  }
}

Scratch::~Scratch() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

std::string Scratch::path(std::string_view name) const {
  return fs::path(path_) / name;
}

std::string Scratch::write(std::string_view name, std::string_view content) const {
  const fs::path file = path(name);
  fs::create_directories(file.parent_path());
  if (!(std::ofstream(file, std::ios::binary) << content << std::flush)) {
    throw std::system_error(errno, std::generic_category(), file);
  }
  return file;
}

std::string Scratch::read(std::string_view name) const {
  return contents_of(path(name));
}

bool Scratch::has(std::string_view name) const {
  return fs::exists(path(name));
}

std::string source_path(std::string_view name) {
  return fs::path(HANOI_SOURCE_DIR) / name;
}

std::string contents_of(const std::string& path) {
  const std::ifstream file(path, std::ios::binary);
  if (!file) {
    throw std::system_error(errno, std::generic_category(), path);
  }
  std::ostringstream text;
  text << file.rdbuf();
  return text.str();
}

}  // namespace hanoi::test
