#include "checks/validate/validated.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <sstream>

#include "cli/frame/command.hpp"
#include "support/scratch.hpp"

namespace hanoi::test {

Validated validated(std::string_view name, std::string_view content,
                    const ValidateOptions& options) {
  static Oracle oracle;
  const Scratch scratch;
  ValidateOptions worded = options;
  worded.wording = cli::as_flag;
  const Validation result = validate({scratch.write(name, content)}, worded, oracle);
  std::ostringstream report;
  write_text(report, result.findings);
  const Tally& tally = result.findings.tally();
  return {fmt::format("{}/{}/{}/{}", tally.passed, tally.failed, tally.unchecked, tally.errors),
          report.str(), result.over_limit};
}

void expect_of(std::string_view name, std::string_view content, std::string_view counts,
               const std::string& phrase, const ValidateOptions& options) {
  const Validated result = validated(name, content, options);
  EXPECT_EQ(result.counts, counts) << content << '\n' << result.report;
  EXPECT_THAT(result.report, testing::HasSubstr(phrase)) << content;
}

}  // namespace hanoi::test
