#include "hanoi/findings/wording.hpp"

namespace hanoi::findings {

std::string printable_lines(std::string_view text) {
  std::string shown;
  for (auto end = text.find('\n'); end != std::string_view::npos; end = text.find('\n')) {
    shown += printable(text.substr(0, end));
    shown += '\n';
    text.remove_prefix(end + 1);
  }
  return shown + printable(text);
}

std::string where(const Place& place) {
  std::string text = place.line > 0 ? "line " + std::to_string(place.line) : "";
  if (place.column > 0) {
    text = joined(std::move(text), ", ", "column " + std::to_string(place.column));
    if (!place.heading.empty()) {
      text += " (" + printable(place.heading) + ")";
    }
  }
  return joined(std::move(text), ", ", printable(place.pointer));
}

std::string outcome(const Finding& finding) {
  std::string text = finding.found.empty() ? "" : "found " + printable(finding.found);
  if (!finding.expected.empty()) {
    text = joined(std::move(text), ", ", "expected " + printable(finding.expected));
  }
  if (finding.evidence) {
    text = joined(std::move(text), " ", "(" + std::string(name_of(*finding.evidence)) + ")");
  }
  return joined(std::move(text), "; ", printable_lines(finding.message));
}

std::string joined(std::string first, std::string_view separator, std::string_view second) {
  if (!first.empty() && !second.empty()) {
    first += separator;
  }
  first += second;
  return first;
}

std::string xml_escaped(std::string_view text) {
  std::string xml;
  xml.reserve(text.size());
  for (const char c : text) {
    switch (c) {
      case '&':
        xml += "&amp;";
        break;
      case '<':
        xml += "&lt;";
        break;
      case '>':
        xml += "&gt;";
        break;
      case '"':
        xml += "&quot;";
        break;
      case '\n':
        xml += "&#10;";
        break;
      default:
        xml += c;
    }
  }
  return xml;
}

}  // namespace hanoi::findings
