#include "formats/lists.hpp"

#include <algorithm>
#include <utility>

#include "formats/classify.hpp"
#include "formats/json.hpp"
#include "formats/labels.hpp"
#include "formats/large_lists.hpp"
#include "formats/tokenise.hpp"
#include "sudoku/digits.hpp"

namespace evodoku {
namespace {

/// Where a list opens. Prose has brackets too: "[code]", "(2 of 5)", "[1]".
std::size_t list_start(std::string_view text) {
  int tries = 8;  // Enough for "int[][] grid = new int[9][9] {".
  for (std::size_t at = 0; at < text.size() && text[at] != '#' && tries > 0; ++at) {
    if (text[at] != '[' && text[at] != '{' && text[at] != '(') continue;
    --tries;
    const std::string_view before = trim(text.substr(0, at));
    if (!before.empty() && before != "-" &&
        !is_among(before.back(), text[at] == '{' ? "=:(]" : "=:(") &&
        (text[at] != '(' || is_space(text[at - 1])))
      continue;
    std::string_view rest = text.substr(at + 1, 200);
    rest = trim(rest.substr(0, rest.find('#')));
    if (rest.empty() ? text[at] != '(' || before.ends_with('=')
                     : is_among(rest.front(), "[{(\"'") || rest == "|")
      return at;
    const std::string_view inside = rest.substr(0, rest.find_first_of("]})"));
    const std::string_view first = inside.substr(0, inside.find_first_of(", :"));
    const bool cells =
        !first.empty() && tokenise_field(first) && tokenise_row(inside).cells.size() >= 4;
    if (cells || (text[at] == '{' && inside.find(':') != kNowhere)) return at;
  }
  return kNowhere;
}

/// The length of the \u escapes with which the text starts. One character may take two.
std::size_t unicode_escapes_at(std::string_view text) {
  std::size_t length = 0;
  while (text.substr(length).starts_with("\\u") && length + 6 <= text.size() &&
         text.substr(length + 2, 4).find_first_not_of("0123456789abcdefABCDEF") == kNowhere)
    length += 6;
  return length;
}

/// Removes a quoted string from the front of the text and returns what it says.
std::string take_string(std::string_view& text) {
  std::string content;
  std::size_t i = 1;
  for (; i < text.size() && text[i] != text[0]; ++i) {
    if (const std::size_t length = unicode_escapes_at(text.substr(i)); length > 0) {
      const std::optional<Json> decoded =
          parse_json('"' + std::string(text.substr(i, length)) + '"');
      content += decoded ? decoded->text : "\uFFFD";
      i += length - 1;
      continue;
    }
    const bool escape = text[i] == '\\' && i + 1 < text.size();
    if (escape) ++i;
    content += escape && is_among(text[i], "nrt") ? ' ' : text[i];
  }
  text.remove_prefix(std::min(i + 1, text.size()));
  return content;
}

/// The rows of a large grid must stay together.
bool holds_enough(const std::vector<Line>& held) {
  const std::ptrdiff_t spare =
      !held.empty() && is_long_list(held.back())
          ? std::min<std::ptrdiff_t>(std::ssize(held.back().cells), kMaxCells)
          : 0;
  return std::ssize(held) > 4L * kMaxSize + spare;
}

}  // namespace

bool ListScanner::scan(std::string_view text, std::uint64_t number, std::vector<Line>& found) {
  if (depth_ == 0) {
    const std::size_t start = list_start(text);
    if (start == kNowhere) return false;
    variant_.reset();
    note_variant(variant_in_words(text.substr(0, start)));
    text.remove_prefix(start);
  }
  number_ = number;
  while (!text.empty() && text.front() != '#' && !text.starts_with("//")) {
    const char c = text.front();
    if (c == '"' || c == '\'') {
      take_value();
      word_ = take_string(text);
      has_word_ = true;
    } else if (is_space(c) || is_among(c, "[]{}(),;:|")) {
      text.remove_prefix(1);
      take_mark(c);
    } else {
      take_value();
      word_ = text.substr(0, text.find_first_of(" \t[]{}(),;:#|", 1));
      text.remove_prefix(word_.size());
      // NumPy writes floats as "5." and JSON may have "5.0".
      const std::size_t point = word_.find('.');
      if (point > 0 && point <= 2 && word_.size() <= point + 2 && is_among(word_.back(), ".0"))
        word_.erase(point);
      has_word_ = true;
    }
    if (record_ended_ || holds_enough(held_)) release(found);
  }
  take_value();
  note_variant(variant_in_words(text));  // A comment.
  if (depth_ == 0) release(found);
  return true;
}

void ListScanner::finish(std::vector<Line>& found) {
  end_cells();
  release(found);
}

void ListScanner::release(std::vector<Line>& found) {
  join_large_lists(held_);
  for (Line& line : held_) {
    if (line.kind == LineKind::row || line.kind == LineKind::puzzle) {
      if (!line.imported || !title_.empty()) line.text = title_;
      keep_surer(line.variant, variant_);
      variant_used_ = true;
    }
    found.push_back(std::move(line));
  }
  held_.clear();
  if (variant_ && (depth_ < variant_depth_ || depth_ == 0)) {
    // It came after its puzzle had gone on, or has none.
    if (!variant_used_)
      found.push_back({.kind = LineKind::afterword, .number = number_, .variant = variant_});
    variant_.reset();
  }
  if (std::exchange(record_ended_, false)) {
    if (!entries_.empty())
      found.push_back(
          {.kind = LineKind::progress, .cells = std::exchange(entries_, {}), .number = number_});
    title_.clear();
    record_has_puzzle_ = record_has_rows_ = false;
  }
}

void ListScanner::note_variant(std::optional<Variant> variant) {
  if (!variant) return;
  if (!variant_) {
    variant_depth_ = depth_;
    variant_used_ = false;
  }
  keep_surer(variant_, std::move(variant));
}

void ListScanner::take_mark(char c) {
  // A hole in an array of JavaScript is a blank.
  if (c == ',' && awaits_item_ && !has_word_) {
    word_ = "null";
    has_word_ = true;
  }
  if (is_among(c, "[{(")) open();
  if (is_among(c, "]})")) close(c);
  if (c == ':') take_key();
  if (c == ',' || c == ';') take_value();
  if (c == ';') end_cells();
  if (!is_space(c)) awaits_item_ = c == ',' || c == '[';
}

void ListScanner::open() {
  take_value();
  end_cells();
  ++depth_;
  if (!std::exchange(keyed_, false) || skip_from_ != 0) return;
  if (may_list_rules(key_)) rule_key_ = key_;
  if (!rule_key_.empty() || names_progress(key_)) skip_from_ = depth_;
  in_entries_ = names_entries(key_);
}

void ListScanner::close(char bracket) {
  take_value();
  const bool had_cells = !row_.cells.empty();
  end_cells();
  const bool ends_rules = depth_ == skip_from_ && !rule_key_.empty();
  if (depth_ == skip_from_) skip_from_ = 0;
  // Brackets with no puzzle, such as a record's options, speak for the ones around them.
  if (variant_depth_ == depth_ && puzzle_depth_ < depth_) --variant_depth_;
  if (depth_ > 0) --depth_;
  puzzle_depth_ = std::min(puzzle_depth_, depth_);
  if (ends_rules)
    note_variant(
        variant_in_field(std::exchange(rule_key_, {}), std::exchange(rule_values_, {}), true));
  // A list of rows is a grid, so that a short one cannot borrow from the next.
  if (!had_cells) {
    hold({LineKind::text});
    record_has_puzzle_ |= record_has_rows_;
  }
  const bool record = bracket == '}' && !had_cells;
  record_ended_ = ((record && !ends_rules) || depth_ == 0) && skip_from_ == 0;
  keyed_ = false;
}

void ListScanner::take_key() {
  key_ = std::exchange(word_, {});
  keyed_ = true;
  has_word_ = false;
}

void ListScanner::take_value() {
  if (!std::exchange(has_word_, false)) return;
  awaits_item_ = false;
  const bool keyed = std::exchange(keyed_, false);
  if (!rule_key_.empty() && rule_values_.size() < 4 * std::size_t{kMaxCells}) {
    // {"diagonal": false} says as little as an empty list.
    const bool is_switch = keyed && (word_ == "true" || word_ == "True");
    rule_values_ += (is_switch ? key_ : word_) + " ";
  }
  if (skip_from_ != 0 ? in_entries_ && !keyed : keyed && names_entries(key_)) take_entries();
  if (skip_from_ != 0 || (keyed && names_progress(key_))) return;
  if (keyed) note_variant(variant_in_field(key_, word_));
  if (keyed && is_region_map(word_)) return;
  if (keyed && names_title(key_)) {
    title_ = as_title(word_);
    return;
  }
  const std::optional<Token> cell =
      keyed || word_.size() > 3 ? std::nullopt : tokenise_field(trim(word_));
  if (!cell && word_ != "null" && word_ != "None" && word_ != "undefined")
    return take_text(word_, keyed);
  if (keyed || depth_ == 0) return;
  if (row_.cells.empty()) row_.number = number_;
  // The cap bounds the memory; a list that reaches it is reported as too long.
  if (row_.cells.size() <= std::size_t{kMaxLargeSize} * kMaxLargeSize)
    row_.cells.push_back(cell && cell->symbol != Token::kEmptyField ? *cell : Token{'.'});
}

void ListScanner::take_entries() {
  if (entries_.size() > kMaxCells) return;
  const std::optional<Token> cell = tokenise_field(word_);
  const Tokens cells =
      cell && (word_.size() < 4 || cell->symbol == '.') ? Tokens{*cell} : tokenise_symbols(word_);
  entries_.insert(entries_.end(), cells.begin(), cells.end());
}

void ListScanner::take_text(std::string_view text, bool keyed) {
  std::vector<Line> lines;
  if (text.size() >= 4) classify(text, text, lines);
  for (Line& line : lines) {
    const bool row = line.kind == LineKind::row || line.kind == LineKind::filler;
    const bool small_puzzle =
        row && line.cells.size() == 16 && text.find_first_not_of(".01234") == kNowhere;
    if (keyed && small_puzzle) line.kind = LineKind::puzzle;
    const bool link = line.kind == LineKind::link && !record_has_puzzle_;
    if (line.kind != LineKind::puzzle && line.kind != LineKind::error && !link && (keyed || !row))
      continue;
    if (line.kind == LineKind::filler) line.kind = LineKind::row;
    line.number = number_;
    hold(std::move(line));
  }
}

void ListScanner::end_cells() {
  Line line = by_length(std::exchange(row_, {}));
  if (line.cells.size() < 4) return;  // Coordinates, a box's shape or the like.
  if (line.kind == LineKind::filler) line.kind = LineKind::row;
  hold(std::move(line));
}

void ListScanner::hold(Line line) {
  line.sequel = record_has_puzzle_;
  if (line.kind != LineKind::text) puzzle_depth_ = depth_;
  record_has_puzzle_ |= line.kind == LineKind::puzzle;
  record_has_rows_ |= line.kind == LineKind::row;
  held_.push_back(std::move(line));
}

}  // namespace evodoku
