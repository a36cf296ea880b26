#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "formats/reader.hpp"

namespace evodoku {

constexpr std::uint64_t kLargestFile = std::uint64_t{64} << 20;
constexpr std::size_t kMostPuzzles = 500'000;

/// Why a file of this many bytes is refused, if it is. Ask before reading any of it.
Failure check_file_size(std::uint64_t bytes);
Failure check_picture_file_size(std::uint64_t bytes);

/// All the entries of one file, in about as much memory as their cells and titles take.
class Collection {
 public:
  explicit Collection(const ReadOptions& options = {}) : reader_(options) {}
  // Moving keeps the messages where the index points; copying would not.
  Collection(Collection&&) noexcept = default;
  Collection& operator=(Collection&&) noexcept = default;

  /// Past a limit it fails, drops what it holds and goes on failing.
  Failure feed(std::string_view bytes);
  /// After it succeeds there is at least one entry, if only to say that there is no puzzle.
  Failure finish();

  std::size_t size() const { return records_.size(); }
  std::size_t invalid_count() const { return invalid_; }
  /// `index` must be below size().
  Reading at(std::size_t index) const;

 private:
  struct Record {
    std::uint32_t block = 0;
    std::uint32_t offset = 0;
  };

  void collect();
  void store(const Reading& reading);
  std::uint32_t message_number(const std::string& message);
  void refuse(Error error);

  Reader reader_;
  std::uint64_t bytes_ = 0;
  Failure refusal_;
  std::size_t invalid_ = 0;
  std::deque<Record> records_;
  /// Packed entries. One growing string would need twice their room as it moved.
  std::vector<std::string> blocks_;
  /// Errors and warnings repeat, so each is kept once.
  std::deque<std::string> messages_;
  std::map<std::string_view, std::uint32_t> message_numbers_;
};

}  // namespace evodoku
