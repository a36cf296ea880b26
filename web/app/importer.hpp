#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "formats/collection.hpp"

namespace evodoku {

class App;

/// A file or pasted text on its way in, a slice at a time so that no frame waits for it.
/// Nothing else changes until it has been read whole and without error.
struct Importer {
  /// What stands in the Puzzle dialog's text box.
  std::string typed;
  ReadOptions options;

  std::optional<Collection> incoming;
  std::string incoming_name;
  std::uint64_t size = 0;
  std::uint64_t received = 0;

  /// The last file with several puzzles.
  std::shared_ptr<const Collection> collection;
  std::string collection_name;
};

/// `name` is empty for pasted text. These two return whether more is wanted.
bool begin_import(App& app, const std::string& name, std::uint64_t size);
bool feed_import(App& app, std::string_view bytes);
/// Opens the puzzle, or the list if there are several.
void finish_import(App& app);

/// Opens one entry, or says what is wrong with it. `source` names it in messages.
void open_reading(App& app, const Reading& reading, const std::string& source,
                  const std::string& fallback_title);

}  // namespace evodoku
