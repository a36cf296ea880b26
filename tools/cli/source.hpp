#pragma once

#include <deque>
#include <filesystem>
#include <istream>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/result.hpp"
#include "formats/reader.hpp"
#include "grids/sudoku_problem.hpp"
#include "settings/link.hpp"

namespace evodoku::cli {

/// What every command that reads puzzles is told about them.
struct InputOptions {
  /// A file, "-", a puzzle or a link.
  std::string input;
  std::string box;
  std::string alphabet;
  /// Of a picture's puzzles: a number, "all", or empty for the likeliest.
  std::string grid;

  /// Empty if the input is no file.
  std::filesystem::path path() const;
};

/// One puzzle of the input, or the reason why it is not one.
struct Entry {
  Result<Link> link;
  /// The start of the text, for the record of an invalid puzzle.
  std::string text;
  /// "file.txt:12: ", or empty for an argument.
  std::string place;
  std::vector<std::string> warnings;
  std::string title;
  /// As Sheet has them.
  Grid entries;
  /// For a picture alone: the names of the cells that may be misread.
  std::optional<std::vector<std::string>> doubtful{};

  /// There must be a link.
  const Puzzle& puzzle() const { return *puzzle_in(*link->spec.problem); }
};

/// Streams the entries of an INPUT argument.
class Source {
 public:
  static Result<Source> open(const InputOptions& options);

  /// An input with no puzzle at all gives one invalid entry.
  std::optional<Entry> next();

 private:
  explicit Source(const ReadOptions& options) : reader_(options), box_(options.box) {}

  /// Reads the whole stream if it is a picture. If it is not, the reader gets what was looked at.
  void take_picture();
  std::optional<Reading> next_reading();

  Reader reader_;
  std::optional<BoxShape> box_;
  std::string grid_;
  std::deque<Entry> pictured_;
  std::string name_;
  std::unique_ptr<std::istream> stream_;  // Null when name_ is itself the puzzle.
  std::deque<Reading> argument_;          // And then these are its entries.
  bool piped_ = false;
  bool ended_ = false;
  bool any_ = false;
};

}  // namespace evodoku::cli
