#include "base/fragment.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/text.hpp"

namespace evodoku {
namespace {

constexpr std::string_view kEllipsis = "\u2026";

int hex_value(char c) {
  if (is_digit(c)) return c - '0';
  return to_upper(c) >= 'A' && to_upper(c) <= 'F' ? to_upper(c) - 'A' + 10 : -1;
}

std::string replace_all(std::string_view text, std::string_view from, std::string_view to) {
  std::string result;
  for (std::size_t at = text.find(from); at != std::string_view::npos; at = text.find(from)) {
    result.append(text.substr(0, at)).append(to);
    text.remove_prefix(at + from.size());
  }
  return result.append(text);
}

/// Drops the punctuation of the sentence around a link. Dots stay: in a puzzle they are blanks.
std::string_view without_closing_marks(std::string_view text) {
  constexpr std::array<std::string_view, 4> kQuotes = {"\u201D", "\u2019", "\u00BB", "\u3002"};
  const std::string_view all = text;
  std::size_t keep = text.size();
  while (!text.empty()) {
    const auto* const mark =
        std::ranges::find_if(kQuotes, [&](auto q) { return text.ends_with(q); });
    const char last = text.back();
    if (mark == kQuotes.end() && !contains(".,;:!?)]}>\"'*`", text.substr(text.size() - 1))) break;
    text.remove_suffix(mark == kQuotes.end() ? 1 : mark->size());
    if (last != '.') keep = text.size();
  }
  return all.substr(0, keep);
}

/// The text after '#', with whole-link escaping undone.
std::string fragment_of(std::string_view link) {
  std::string text(trim(link));
  // A redirector escapes every '=' and '&', sometimes twice; a wrapper's own query comes first.
  for (int round = 0; round < 2; ++round) {
    const std::size_t hash = text.find('#');
    const bool escaped =
        hash == std::string::npos
            ? contains(text, "%23") || contains(text, "%2523") || !contains(text, "=")
            : text.find('=', hash) == std::string::npos;
    if (escaped) text = percent_decode(text);
  }
  text.erase(0, text.find('#') + 1);
  // A browser escapes the closing marks that a chat program took for part of the link.
  for (const std::string_view mark :
       {"%22", "%3E", "%60", "%E2%80%9D", "%E2%80%99", "%C2%BB", "%E3%80%82"}) {
    const std::size_t at = text.rfind(mark);
    if (at != std::string::npos &&
        text.find_first_not_of(".,;:!?)", at + mark.size()) == std::string::npos)
      text.erase(at);
  }
  std::erase_if(text, [](char c) { return c == '\n' || c == '\r'; });  // Mail wraps long lines.
  text.erase(std::min(text.find_first_of(" \t"), text.size()));
  return replace_all(without_closing_marks(text), "&amp;", "&");
}

}  // namespace

std::string value_of(const std::vector<Parameter>& parameters, std::string_view key) {
  const auto found =
      std::ranges::find(parameters.rbegin(), parameters.rend(), key, &Parameter::key);
  return found == parameters.rend() ? "" : found->value;
}

std::optional<std::string> take(std::vector<Parameter>& parameters, std::string_view key) {
  std::string value = value_of(parameters, key);
  const auto removed =
      std::erase_if(parameters, [&](const Parameter& each) { return each.key == key; });
  return removed > 0 ? std::optional(std::move(value)) : std::nullopt;
}

bool is_link(std::string_view text) {
  if (!contains(text, "=") && !contains(text, "%")) return false;
  text = trim(text);
  if (contains(text, "\n") && text.starts_with("#") && !text.starts_with("#v=") &&
      !text.starts_with("#p=") && !text.starts_with("#problem="))
    return false;
  const bool marked = contains(text, "#") || contains(text, "%23") || text.starts_with("v=") ||
                      text.starts_with("p=") || text.starts_with("problem=");
  if (!marked) return false;
  const std::string fragment = "&" + fragment_of(text.substr(0, kLongestLink));
  // Penpa's links have a key "p" too.
  if (fragment.starts_with("&m=solve") || fragment.starts_with("&m=edit")) return false;
  return contains(fragment, "&p=") || contains(fragment, "&problem=") ||
         fragment.starts_with("&v=") || fragment.starts_with("&view=");
}

Result<std::vector<Parameter>> parse_fragment(std::string_view link) {
  const std::size_t longest = longest_for(link);
  if (link.size() > longest) {
    return Error{"The link has " + count_of(link.size(), "character") + "; the limit is " +
                 with_commas(longest) + " (" + with_commas(longest / 1024) + " KB)."};
  }
  std::vector<Parameter> parameters;
  const std::string fragment = fragment_of(link);
  for (const std::string_view pair : split(fragment, '&')) {
    if (pair.empty()) continue;
    const std::size_t equals = std::min(pair.find('='), pair.size());
    const std::string value = percent_decode(pair.substr(std::min(equals + 1, pair.size())));
    parameters.push_back({percent_decode(pair.substr(0, equals)), value});
    if (parameters.back().key == "p")
      parameters.back().value = replace_all(value, kEllipsis, "...");
  }
  if (!parameters.empty() && parameters.back().key != "p" && fragment.ends_with('.')) {
    std::string& last = parameters.back().value;
    last.erase(last.find_last_not_of('.') + 1);
  }
  return parameters;
}

std::string write_fragment(const std::vector<Parameter>& parameters) {
  std::string text;
  for (const auto& [key, value] : parameters) {
    text.append(text.empty() ? "#" : "&").append(key).append("=");
    for (const char c : value) {
      if (is_digit(c) || is_letter(c) || contains("-.:,_", {&c, 1})) {
        text += c;
      } else {
        text += "%" + to_hex(static_cast<unsigned char>(c), 2);
      }
    }
  }
  // A title may end in what a reader would take for the punctuation after the link.
  const bool exposed = text.ends_with('.') || "#" + fragment_of(text) != text;
  return exposed ? text + "&" : text;
}

std::string percent_decode(std::string_view text) {
  std::string decoded;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const bool escape = text[i] == '%' && i + 2 < text.size() && hex_value(text[i + 1]) >= 0 &&
                        hex_value(text[i + 2]) >= 0;
    decoded +=
        escape ? static_cast<char>(hex_value(text[i + 1]) * 16 + hex_value(text[i + 2])) : text[i];
    if (escape) i += 2;
  }
  return decoded;
}

}  // namespace evodoku
