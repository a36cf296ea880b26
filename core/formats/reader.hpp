#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/decode.hpp"
#include "formats/assemble.hpp"
#include "formats/document.hpp"
#include "formats/large.hpp"
#include "formats/lists.hpp"
#include "formats/markup.hpp"
#include "formats/outbox.hpp"
#include "formats/passage.hpp"
#include "formats/predecessor.hpp"
#include "formats/reading.hpp"
#include "formats/records.hpp"

// docs/reading.md says what is read. The steps, each in its own file:
//
//   bytes -> decode -> classify or lists -> assemble -> interpret -> outbox -> entries
//                      (tokenise, sites)    (columns)                (variants, predecessor)
//
// Formats that state their rules go from `document`, `passage` or `sites`, through a reader of
// their own, straight to the outbox. So do grids above 25x25, through `large`.

namespace evodoku {

/// Reads puzzles from any text, going by its content. It holds only a few grids' worth of the text,
/// and its entries do not depend on how the bytes are chunked.
class Reader {
 public:
  explicit Reader(const ReadOptions& options = {}) : options_(options), assembler_(options.box) {}

  void feed(std::string_view bytes);
  /// Call it once, after the last bytes.
  void finish();

  /// The next entry that is settled. A puzzle is settled by the next one, or by the text's end.
  std::optional<Reading> take() { return outbox_.take(); }
  /// Settles a puzzle whose line has ended, for a writer who awaits the answer before going on.
  void hurry();

 private:
  void take_line(const SourceLine& source);
  void end_record();
  void end_document();
  /// Returns whether a passage or a large grid keeps the line.
  bool take_gathered(const SourceLine& source);
  void end_passage();
  void end_large_rows();
  void accept_whole(Result<Imported> imported, std::uint64_t number, std::string_view source);
  void read_line(const SourceLine& source);
  void read_plain_line(const SourceLine& source);
  void accept(Line line, std::string_view source);
  void accept_text(const Line& line, std::string_view source);
  void accept_puzzle(Line line);
  void accept_imported(Line line);
  void accept_progress(Line line);
  /// `next` is the line of words that ends them, if one does.
  void end_grids(std::string_view next = {});
  void settle_drafts();
  void settle(Draft draft);
  void emit(Reading reading);
  void note_entry();

  ReadOptions options_;
  Decoder decoder_;
  Document document_;
  Passage passage_;
  LargeRows large_rows_;
  MarkupScanner markup_;
  ListScanner lists_;
  Assembler assembler_;
  std::vector<Line> lines_;
  std::vector<Draft> drafts_;
  Outbox outbox_;

  /// The first line of the paragraph above the next puzzle.
  std::string heading_;
  bool paragraph_ended_ = true;
  std::optional<RecordHeader> header_;
  /// The lines so far of a record that has a line end within quotes, and the first one's number.
  std::string record_;
  std::uint64_t record_line_ = 0;
  /// A line of words straight after a one-line puzzle. It is a bad entry if another such puzzle
  /// follows, unless this text names its puzzles that way.
  std::optional<Reading> stray_;
  bool after_one_liner_ = false;
  bool has_headings_ = false;
  Predecessor previous_;
  std::optional<Reading> hint_;
  bool any_ = false;
  /// Until there is an entry, how many digits the text has had.
  std::uint64_t digits_ = 0;
};

/// The entry to show for a text that gave none.
Reading nothing_found();

/// The entries of a short text: at least one, if only to say that there is no puzzle.
std::vector<Reading> read_text(std::string_view text, const ReadOptions& options = {});

}  // namespace evodoku
