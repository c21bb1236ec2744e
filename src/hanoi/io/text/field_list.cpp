#include "hanoi/io/text/field_list.hpp"

#include <fmt/format.h>

#include <ostream>

#include "hanoi/io/text/strings.hpp"
#include "hanoi/io/text/terminal.hpp"

namespace hanoi::text {
namespace {

std::vector<TextRow> rows_of(const FieldList& fields) {
  std::vector<TextRow> rows;
  for (const OutputField& field : fields) {
    for (std::string_view rest = field.words; field.value.write && !rest.empty();) {
      rows.push_back({field.label, printable(take_line(rest))});
    }
  }
  return rows;
}

}  // namespace

FieldValue::FieldValue(std::function<void(JsonWriter&)> writer, std::string text)
    : write(std::move(writer)), words(std::move(text)) {}

FieldValue::FieldValue(const Count& count) : FieldValue(count.to_string()) {
  words = in_groups_of_three(words);
}

FieldValue::FieldValue(const std::string& text)
    : write([=](JsonWriter& json) { json.value(text); }), words(printable(text)) {}

FieldValue::FieldValue(const std::vector<std::string>& texts)
    : write([=](JsonWriter& json) { json.array(texts, JsonLayout::one_line); }) {
  for (const std::string& text : texts) {
    words += printable(text) + '\n';
  }
}

FieldList operator+(FieldList first, const FieldList& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

FieldValue only_if(bool applies, FieldValue value) {
  return applies ? std::move(value) : FieldValue();
}

OutputField json_only(std::string key, FieldValue value) {
  return {std::move(key), std::move(value), "", ""};
}

OutputField text_only(std::string label, std::string words) {
  return {"", std::string(), std::move(label), std::move(words)};
}

void finish_object(JsonWriter& json, const FieldList& fields) {
  for (const OutputField& field : fields) {
    if (field.value.write && !field.key.empty()) {
      field.value.write(json.key(field.key));
    }
  }
  json.close();
}

std::string labelled_lines(const FieldList& fields) {
  std::string lines;
  for (const TextRow& row : rows_of(fields)) {
    lines += (row[0].empty() ? "" : row[0] + ": ") + row[1] + '\n';
  }
  return lines;
}

void write_fields(std::ostream& out, const FieldList& fields, bool as_json) {
  if (as_json) {
    finish_object(JsonWriter(out).open_object(), fields);
  } else {
    out << aligned(rows_of(fields), "<<");
  }
}

std::string aligned(const std::vector<TextRow>& rows, std::string_view sides) {
  constexpr std::size_t widest = 60;
  std::vector<std::size_t> widths(sides.size());
  for (const TextRow& row : rows) {
    for (std::size_t i = 0; i < sides.size(); ++i) {
      widths[i] = std::max(widths[i], std::min(widest, count_characters(row[i])));
    }
  }
  std::string lines;
  for (const TextRow& row : rows) {
    for (std::size_t i = 0; i < sides.size(); ++i) {
      if (sides[i] != '-') {
        lines += sides[i] == '>' ? fmt::format("{:>{}}  ", row[i], widths[i])
                                 : fmt::format("{:<{}}  ", row[i], widths[i]);
      }
    }
    lines.erase(lines.find_last_not_of(' ') + 1);
    lines += '\n';
  }
  return lines;
}

}  // namespace hanoi::text
