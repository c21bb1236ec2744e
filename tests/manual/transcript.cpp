#include "manual/transcript.hpp"

#include <span>
#include <sstream>

#include "support/process.hpp"

namespace hanoi::test {
namespace {

using Lines = std::vector<std::string>;

struct Example {
  std::size_t line = 0;
  std::string command;
  Lines output;
};

using Block = std::vector<Example>;

/// Spaces at the end of a line cannot be seen on the page, so they do not count.
Lines lines_of(const std::string& text) {
  Lines lines;
  std::istringstream stream(text);
  for (std::string line; std::getline(stream, line);) {
    lines.push_back(line.substr(0, line.find_last_not_of(' ') + 1));
  }
  return lines;
}

void add_line(Block& block, std::size_t number, const std::string& line) {
  if (line.starts_with("$ ")) {
    block.push_back({number, line.substr(2)});
    return;
  }
  if (block.empty()) {
    block.push_back({number, "# no command"});
  }
  Example& example = block.back();
  if (example.output.empty() && (line == ">" || line.starts_with("> "))) {
    example.command += '\n' + line.substr(line == ">" ? 1 : 2);
  } else if (example.command.ends_with('\\')) {
    example.command += '\n' + line;
  } else {
    example.output.push_back(line);
  }
}

std::vector<Block> blocks_in(const std::string& markdown) {
  const Lines lines = lines_of(markdown);
  std::vector<Block> blocks;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    if (!lines[i].ends_with("```console")) {
      continue;
    }
    const std::size_t indent = lines[i].find('`');
    Block& block = blocks.emplace_back();
    for (++i; i < lines.size() && !lines[i].ends_with("```"); ++i) {
      add_line(block, i + 1, lines[i].substr(std::min(indent, lines[i].size())));
    }
  }
  return blocks;
}

/// Runs a block in one shell, so that `cd` and `$?` work, and gives each command's output.
std::vector<Lines> outputs_of(const Block& block) {
  constexpr char separator = '\036';
  // Here scripts/run is the program under test, which needs no building.
  std::string script = R"bash(exec 2>&1
mkdir tests scripts build
cp -R "$CHECKOUT/tests/cases" tests 2>/dev/null
cp -R "$CHECKOUT/data" . 2>/dev/null
ln -s "$(command -v hanoi)" scripts/run
ln -s "$(command -v hanoi)" build/hanoi
end_of_output() { local status=$?; printf '\036'; return $status; }
)bash";
  for (const Example& example : block) {
    script += example.command + "\nend_of_output\n";
  }
  const Scratch folder;
  std::istringstream printed(run({.program = "bash",
                                  .arguments = {"-c", script},
                                  .environment = {"CHECKOUT=" + source_path(""), "LC_ALL=C"},
                                  .folder = folder.path()})
                                 .out);
  std::vector<Lines> outputs;
  for (std::string output; std::getline(printed, output, separator);) {
    outputs.push_back(lines_of(output));
  }
  outputs.resize(block.size(), {"(the shell ended before this command)"});
  return outputs;
}

bool is_gap(const std::string& line) {
  return line.ends_with("...") && line.find_first_not_of(' ') == line.size() - 3;
}

bool matches(std::span<const std::string> shown, std::span<const std::string> printed) {
  while (!shown.empty() && !printed.empty() && !is_gap(shown[0]) && shown[0] == printed[0]) {
    shown = shown.subspan(1);
    printed = printed.subspan(1);
  }
  if (shown.empty() || !is_gap(shown[0])) {
    return shown.empty() && printed.empty();
  }
  for (std::size_t skipped = 0; skipped <= printed.size(); ++skipped) {
    if (matches(shown.subspan(1), printed.subspan(skipped))) {
      return true;
    }
  }
  return false;
}

}  // namespace

std::vector<std::string> check_transcripts(const std::string& markdown) {
  std::vector<std::string> messages;
  for (const Block& block : blocks_in(markdown)) {
    const std::vector<Lines> outputs = outputs_of(block);
    for (std::size_t i = 0; i < block.size(); ++i) {
      if (matches(block[i].output, outputs[i])) {
        continue;
      }
      std::string& message = messages.emplace_back(std::to_string(block[i].line) + ": `" +
                                                   block[i].command + "` prints this instead:\n");
      for (const std::string& line : outputs[i]) {
        message += line + '\n';
      }
    }
  }
  return messages;
}

}  // namespace hanoi::test
