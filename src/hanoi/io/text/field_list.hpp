// A result as one list of fields, from which both its text and its JSON are printed.
//
//   const FieldList fields = {json_only("pegs", 4),
//                             {"moves", moves},
//                             {"farthest", only_if(complete, depth), "depth"},
//                             {"positions_on_routes", count, "positions", "44 on those routes"}};
//   write_fields(out, fields, as_json);
#pragma once

#include <functional>

#include "hanoi/core/count.hpp"
#include "hanoi/io/text/json_writer.hpp"

namespace hanoi::text {

/// A Count is a string of digits in JSON, and has commas in text. An enumerator goes by its name.
struct FieldValue {
  /// Empty if the field is left out of both forms.
  std::function<void(JsonWriter&)> write;
  /// The text gives each of their lines a label, and so has nothing if they are empty.
  std::string words;

  FieldValue() = default;
  explicit FieldValue(std::function<void(JsonWriter&)> writer, std::string text = "");
  FieldValue(const Count& count);
  FieldValue(const std::string& text);
  FieldValue(const std::vector<std::string>& texts);
  FieldValue(std::integral auto number)
      : write([=](JsonWriter& json) { json.value(number); }), words(std::to_string(number)) {}
  template <typename Named, typename = decltype(name_of(std::declval<Named>()))>
  FieldValue(const Named& value) : FieldValue(std::string(name_of(value))) {}
  /// Null in JSON if there is none.
  template <typename Value>
  FieldValue(const std::optional<Value>& maybe)
      : FieldValue(maybe ? FieldValue(*maybe) : FieldValue(&write_null)) {}

 private:
  static void write_null(JsonWriter& json) { json.value(nullptr); }
};

struct OutputField {
  std::string key;
  FieldValue value;
  std::string label = key;
  std::string words = value.words;
};

using FieldList = std::vector<OutputField>;

FieldList operator+(FieldList first, const FieldList& second);

FieldValue only_if(bool applies, FieldValue value);
OutputField json_only(std::string key, FieldValue value);
OutputField text_only(std::string label, std::string words);

/// An array for JSON alone, with `write(json, element)` for each. The range must outlive it.
template <typename Range, typename Write>
FieldValue array_of(const Range& range, Write write, JsonLayout layout = JsonLayout::lines) {
  return FieldValue([&range, write, layout](JsonWriter& json) {
    json.open_array(layout);
    for (const auto& element : range) {
      write(json, element);
    }
    json.close();
  });
}

/// Adds the fields to the open object, and closes that.
void finish_object(JsonWriter& json, const FieldList& fields);

/// Lines of "label: words", made printable.
std::string labelled_lines(const FieldList& fields);

/// One JSON object, or the labels and the words in two columns.
void write_fields(std::ostream& out, const FieldList& fields, bool as_json);

using TextRow = std::vector<std::string>;

/// A line for each row, with two spaces between its cells. `sides` aligns each column by a '<' or a
/// '>', or leaves it out by a '-'. A very long cell does not widen its column.
std::string aligned(const std::vector<TextRow>& rows, std::string_view sides);

}  // namespace hanoi::text
