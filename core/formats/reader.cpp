#include "formats/reader.hpp"

#include <algorithm>
#include <utility>

#include "base/fragment.hpp"
#include "formats/classify.hpp"
#include "formats/labels.hpp"
#include "formats/open_sudoku.hpp"
#include "formats/packed.hpp"
#include "formats/tokenise.hpp"

namespace evodoku {
namespace {

char first_byte(const Token& cell) { return static_cast<char>(cell.symbol); }

/// More than a region has cells, so it is no map. Most puzzles need no closer look.
bool has_many_blanks(const Tokens& cells) {
  const auto is_blank = [](const Token& cell) { return cell.symbol == '.' || cell.symbol == '0'; };
  return std::ranges::count_if(cells, is_blank) > kMaxSize;
}

/// Most lines of most large files, which need no classifying.
bool is_bare_9x9(std::string_view text) {
  return text.size() == 81 &&
         std::ranges::all_of(text, [](char c) { return is_digit(c) || c == '.'; });
}

/// A line of 64 or 100 cells that is no puzzle was more likely meant for a 9x9.
std::string doubt_of_length(std::size_t cells) {
  if (cells != 64 && cells != 100) return "";
  return " It has " + count_of(cells, "cell") + ": if it is a 9x9, it needs 81.";
}

std::string_view without_bom(std::string_view text) {
  return trim(text.substr(text.starts_with("\uFEFF") ? 3 : 0));
}

/// Gives the reading its puzzle, or else the reason why the sheet is none.
void fill_reading(Reading& reading, const Sheet& sheet, bool box_chosen) {
  Result<Puzzle> puzzle = puzzle_of(sheet, box_chosen);
  if (puzzle) {
    reading.puzzle = std::move(*puzzle);
    reading.entries = sheet.entries;
    reading.marks = sheet.marks;
    return;
  }
  const int size = sheet.shape.size();
  reading.error = puzzle.error().message;
  if (std::ssize(sheet.givens) == size * size && !is_large(size) &&
      !check_regions(sheet.rules, size) &&
      (is_supported(sheet.shape) || has_rule(sheet.rules, Rule::jigsaw)))
    reading.clashing = sheet;
}

/// Reads the "box 3x2" with which a title may end.
int box_width_in(std::string_view title) {
  const std::size_t at = title.rfind("box ");
  if (at == std::string_view::npos) return 0;
  const Result<BoxShape> shape = parse_shape(title.substr(at + 4));
  return shape ? shape->columns : 0;
}

/// Whether the whole text is one link of ours, which mail may have wrapped over several lines.
bool is_one_link(std::string_view text) {
  text = trim(text);
  const std::size_t second_line = std::min(text.find('\n'), text.size());
  return is_link(text.substr(0, second_line)) && !text.starts_with('{') &&
         text.find_first_of("# ", second_line) == std::string_view::npos &&
         text.find("\nv=") == std::string_view::npos &&
         text.find("\np=") == std::string_view::npos &&
         (second_line == text.size() || text.find('=', second_line) != std::string_view::npos ||
          text.size() - second_line < 81);
}

}  // namespace

void Reader::feed(std::string_view bytes) {
  decoder_.feed(bytes, [this](const SourceLine& line) { take_line(line); });
}

void Reader::finish() {
  decoder_.finish([this](const SourceLine& line) { take_line(line); });
  end_record();
  end_document();
  end_passage();
  end_large_rows();
  lines_.clear();
  lists_.finish(lines_);
  for (Line& line : lines_) accept(std::move(line), {});
  end_grids();
  if (!any_ && hint_) emit(*hint_);
  constexpr std::uint64_t kFewestGivens = 17;
  if (!any_ && digits_ >= kFewestGivens) {
    emit({.error =
              "No puzzle could be read: the text has " + count_of(digits_, "digit") +
              ", but not in a layout that is known. Write one row a line, with dots for blanks."});
  }
  outbox_.finish();
}

void Reader::hurry() {
  if (large_rows_.may_be_small_puzzles()) end_large_rows();
  // A writer who has begun something more awaits no answer yet, and it may be a rule.
  if (!decoder_.is_mid_line() && !passage_.is_open()) outbox_.release();
}

bool Reader::take_gathered(const SourceLine& source) {
  if (document_.is_open() || lists_.is_open()) return false;
  const std::string folded = fold_to_ascii(source.text);
  if (passage_.is_open() && passage_.add(source, folded)) return true;
  end_passage();
  if (large_rows_.is_open() && !large_rows_.add(source, folded)) end_large_rows();
  if (!large_rows_.is_open()) {
    if (lists_.is_open()) return false;
    if (passage_.add(source, folded)) return true;
    if (!large_rows_.add(source, folded)) return false;
  }
  if (large_rows_.is_full()) end_large_rows();
  return true;
}

void Reader::end_passage() {
  if (!passage_.is_open()) return;
  const Passage passage = std::exchange(passage_, {});
  std::optional<Result<Imported>> imported = passage.read();
  const std::vector<SourceLine> lines = passage.lines();
  if (!imported) {
    for (const SourceLine& line : lines) read_line(line);
    return;
  }
  // What could not be read may be the rules of a grid beside it.
  end_grids();
  if (!*imported) outbox_.note_afterword({"", std::string(lines[0].text), false}, lines[0].number);
  accept_whole(std::move(*imported), lines[0].number, lines[0].text);
}

void Reader::end_large_rows() {
  const LargeRows rows = std::exchange(large_rows_, {});
  if (rows.is_sure()) return accept_whole(rows.read(), rows.lines()[0].number, "");
  for (const SourceLine& line : rows.lines()) read_line(line);
}

void Reader::accept_whole(Result<Imported> imported, std::uint64_t number,
                          std::string_view source) {
  Line line = line_of(std::move(imported));
  line.number = number;
  accept(std::move(line), source);
}

void Reader::take_line(const SourceLine& source) {
  if (!source.fault.empty()) end_record();
  if (!record_.empty() || (header_ && header_->continues(source.text))) {
    if (record_.empty()) {
      end_passage();
      end_large_rows();
      record_line_ = source.number;
    }
    record_.append(record_.empty() ? "" : "\n").append(source.text);
    if (!header_->continues(record_)) end_record();
    return;
  }
  if (take_gathered(source)) return;
  if (!source.fault.empty()) end_document();
  const bool opens = !lists_.is_open() && without_bom(source.text).starts_with('{');
  if (!document_.is_open() && !opens) return read_line(source);
  if (document_.add(source)) end_document();
}

void Reader::end_document() {
  if (!document_.is_open()) return;
  const Document document = std::exchange(document_, {});
  std::optional<Result<Imported>> imported =
      document.is_too_large() ? too_large_a_payload() : read_document(without_bom(document.text()));
  if (imported) return accept_whole(std::move(*imported), document.first_number(), document.text());
  for (const SourceLine& line : document.lines()) read_line(line);
}

void Reader::end_record() {
  const std::string record = std::exchange(record_, {});
  if (record.empty()) return;
  if (!header_->is_cut_off(record)) return read_plain_line({record, record_line_});
  // A stray quote must not swallow the records after it.
  for (const std::string_view line : split(record, '\n')) read_plain_line({line, record_line_++});
}

void Reader::read_line(const SourceLine& source) {
  std::vector<Result<Imported>> games = read_open_sudoku(source.text);
  for (Result<Imported>& game : games) accept_whole(std::move(game), source.number, source.text);
  if (!games.empty()) return;
  std::vector<std::string> rows;
  if (!source.fault.empty() || lists_.is_open() || !markup_.scan(source.text, rows))
    return read_plain_line(source);
  for (const std::string& row : rows) read_plain_line({row, source.number});
}

void Reader::read_plain_line(const SourceLine& source) {
  lines_.clear();
  const std::string text = header_ ? header_->without_prose(source.text) : std::string(source.text);
  const std::string folded = fold_to_ascii(text);
  if (!any_) digits_ += std::ranges::count_if(folded, is_digit);
  const bool listed = source.fault.empty() && lists_.scan(folded, source.number, lines_);
  if (!source.fault.empty()) {
    lines_.push_back({.kind = LineKind::error, .text = std::string(source.fault)});
  } else if (!listed && is_bare_9x9(folded)) {
    lines_.push_back({.kind = LineKind::puzzle, .cells = tokenise_symbols(folded)});
  } else if (!listed) {
    classify(folded, text, lines_);
  }
  if (header_ && !listed && lines_.size() == 1 && lines_[0].kind == LineKind::puzzle)
    header_->describe(lines_[0], source.text);
  for (Line& line : lines_) {
    if (line.number == 0) line.number = source.number;
    accept(std::move(line), listed ? std::string_view{} : source.text);
  }
}

void Reader::accept(Line line, std::string_view source) {
  // The first row of a ragged table may be one digit, but so may a puzzle's number.
  const bool lone_digit = line.cells.size() == 1 && is_digit(first_byte(line.cells[0]));
  if (line.kind == LineKind::scrap && !lone_digit && !assembler_.wants_row())
    line = {.kind = LineKind::text,
            .text = as_title(source),
            .number = line.number,
            .variant = variant_in_words(source)};

  switch (line.kind) {
    case LineKind::rule: return;
    case LineKind::comment:
    case LineKind::text: return accept_text(line, source);
    case LineKind::puzzle: return accept_puzzle(std::move(line));
    case LineKind::progress: return accept_progress(std::move(line));
    case LineKind::link:
      end_grids();
      return emit({.link = std::move(line.text), .line = line.number});
    case LineKind::afterword:
      end_grids();
      return outbox_.note_afterword(*line.variant, line.number);
    case LineKind::error:
      end_grids();
      return emit({.error = std::move(line.text), .text = as_title(source), .line = line.number});
    case LineKind::hint:
      if (!hint_)
        hint_ = {.error = std::move(line.text), .text = as_title(source), .line = line.number};
      return end_grids();
    case LineKind::gap:
    case LineKind::row:
    case LineKind::scrap:
    case LineKind::filler:
      paragraph_ended_ = true;
      after_one_liner_ = false;
      stray_.reset();
      const bool gap = line.kind == LineKind::gap;
      assembler_.add(std::move(line), drafts_);
      settle_drafts();
      if (gap) outbox_.note_gap();
  }
}

void Reader::accept_text(const Line& line, std::string_view source) {
  // A comment may stand within a grid.
  const bool within_grid = line.kind == LineKind::comment && assembler_.wants_row();
  if (!within_grid) end_grids(line.kind == LineKind::text ? line.text : "");
  if (line.kind == LineKind::comment && line.variant) outbox_.note_text(line.variant, line.number);
  if (within_grid || line.text.empty()) return;
  // A full grid on a line is an entry, unless qqwing's statistics show it to be a solution.
  if (previous_.solution_line && *previous_.solution_line + 1 == line.number &&
      is_statistic(line.text))
    outbox_.drop_full_grid();
  if (line.kind == LineKind::text) {
    const std::optional<RecordHeader> header = any_ ? std::nullopt : RecordHeader::parse(source);
    if (header) header_ = header;
    // A column may be called "diagonal" and say no in every row.
    if (!header || !header->names_puzzles()) outbox_.note_text(line.variant, line.number);
    if (header) return;

    stray_.reset();
    has_headings_ |= !after_one_liner_;
    if (std::exchange(after_one_liner_, false) && !has_headings_ && !line.variant &&
        line.text.find(':') == std::string::npos) {
      stray_ = {.error = "The line " + quote(line.text) +
                         " is not a puzzle. Start it with # if it is a comment.",
                .text = line.text,
                .line = line.number};
    }
  }
  const bool bare =
      is_statistic(line.text) || line.text.starts_with('[') || line.text.starts_with("```");
  previous_.progress_announced |= names_progress(line.text);
  if (!bare && (std::exchange(paragraph_ended_, false) || heading_.empty())) heading_ = line.text;
}

void Reader::accept_puzzle(Line line) {
  end_grids();
  if (std::optional<Reading> stray = std::exchange(stray_, {});
      stray && !previous_.progress_announced)
    emit(std::move(*stray));
  after_one_liner_ = true;
  if (line.imported) return accept_imported(std::move(line));
  settle({.cells = std::move(line.cells),
          .line = line.number,
          .title = std::move(line.text),
          .sequel = line.sequel,
          .variant = std::move(line.variant)});
}

void Reader::accept_imported(Line line) {
  const Imported& imported = *line.imported;
  if (previous_.is_answered_by(imported.sheet.givens, line.sequel)) return note_entry();
  const bool only_rules = imported.adds_to_grid && count_digits(imported.sheet.givens) == 0;
  if (only_rules && outbox_.add_rules(imported.sheet)) return note_entry();
  Reading reading{.line = line.number, .title = line.text, .warnings = imported.warnings};
  if (reading.title.empty()) reading.title = imported.title.empty() ? heading_ : imported.title;
  previous_.sheet = imported.sheet;
  if (imported.any_shape) {
    const int width = box_width_in(reading.title);
    const BoxShape named = {previous_.sheet.shape.size() / std::max(width, 1), width};
    if (named.size() == previous_.sheet.shape.size() && is_supported(named))
      previous_.sheet.shape = named;
    previous_.sheet.shape = options_.box.value_or(previous_.sheet.shape);
  }
  fill_reading(reading, previous_.sheet, !imported.any_shape || options_.box);
  if (!reading.puzzle) reading.text = to_line(previous_.sheet.givens).substr(0, kMaxCells);
  const Grid entries = std::exchange(reading.entries, {});
  outbox_.add_grid(std::move(reading), std::move(line.variant), true);
  outbox_.note_progress(entries);
  // They may as well be for the next grid.
  for (const std::string& name :
       only_rules ? rule_names(imported.sheet.rules) : std::vector<std::string>())
    outbox_.note_text(Variant{name, "the rules above it", false}, line.number);
  note_entry();
}

void Reader::accept_progress(Line line) {
  end_grids();
  if (is_large(previous_.sheet.shape.size())) return;
  std::vector<std::string> ignored;
  const Result<Sheet> sheet =
      sheet_of({.cells = std::move(line.cells)},
               options_like(previous_.sheet.shape, previous_.sheet.symbols), ignored);
  if (sheet) outbox_.note_progress(sheet->filled());
}

void Reader::end_grids(std::string_view next) {
  const bool cut_off = !next.empty() && assembler_.wants_row();
  assembler_.flush(drafts_);
  if (cut_off && !drafts_.empty() && drafts_.back().in_rows && !drafts_.back().error.empty())
    drafts_.back().error += " The next line, " + quote(next) + ", could not be read as a row.";
  settle_drafts();
}

void Reader::settle_drafts() {
  for (Draft& draft : drafts_) settle(std::move(draft));
  drafts_.clear();
}

void Reader::settle(Draft draft) {
  Reading reading{.line = draft.line, .warnings = std::move(draft.warnings)};
  // A number alone, such as a year, is more likely part of a title or a footer.
  if (!draft.error.empty() && !draft.in_rows && draft.cells.size() <= 6) {
    if (!hint_) hint_ = {.error = draft.error, .text = text_of(draft.cells), .line = draft.line};
    return;
  }
  if (draft.error.empty() && previous_.take_marks(draft, outbox_)) return heading_.clear();
  if (const std::string symbols = has_many_blanks(draft.cells) ? "" : text_of(draft.cells);
      is_region_map(symbols)) {
    if (const auto variant = variant_in_map(symbols)) outbox_.note_afterword(*variant, draft.line);
    return;
  }
  reading.title = draft.title.empty() ? heading_ : std::move(draft.title);
  if (draft.box_width == 0) draft.box_width = box_width_in(reading.title);

  Result<Sheet> sheet = draft.error.empty() ? sheet_of(draft, options_, reading.warnings)
                                            : Result<Sheet>(Error{draft.error});
  if (sheet && previous_.take_progress(draft, *sheet, outbox_)) return heading_.clear();
  previous_.sheet = sheet ? *sheet : Sheet{};
  if (sheet) fill_reading(reading, *sheet, options_.box.has_value());
  if (!sheet) reading.error = sheet.error().message;
  if (!reading.puzzle) reading.text = text_of(draft.cells);
  if (!reading.puzzle && !draft.in_rows) reading.error += doubt_of_length(draft.cells.size());
  if (!sheet && !draft.variant) return emit(std::move(reading));
  outbox_.add_grid(std::move(reading), std::move(draft.variant));
  note_entry();
}

void Reader::emit(Reading reading) {
  outbox_.add(std::move(reading));
  note_entry();
}

void Reader::note_entry() {
  any_ = true;
  heading_.clear();
  previous_.progress_announced = false;
}

Reading nothing_found() { return {.error = "There is no puzzle in the text."}; }

std::vector<Reading> read_text(std::string_view text, const ReadOptions& options) {
  if (is_one_link(text)) return {{.link = std::string(trim(text)), .line = 1}};
  Reader reader(options);
  reader.feed(text);
  reader.finish();
  std::vector<Reading> readings;
  while (std::optional<Reading> reading = reader.take()) readings.push_back(std::move(*reading));
  if (readings.empty()) readings.push_back(nothing_found());
  return readings;
}

}  // namespace evodoku
