// A JSON object that is read, changed in a few places and written again. Its other members keep
// their order, and its numbers keep all their digits, which nlohmann's own parser would round.
#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <string_view>

namespace hanoi::text {

/// A number, a truth value or a null that was read is a binary value, which holds its text.
using JsonDocument = nlohmann::ordered_json;

/// Takes a file's bytes. Throws InputError unless they are one JSON object.
JsonDocument read_document(std::string_view bytes);

std::string write_document(const JsonDocument& document);

/// Empty unless there is an object with such a member, and that is a string.
std::string string_in(const JsonDocument& object, std::string_view key);

}  // namespace hanoi::text
