// Holds the #include lines to the module table in docs/architecture.md.
#include <gmock/gmock.h>

#include <filesystem>
#include <map>
#include <set>
#include <sstream>
#include <string>
#include <vector>

#include "support/scratch.hpp"

namespace hanoi::test {
namespace {

namespace fs = std::filesystem;
using Names = std::set<std::string>;

std::vector<std::string> split(const std::string& text, char separator) {
  std::vector<std::string> parts;
  std::istringstream stream(text);
  for (std::string part; std::getline(stream, part, separator);) {
    parts.push_back(part);
  }
  return parts;
}

Names names_in_backticks(const std::string& text) {
  const std::vector<std::string> parts = split(text, '`');
  Names names;
  for (std::size_t i = 1; i < parts.size(); i += 2) {
    names.insert(parts[i]);
  }
  return names;
}

/// Such as "core" or "io/text", and nothing for a path outside the library.
std::string module_of(const std::string& path) {
  if (!path.starts_with("hanoi/")) {
    return "";
  }
  const std::vector<std::string> parts = split(path, '/');
  const bool in_a_family = Names{"engines", "io", "checks"}.contains(parts.at(1));
  return in_a_family ? parts.at(1) + '/' + parts.at(2) : parts.at(1);
}

/// Paths are relative to src/.
class Rules {
 public:
  Rules() {
    for (const std::string& line : split(contents_of(source_path("docs/architecture.md")), '\n')) {
      const std::vector<std::string> cells = split(line, '|');
      if (line.starts_with("| `") && cells.size() == 4) {
        may_include_[*names_in_backticks(cells[1]).begin()] = names_in_backticks(cells[3]);
      }
    }
    for (const std::string& path : split(contents_of(HANOI_PUBLIC_HEADERS), '\n')) {
      public_.insert(fs::relative(path, source_path("src")));
    }
  }

  bool allow(const std::string& file, const std::string& header) const {
    if (header.find("..") != std::string::npos) {
      return false;
    }
    if (public_.contains(file)) {
      const bool standard = header.find_first_of("./") == std::string::npos;
      if (!standard && !public_.contains(header)) {
        return false;
      }
    }
    const std::string ours = module_of(file);
    const std::string theirs = module_of(header);
    if (ours.empty()) {
      return !theirs.starts_with("engines/");
    }
    if (!may_include_.contains(ours) || header.starts_with("cli/")) {
      return false;
    }
    return theirs.empty() || theirs == ours || may_include_.at(ours).contains(theirs);
  }

 private:
  std::map<std::string, Names> may_include_;
  Names public_;
};

std::vector<std::string> includes_of(const fs::path& file) {
  std::vector<std::string> headers;
  for (const std::string& line : split(contents_of(file), '\n')) {
    if (line.starts_with("#include ")) {
      const std::size_t start = line.find_first_of("<\"") + 1;
      headers.push_back(line.substr(start, line.find_first_of(">\"", start) - start));
    }
  }
  return headers;
}

TEST(ModuleTable, HoldsForEveryInclude) {
  const Rules rules;
  int checked = 0;
  for (const auto& entry : fs::recursive_directory_iterator(source_path("src"))) {
    if (!entry.is_regular_file()) {
      continue;
    }
    const std::string file = fs::relative(entry.path(), source_path("src"));
    for (const std::string& header : includes_of(entry.path())) {
      EXPECT_TRUE(rules.allow(file, header)) << file << " may not include " << header;
      ++checked;
    }
  }
  EXPECT_GT(checked, 100);
}

TEST(ModuleTable, KeepsTheSearchesApart) {
  const Rules rules;
  EXPECT_FALSE(rules.allow("hanoi/engines/forward/a.cpp", "hanoi/engines/backward/backward.hpp"));
  EXPECT_FALSE(rules.allow("hanoi/engines/backward/a.cpp", "hanoi/engines/forward/forward.hpp"));
  EXPECT_FALSE(rules.allow("hanoi/engines/backward/a.cpp", "../forward/forward.hpp"));
  EXPECT_FALSE(rules.allow("hanoi/play/a.cpp", "hanoi/engines/backward/backward.hpp"));
  EXPECT_TRUE(rules.allow("hanoi/search/a.cpp", "hanoi/engines/backward/backward.hpp"));
}

TEST(ModuleTable, LetsNobodyPastTheOracle) {
  const Rules rules;
  for (const std::string module :
       {"play", "checks/claims", "checks/judge", "checks/validate", "tables", "figures"}) {
    const std::string file = "hanoi/" + module + "/a.cpp";
    EXPECT_TRUE(rules.allow(file, "hanoi/oracle/oracle.hpp")) << module;
    EXPECT_FALSE(rules.allow(file, "hanoi/search/search.hpp")) << module;
  }
}

TEST(ModuleTable, KeepsWritingAndReadingTablesApart) {
  const Rules rules;
  EXPECT_FALSE(rules.allow("hanoi/tables/a.cpp", "hanoi/checks/validate/validate.hpp"));
  EXPECT_FALSE(rules.allow("hanoi/checks/validate/a.cpp", "hanoi/tables/tables.hpp"));
  EXPECT_TRUE(rules.allow("hanoi/checks/validate/a.cpp", "hanoi/checks/validate/validate.hpp"));
}

TEST(ModuleTable, CatchesOtherPlantedFaults) {
  const Rules rules;
  EXPECT_FALSE(rules.allow("cli/main.cpp", "hanoi/engines/forward/forward.hpp"));
  EXPECT_FALSE(rules.allow("hanoi/search/search.hpp", "hanoi/search/policy.hpp"));
  EXPECT_FALSE(rules.allow("hanoi/search/search.hpp", "fmt/core.h"));
  EXPECT_FALSE(rules.allow("hanoi/core/a.cpp", "cli/commands.hpp"));
  EXPECT_FALSE(rules.allow("hanoi/unlisted/a.cpp", "vector"));
}

}  // namespace
}  // namespace hanoi::test
