#include "hanoi/io/text/field_list.hpp"

#include <gtest/gtest.h>

#include <nlohmann/json.hpp>
#include <sstream>

#include "hanoi/core/evidence.hpp"

namespace hanoi::text {
namespace {

TEST(FieldList, GivesTheTextAndTheJson) {
  const FieldList fields = {json_only("pegs", 4),
                            text_only("puzzle", "8 disks"),
                            {"routes", Count(11698)},
                            {"evidence", Evidence(Evidence::upper_bound)},
                            {"minimum", std::optional<Count>()},
                            {"rules", only_if(false, 1), "rules", "row"},
                            {"notes", std::vector<std::string>{"a\nb", "c"}, "note"}};
  std::ostringstream text;
  write_fields(text, fields, false);
  EXPECT_EQ(text.str(),
            "puzzle    8 disks\nroutes    11,698\nevidence  upper-bound\n"
            "note      a\\nb\nnote      c\n");
  EXPECT_EQ(labelled_lines({fields[0], fields[2]}), "routes: 11,698\n");
  std::ostringstream json;
  write_fields(json, fields, true);
  EXPECT_EQ(nlohmann::json::parse(json.str()),
            R"({"pegs": 4, "routes": "11698", "evidence": "upper-bound", "minimum": null,
                "notes": ["a\nb", "c"]})"_json);
}

TEST(FieldList, AlignsColumnsByCharacters) {
  EXPECT_EQ(aligned({{"Züge", "x", "1", "a"}, {"n", "x", "100", ""}}, "<-><"),
            "Züge    1  a\nn     100\n");
}

}  // namespace
}  // namespace hanoi::text
