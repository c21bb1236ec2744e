#include "hanoi/validate/checksums.hpp"

#include <fmt/format.h>

#include "hanoi/core/errors.hpp"
#include "hanoi/files/files.hpp"
#include "hanoi/files/json_tree.hpp"
#include "hanoi/files/sha256.hpp"
#include "hanoi/schema/columns.hpp"
#include "hanoi/tables/notes.hpp"
#include "hanoi/validate/text.hpp"
#include "hanoi/tables/validate.hpp"

namespace hanoi::reading {
namespace {

std::string_view folder_of(std::string_view path) {
  return path.substr(0, path.rfind('/') + 1);
}

JsonTree parse(const std::string& path) {
  std::string bytes = read_file(path, max_table_bytes);
  try {
    return JsonTree(decode(std::move(bytes)));
  } catch (const InputError& error) {
    throw InputError(fmt::format("cannot read {}: {}", path, error.what()));
  }
}

/// Notes that name no file are about `default_file`.
Notes read(const std::string& path, std::string_view default_file) {
  const JsonTree tree = parse(path);
  const JsonTree::Id top = *tree.children(JsonTree::root).begin();
  const auto text_of = [&](JsonTree::Id object, std::string_view key) {
    const auto member = tree.member(object, key);
    return member ? tree.text(*member) : "";
  };
  Notes notes;
  const auto add = [&](std::string_view name, std::string_view sha256) {
    if (name.starts_with('/') || fmt::format("/{}/", name).find("/../") != std::string::npos) {
      throw InputError(
          fmt::format("{} names {}, which is outside its folder", path, in_quotes(name)));
    }
    take_prefix(sha256, "sha256:");
    if (!sha256.empty() && (!name.empty() || !default_file.empty())) {
      notes.checksums.push_back(
          {name.empty() ? std::string(default_file) : fmt::format("{}{}", folder_of(path), name),
           folded(sha256), path});
    }
  };
  add(text_of(top, notes_file_key), text_of(top, notes_checksum_key));
  if (const auto resources = tree.member(top, "resources")) {
    for (const JsonTree::Id resource : tree.children(*resources)) {
      // Without the prefix, a data package's hash is MD5.
      if (text_of(resource, "hash").starts_with("sha256:")) {
        add(text_of(resource, "path"), text_of(resource, "hash"));
      }
    }
  }
  if (const auto headings = tree.member(top, notes_headings_key)) {
    for (const JsonTree::Id heading : tree.children(*headings)) {
      notes.headings.emplace_back(tree.key(heading), tree.text(heading));
    }
  }
  return notes;
}

std::string with_line_ends(std::string_view bytes, std::string_view line_end) {
  std::string text;
  while (!bytes.empty()) {
    const std::string_view line = bytes.substr(0, bytes.find_first_of("\r\n"));
    text += line;
    bytes.remove_prefix(line.size());
    if (take_prefix(bytes, "\r\n") || take_prefix(bytes, "\n") || take_prefix(bytes, "\r")) {
      text += line_end;
    }
  }
  return text;
}

}  // namespace

bool is_notes(std::string_view path) {
  return path.ends_with(notes_suffix) || path.substr(folder_of(path).size()) == data_package_name;
}

Notes read_notes(const std::string& path) {
  return read(path, "");
}

Notes notes_beside(const std::string& data_path) {
  const std::string own = data_path + std::string(notes_suffix);
  const std::string shared = tables::notes_path(data_path);
  for (const std::string& path : {own, shared}) {
    if (!file_exists(path)) {
      continue;
    }
    Notes notes = read(path, data_path);
    // moves.notes.json may be about moves.csv, and not about moves.md. If the file that it names is
    // gone, the two were renamed together.
    if (!notes.checksums.empty()) {
      const std::string& named = notes.checksums.front().file;
      if (named != data_path && path != own && file_exists(named) &&
          tables::notes_path(named) == shared) {
        return {};
      }
      notes.checksums.resize(1);
      notes.checksums.front().file = data_path;
    }
    return notes;
  }
  return {};
}

Finding check_checksum(const Checksum& checksum, std::string_view bytes) {
  Finding finding{.group = checksum.file,
                  .name = "checksum",
                  .place = Place{.file = checksum.file},
                  .found = sha256(bytes),
                  .expected = shortened(checksum.sha256)};
  if (finding.found != checksum.sha256) {
    const bool only_line_ends = sha256(with_line_ends(bytes, "\n")) == checksum.sha256 ||
                                sha256(with_line_ends(bytes, "\r\n")) == checksum.sha256;
    finding.status = Status::failed;
    finding.message =
        only_line_ends
            ? fmt::format(
                  "only the line endings differ from what {} describes; if Git converted "
                  "them, mark the file -text in .gitattributes",
                  checksum.stated_in)
            : fmt::format("the file has changed since {} was written", checksum.stated_in);
  }
  return finding;
}

}  // namespace hanoi::reading
