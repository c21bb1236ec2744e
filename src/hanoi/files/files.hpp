// Reading and writing whole files. Everything here throws InputError with the path and the cause.
#pragma once

#include <string>
#include <string_view>

#include "hanoi/files/read_file.hpp"

namespace hanoi {

/// A file written in pieces under a temporary name, "PATH.PID.tmp". Whenever the program is killed,
/// PATH holds either what it held before or all of the new bytes.
class AtomicFile {
 public:
  explicit AtomicFile(std::string path);
  AtomicFile(const AtomicFile&) = delete;
  AtomicFile& operator=(const AtomicFile&) = delete;
  /// Without a commit, removes the temporary file.
  ~AtomicFile();

  /// Small pieces are buffered.
  void write(std::string_view bytes);
  /// Waits until the bytes are on the disk, then gives the file its name.
  void commit();

 private:
  std::string path_;
  std::string target_;
  std::string temporary_;
  std::string buffer_;
  int descriptor_ = -1;
};

/// An AtomicFile in one piece.
void write_file(const std::string& path, std::string_view bytes);

/// Throws unless the path is free, or names a regular file or a link to one.
void require_replaceable(const std::string& path);

/// Writes every byte to an open file. The path is for the message.
void write_all(int descriptor, std::string_view bytes, const std::string& path);

/// Makes the folder and any missing ones above it.
void make_folder(const std::string& path);

bool file_exists(const std::string& path);

}  // namespace hanoi
