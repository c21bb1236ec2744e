#include "hanoi/io/schema/stored_notes.hpp"

#include <fmt/format.h>

#include <filesystem>

#include "hanoi/core/errors.hpp"
#include "hanoi/io/files/files.hpp"
#include "hanoi/io/schema/columns.hpp"
#include "hanoi/io/text/strings.hpp"

namespace hanoi::schema {
namespace {

using text::JsonDocument;
using text::string_in;

std::string_view folder_of(std::string_view path) {
  return path.substr(0, path.rfind('/') + 1);
}

/// A resource's `path` is one path or URL, or a list of either.
std::vector<std::string> paths_of(const JsonDocument& resource) {
  std::vector<std::string> paths;
  for (const JsonDocument& path : resource.contains("path") ? resource["path"] : JsonDocument()) {
    if (path.is_string() && !path.get<std::string>().empty()) {
      paths.push_back(path.get<std::string>());
    }
  }
  return paths;
}

/// The files are named from the folder of the notes at `path`.
void add_files(StoredNotes& notes, const std::string& path, std::vector<std::string> files,
               std::string_view sha256) {
  for (std::string& file : files) {
    if (file.starts_with('/') || fmt::format("/{}/", file).find("/../") != std::string::npos) {
      throw InputError(
          fmt::format("{} names {}, which is outside its folder", path, text::in_quotes(file)));
    }
    file.insert(0, folder_of(path));
  }
  text::take_prefix(sha256, "sha256:");
  notes.checksums.push_back({std::move(files), text::folded(sha256), path});
}

}  // namespace

bool is_notes(std::string_view path) {
  return path.ends_with(notes_suffix) || path.substr(folder_of(path).size()) == data_package_name;
}

JsonDocument stored_document(const std::string& path) {
  if (!file_exists(path)) {
    return {};
  }
  const std::string bytes = read_file(path, max_notes_bytes);
  try {
    return text::read_document(bytes);
  } catch (const InputError& error) {
    throw InputError(fmt::format("cannot read {}: {}", path, error.what()));
  }
}

std::vector<std::pair<std::string, std::string>> headings_in(const JsonDocument& notes) {
  std::vector<std::pair<std::string, std::string>> headings;
  const JsonDocument members =
      notes.contains(notes_headings_key) ? notes[notes_headings_key] : JsonDocument();
  for (const auto& member : members.items()) {
    headings.emplace_back(member.key(), member.value().is_string() ? member.value() : "");
  }
  return headings;
}

StoredNotes read_notes(const std::string& path, std::string_view default_file) {
  const JsonDocument stored = stored_document(path);
  if (stored.is_null()) {
    fail_on_file("read", path, ENOENT);
  }
  StoredNotes notes{.headings = headings_in(stored), .command = string_in(stored, "command")};
  const std::string sha256 = string_in(stored, notes_checksum_key);
  std::string name = string_in(stored, notes_file_key);
  if (name.empty() && !sha256.empty()) {
    name = default_file.substr(folder_of(default_file).size());
  }
  if (!name.empty()) {
    add_files(notes, path, {name}, sha256);
  }
  for (const JsonDocument& resource : stored.value("resources", JsonDocument())) {
    const std::vector<std::string> files = paths_of(resource);
    const std::string hash = string_in(resource, "hash");
    if (files.empty() || files[0].find("://") != std::string::npos) {
      notes.elsewhere.push_back(files.empty() ? string_in(resource, "name") : files[0]);
    } else {
      // Without the prefix, a data package's hash is MD5.
      add_files(notes, path, files, hash.starts_with("sha256:") ? hash : "");
    }
  }
  return notes;
}

StoredNotes notes_beside(const std::string& data_path) {
  const std::string own = data_path + std::string(notes_suffix);
  const std::string shared = notes_path(data_path);
  for (const std::string& path : {own, shared}) {
    if (!file_exists(path)) {
      continue;
    }
    StoredNotes notes = read_notes(path, data_path);
    std::erase_if(notes.checksums, [](const Checksum& each) { return each.sha256.empty(); });
    // moves.notes.json may be about moves.csv, and not about moves.md. If the file that it names is
    // gone, the two were renamed together.
    if (!notes.checksums.empty()) {
      const std::string& named = notes.checksums.front().files.front();
      if (named != data_path && path != own && file_exists(named) && notes_path(named) == shared) {
        return {};
      }
      notes.checksums.resize(1);
      notes.checksums.front().files = {data_path};
    }
    return notes;
  }
  return {};
}

std::string notes_path(std::string_view data_path) {
  return std::filesystem::path(data_path).replace_extension(notes_suffix);
}

}  // namespace hanoi::schema
