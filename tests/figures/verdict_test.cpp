#include <fmt/format.h>
#include <gmock/gmock.h>

#include "hanoi/figures/claims_markup.hpp"
#include "support/scratch.hpp"

namespace hanoi::figures {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

struct ShownClaim {
  std::string verdict;
  std::string table;
};

ShownClaim show_claim(std::string_view check, int pegs, int disks, std::string_view printed) {
  const test::Scratch scratch;
  const VerifyOptions options{
      .claims_file = scratch.write(
          "claims.json",
          fmt::format(
              R"({{"version": 1, "groups": [{{"title": "T", "source": "S", "claims": [{{"id": "c",
          "claim": "C", "check": "{}", "pegs": {}, "disks": {}, "printed": "{}"}}]}}]}})",
              check, pegs, disks, printed))};
  Oracle oracle;
  const Verification verification = verify(oracle, options);
  return {verdict_markup(verification), claims_markup(verification)};
}

TEST(Verdict, SaysWhatAnUpperBoundLeavesOpen) {
  EXPECT_THAT(show_claim("moves", 5, 35, "351").verdict,
              AllOf(HasSubstr("1 claim holds, 1 only by an upper bound."),
                    HasSubstr("has not been ruled out")));
  EXPECT_THAT(show_claim("moves", 5, 35, "350").verdict,
              AllOf(HasSubstr("Best known value</a>: <b>351"), Not(HasSubstr("Right value"))));
  EXPECT_THAT(show_claim("moves", 5, 10, "30").verdict, HasSubstr("Right value: <b>31"));
}

TEST(Verdict, CountsUncheckedClaimsAlikeEverywhere) {
  const Verification verification{
      {{"A", "", {{.status = Status::passed}, {.status = Status::unchecked}}}}};
  for (const std::string& text :
       {verdict_markup(verification), claims_markup(verification), verification.verdict()}) {
    EXPECT_THAT(text, HasSubstr("1 holds, 1 not checked"));
  }
}

TEST(Verdict, SaysPlainlyThatTheSourceCallsAValueWrong) {
  CheckedClaim claim{.status = Status::passed, .printed = {"128", "128"}, .called_wrong = true};
  EXPECT_THAT(claims_markup({{{"A", "", {claim}}}}),
              AllOf(HasSubstr(">128<"), HasSubstr("calls this value wrong"),
                    HasSubstr("rightly called wrong")));
  claim.status = Status::failed;
  EXPECT_THAT(claims_markup({{{"A", "", {claim}}}}), HasSubstr("called wrong, but right"));
  EXPECT_THAT(verdict_markup({{{"A", "", {claim}}}}), HasSubstr("Called wrong: "));
}

TEST(Verdict, LinksTheFirstWrongClaimsToTheirRows) {
  const CheckedClaim right{.text = "Right", .status = Status::passed};
  const CheckedClaim wrong{
      .text = "Wrong", .status = Status::failed, .printed = {"4", "4"}, .ours = {"3", "3"}};
  const Verification verification{{{"A", "", {right}}, {"B", "", std::vector(7, wrong)}}};
  EXPECT_THAT(verdict_markup(verification),
              AllOf(HasSubstr("7 of 8 claims are wrong."), HasSubstr(R"(href="#claim-2">Wrong<)"),
                    HasSubstr(R"(href="#claim-7">And 2 more<)"), Not(HasSubstr("#claim-8"))));
  EXPECT_THAT(claims_markup(verification), AllOf(HasSubstr(R"(id="claim-1" class="passed")"),
                                                 HasSubstr(R"(id="claim-2" class="failed")")));
}

TEST(Verdict, NamesOnlyTheSourcesThatWereChecked) {
  EXPECT_THAT(sources_markup({}),
              AllOf(HasSubstr("8 Disks Need 255 Moves"), HasSubstr("Canterbury")));
  EXPECT_THAT(sources_markup({.claims_file = "private/draft.json", .only = "rings"}),
              AllOf(HasSubstr(">draft.json<"), HasSubstr("“rings”"), Not(HasSubstr("Canterbury"))));
  EXPECT_THAT(sources_markup({.claims_file = "/dev/fd/63"}), HasSubstr("a list of claims"));
}

TEST(Verdict, KeepsUsersTextAsText) {
  const std::string text = "<i>&\"\xFF";
  const CheckedClaim claim{.id = text,
                           .text = text,
                           .status = Status::failed,
                           .printed = {text, text},
                           .ours = {text, text},
                           .remark = text};
  const Verification verification{{{text, text, {claim}}}};
  for (const std::string& markup : {verdict_markup(verification), claims_markup(verification),
                                    sources_markup({.claims_file = text, .only = text})}) {
    EXPECT_THAT(markup, AllOf(HasSubstr("&lt;i&gt;&amp;&quot;\\xFF"), Not(HasSubstr("<i>"))));
  }
}

}  // namespace
}  // namespace hanoi::figures
