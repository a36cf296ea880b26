#include "formats/json.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"

#define JSON_NO_IO
#define JSON_NOEXCEPTION
// A namespace of its own, or the linker would mix this copy with a program's, which may throw.
#define nlohmann evodoku_nlohmann  // NOLINT(readability-identifier-naming)
#include <nlohmann/json.hpp>

namespace evodoku {
namespace {

const Json& missing_json() {
  static const Json missing;
  return missing;
}

/// Takes the parser's events. Going without the library's own tree keeps the page small.
class TreeBuilder {
 public:
  Json& root() { return open_[0].items[0]; }

  bool null() { return add(Json::Kind::null); }
  bool boolean(bool value) { return add(Json::Kind::boolean, value ? "true" : "false"); }
  bool number_integer(std::int64_t value) { return add(Json::Kind::number, std::to_string(value)); }
  bool number_unsigned(std::uint64_t value) {
    return add(Json::Kind::number, std::to_string(value));
  }
  bool number_float(double /*value*/, const std::string& text) {
    return add(Json::Kind::number, text);
  }
  bool string(const std::string& text) { return add(Json::Kind::string, text); }
  static bool binary(const nlohmann::json::binary_t& /*bytes*/) { return false; }
  bool key(const std::string& name) {
    key_ = name;
    return true;
  }
  bool start_object(std::size_t /*size*/) { return start(Json::Kind::object); }
  bool start_array(std::size_t /*size*/) { return start(Json::Kind::list); }
  bool end_object() { return end_array(); }
  bool end_array() {
    open_[open_.size() - 2].items.push_back(std::move(open_.back()));
    open_.pop_back();
    return true;
  }
  static bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                          const nlohmann::json::exception& /*error*/) {
    return false;
  }

 private:
  bool add(Json::Kind kind, std::string text = "") {
    open_.back().items.push_back({kind, std::move(text), std::exchange(key_, {})});
    return true;
  }
  bool start(Json::Kind kind) {
    constexpr std::size_t kDeepest = 32;
    open_.push_back({kind, "", std::exchange(key_, {})});
    return open_.size() <= kDeepest;
  }

  /// The first holds the root.
  std::vector<Json> open_{1};
  std::string key_;
};

}  // namespace

const Json& Json::operator[](std::string_view name) const {
  const auto found = std::ranges::find(items, name, &Json::key);
  return found == items.end() ? missing_json() : *found;
}

const Json& Json::at(std::size_t index) const {
  return index < items.size() ? items[index] : missing_json();
}

std::optional<int> Json::integer() const {
  std::string_view written = trim(text);
  if (written.ends_with(".0")) written.remove_suffix(2);
  const bool negative = written.starts_with('-');
  const std::optional<std::uint64_t> number = parse_count(written.substr(negative ? 1 : 0));
  if (!number || *number > 999'999) return std::nullopt;
  return static_cast<int>(*number) * (negative ? -1 : 1);
}

bool Json::is_set() const {
  return !items.empty() || (kind == Kind::boolean ? text == "true" : !trim(text).empty());
}

std::optional<Json> parse_json(std::string_view text) {
  if (text.size() > kLargestPayload) return std::nullopt;
  TreeBuilder builder;
  // json::sax_parse() would bring in the readers of five binary formats too.
  using Input = nlohmann::detail::iterator_input_adapter<const char*>;
  nlohmann::detail::parser<nlohmann::json, Input> parser(
      Input(text.data(), text.data() + text.size()));
  if (!parser.sax_parse(&builder)) return std::nullopt;
  return std::move(builder.root());
}

std::string json_string(std::string_view text) {
  std::string quoted = "\"";
  for (const char c : printable(text)) {
    const bool escaped = c == '"' || c == '\\' || c == '\n' || c == '\t';
    quoted += escaped ? "\\u" + to_hex(static_cast<unsigned char>(c), 4) : std::string(1, c);
  }
  return quoted + '"';
}

}  // namespace evodoku
