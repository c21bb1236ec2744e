#include "hanoi/checks/validate/validate.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <fnmatch.h>

#include <filesystem>
#include <new>

#include "hanoi/checks/validate/checks.hpp"
#include "hanoi/checks/validate/formats/readers.hpp"
#include "hanoi/core/errors.hpp"
#include "hanoi/io/files/files.hpp"
#include "hanoi/oracle/stored_results.hpp"

namespace hanoi {
namespace {

namespace fs = std::filesystem;
using namespace validation;

bool is_excluded(const std::string& path, const std::vector<std::string>& patterns) {
  const std::size_t slash = path.find('/');
  const auto matches = [&](auto& glob) {
    return fnmatch(glob.c_str(), path.c_str(), FNM_PATHNAME) == 0;
  };
  return std::ranges::any_of(patterns, matches) ||
         (slash != std::string::npos && is_excluded(path.substr(slash + 1), patterns));
}

class Validator {
 public:
  Validator(const ValidateOptions& options, bool has_one_file, Oracle& oracle)
      : run_{options, oracle, {Findings(options.keep_passes)}},
        mapping_(options.map),
        headings_(mapping_) {
    run_.has_one_file = has_one_file;
    if (options.pegs) {
      read_task(options.task, *options.pegs);
    }
  }

  void check(const std::string& path) {
    if (is_excluded(path, run_.options.exclude)) {
      ++left_out_;
      return;
    }
    const std::size_t before = run_.result.findings.tally().total();
    guarded(path, [&](FileReport& report) {
      std::error_code error;
      if (path != "-" && fs::is_directory(path, error)) {
        run_.has_one_file = false;
        check_folder(report);
      } else if (schema::is_notes(path)) {
        check_notes(report, schema::read_notes(path));
      } else {
        check_file(path, /*required=*/true);
      }
    });
    if (run_.result.findings.tally().total() == before) {
      FileReport{run_, path}.add(Status::error, "nothing was checked: it holds no value of ours");
    }
  }

  Validation finish() {
    Findings& findings = run_.result.findings;
    for (const std::string& heading : mapping_.unused()) {
      findings.add({.group = setting("map").worded(run_.options.wording),
                    .status = Status::error,
                    .message = "no file has the heading " + text::in_quotes(heading)});
    }
    if (!run_.assumed.empty()) {
      findings.add_to_verdict(fmt::format("Assumed {}.", fmt::join(run_.assumed, " and ")));
    }
    if (run_.upper_bounds > 0) {
      findings.add_to_verdict(fmt::format(
          "{} only by an upper bound.",
          counted(run_.upper_bounds, "value") + (run_.upper_bounds == 1 ? " holds" : " hold")));
    }
    if (has_page_) {
      findings.add_to_verdict("Prose and code were not checked.");
    }
    if (left_out_ > 0) {
      findings.add_to_verdict(fmt::format("Left out {}.", counted(left_out_, "path")));
    }
    return std::move(run_.result);
  }

 private:
  template <typename Action>
  void guarded(const std::string& path, Action action) {
    FileReport report{run_, path};
    try {
      action(report);
    } catch (const InputError& error) {
      report.add(Status::error, error.explanation());
    } catch (const LimitError& error) {
      run_.result.over_limit = true;
      report.add(Status::error, error.explanation());
    } catch (const fs::filesystem_error& error) {
      report.add(Status::error, fmt::format("cannot read {}: {}", path, error.code().message()));
    } catch (const std::bad_alloc&) {
      run_.result.over_limit = true;
      report.add(Status::error, "there is not enough memory to check this file");
    }
  }

  void check_folder(const FileReport& folder) {
    std::vector<std::string> notes;
    std::vector<std::string> skipped;
    for (const fs::path& path : std::set<fs::path>(fs::directory_iterator(folder.file), {})) {
      const std::string name = path.filename();
      if (name.starts_with('.')) {
        continue;
      }
      // A dangling link is checked, so that it is reported. A pipe is not, since it would block,
      // nor is a link to a folder, which could lead in a circle.
      std::error_code error;
      const bool wanted = !is_excluded(path, run_.options.exclude);
      const bool is_file = wanted && (fs::is_regular_file(path, error) || !fs::exists(path, error));
      const bool is_folder = wanted && fs::is_directory(fs::symlink_status(path, error));
      const bool is_data = has_extension(name, "csv tsv tab json jsonl ndjson bfile");
      const bool is_page = has_extension(name, "md markdown txt html htm xhtml");
      if (is_file && schema::is_notes(name)) {
        notes.push_back(path);
      } else if (is_file && (is_data || is_page)) {
        guarded(path, [&](FileReport& /*report*/) { check_file(path, is_data); });
      } else if (is_folder && run_.options.recursive) {
        guarded(path, [&](FileReport& report) { check_folder(report); });
      } else if (is_file && (is_unread_kind(name) || has_extension(name, "dat xls"))) {
        const Explanation way_out =
            ", or leave it out with " + setting("exclude", text::shell_word(name));
        FileReport{run_, path}.add(Status::unchecked, unread_kind + way_out);
      } else {
        skipped.push_back(name);
      }
    }
    for (const std::string& path : notes) {
      if (!notes_read_.contains(path)) {
        guarded(path, [&](FileReport& report) { check_notes(report, schema::read_notes(path)); });
      }
    }
    left_out_ += skipped.size();
    if (!skipped.empty()) {
      folder.add(Status::note, fmt::format("not read: {}", fmt::join(skipped, ", ")));
    }
  }

  void check_file(const std::string& path, bool required) {
    run_.oracle.monitor().throw_if_stopped();
    const std::string bytes = read_file(path, max_table_bytes);
    Headings headings = headings_;
    // Faulty notes do not keep the values from being checked.
    guarded(path, [&](FileReport& report) {
      const schema::StoredNotes notes =
          path == "-" ? schema::StoredNotes() : schema::notes_beside(path);
      for (const schema::Checksum& checksum : notes.checksums) {
        check_checksum(report, checksum, bytes);
        notes_read_.insert(checksum.stated_in);
      }
      schema::Mapping renamed;
      for (const auto& [heading, column] : notes.headings) {
        renamed.add(heading, column);
      }
      headings = Headings(mapping_, std::move(renamed));
    });
    Document document = read_document(fs::path(path).filename(), bytes, headings);
    has_page_ |= document.is_page || !required;
    FileReport report{run_, path, &document};
    // Our own results are never checked against themselves.
    check_document(report, document, headings, required, /*stored=*/!is_stored_table(bytes));
  }

  SharedState run_;
  schema::Mapping mapping_;
  Headings headings_;
  /// The notes to which a data file has been held.
  std::set<std::string> notes_read_;
  bool has_page_ = false;
  std::size_t left_out_ = 0;
};

}  // namespace

Validation validate(const std::vector<std::string>& paths, const ValidateOptions& options,
                    Oracle& oracle) {
  Validator validator(options, paths.size() == 1, oracle);
  for (const std::string& path : paths) {
    validator.check(path);
  }
  return validator.finish();
}

}  // namespace hanoi
