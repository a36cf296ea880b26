#include "cli/source.hpp"

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <system_error>
#include <utility>

#include "base/text.hpp"
#include "formats/fragment.hpp"
#include "run/input.hpp"

namespace evodoku::cli {
namespace {

/// A mistyped puzzle is mostly digits and dots, or has a puzzle's length; a file's name is neither.
bool looks_like_puzzle(std::string_view text) {
  const auto plain = std::ranges::count_if(text, [](char c) { return is_digit(c) || c == '.'; });
  return 2 * plain > std::ssize(text) ||
         (text.size() > 200 && text.find('/') == std::string_view::npos);
}

}  // namespace

Result<Source> Source::open(const InputOptions& options) {
  Source source;
  if (!options.box.empty()) {
    const Result<BoxShape> shape = parse_shape(options.box);
    if (!shape) return shape.error();
    source.shape_ = *shape;
  }
  source.name_ = options.input;

  std::error_code ignored;
  if (options.input == "-") {
    source.name_ = "standard input";
    source.stream_ = std::make_unique<std::istream>(std::cin.rdbuf());
  } else if (std::filesystem::is_directory(options.input, ignored)) {
    return Error{options.input + " is a folder, not a file of puzzles."};
  } else if (std::filesystem::exists(options.input, ignored)) {
    source.stream_ = std::make_unique<std::ifstream>(options.input, std::ios::binary);
    if (!*source.stream_) return Error{"Cannot read the file " + options.input + "."};
  } else if (!is_link(options.input) && !looks_like_puzzle(options.input) &&
             !source.entry_for(options.input, "").link) {
    return Error{"There is no file called \"" + options.input +
                 "\", and it is not a puzzle or a link."};
  }
  return source;
}

std::optional<Entry> Source::next() {
  if (!stream_)
    return std::exchange(any_, true) ? std::nullopt : std::optional(entry_for(name_, ""));

  for (std::string line; std::getline(*stream_, line);) {
    ++line_;
    std::string_view text = line;
    if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
    if (!is_link(text)) text = text.substr(0, text.find('#'));
    if (trim(text).empty()) continue;
    any_ = true;
    return entry_for(text, name_ + ":" + std::to_string(line_) + ": ");
  }
  if (std::exchange(any_, true)) return std::nullopt;
  return Entry{Error{"There is no puzzle in " + name_ + "."}};
}

Entry Source::entry_for(std::string_view text, std::string place) const {
  std::vector<std::string> warnings;
  Result<Link> link = read_input(text, shape_, warnings);
  return {std::move(link), std::string(trim(text).substr(0, kMaxCells)), std::move(place),
          std::move(warnings)};
}

}  // namespace evodoku::cli
