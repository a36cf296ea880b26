#include "dialogs/importing.hpp"

#include <algorithm>
#include <utility>

#include "app/preferences.hpp"
#include "base/text.hpp"
#include "dialogs/dialogs.hpp"
#include "dialogs/instance_import.hpp"
#include "lab/lab_state.hpp"
#include "views/editor_view.hpp"
#include "views/evolve_view.hpp"
#include "views/routes.hpp"

namespace evodoku {
namespace {

bool refuse_if(App& app, const Failure& failure) {
  if (!failure) return false;
  const std::string& name = app.importer.incoming_name;
  app.tell((name.empty() ? "" : name + ": ") + failure->message, true);
  app.importer.incoming.reset();
  lab_state(app).incoming.reset();
  app.importer.reading_typed = false;
  return true;
}

/// The reader's messages name the command line's options.
std::string for_the_page(std::string message) {
  const std::size_t start = message.find("(--");
  const std::size_t end = message.find(')', start);
  if (end != kNowhere) message.replace(start, end - start, "(under Open, If text is read wrongly");
  return message;
}

}  // namespace

/// Returns whether that settled it. A Sudoku is still welcome on another problem's screen, and goes
/// before a phrase, which any text is.
bool finish_instance(App& app) {
  constexpr std::size_t kLongestPuzzles = 1 << 20;
  Importer& importer = app.importer;
  const ProblemKind& kind = *std::exchange(importer.instance_kind, nullptr);
  const std::string bytes = std::exchange(importer.instance, {});
  Collection puzzles(importer.options);
  const bool is_sudoku = bytes.size() <= kLongestPuzzles && !puzzles.feed(bytes) &&
                         !puzzles.finish() && puzzles.invalid_count() == 0;
  if (!is_sudoku ||
      std::ranges::count(kind.keys, InstanceKey::Form::text, &InstanceKey::form) == 0) {
    const Failure failure = open_instance(app, kind, bytes);
    if (!failure) app.close_dialogs();
    if (!failure || !is_sudoku) {
      refuse_if(app, failure);
      importer.incoming.reset();
      return true;
    }
  }
  return refuse_if(app, importer.incoming->feed(bytes));
}

Failure check_import(const App& app, Failure too_large) {
  return app.classroom.locks("puzzle") ? Error{"This link has locked the puzzle."}
                                       : std::move(too_large);
}

bool begin_import(App& app, const std::string& name, std::uint64_t size) {
  constexpr std::uint64_t kInstant = 1 << 20;
  Importer& importer = app.importer;
  importer.incoming_name = name;
  if (refuse_if(app, check_import(app, check_file_size(size)))) return false;
  importer.incoming.emplace(importer.options);
  importer.size = size;
  importer.received = 0;
  importer.instance_kind = nullptr;
  importer.instance.clear();
  lab_state(app).incoming.reset();
  if (size > kInstant) app.open(import_progress_dialog());
  return true;
}

bool feed_import(App& app, std::string_view bytes) {
  Importer& importer = app.importer;
  std::optional<lab::RunsReader>& runs = lab_state(app).incoming;
  if (importer.received == 0 && lab::starts_runs_file(bytes)) runs.emplace();
  if (importer.received == 0 && !runs) importer.instance_kind = kind_wanting(app, bytes);
  importer.received += bytes.size();
  if (importer.incoming && importer.instance_kind != nullptr) {
    importer.instance += bytes;
    return importer.received <= kLongestInstance ||
           !refuse_if(app, Error{"An instance may have at most " +
                                 count_of(kLongestInstance, "byte") + "."});
  }
  return importer.incoming &&
         !refuse_if(app, runs ? runs->feed(bytes) : importer.incoming->feed(bytes));
}

void finish_import(App& app) {
  Importer& importer = app.importer;
  const std::string& name = importer.incoming_name;
  const std::string stem = name.substr(0, name.rfind('.'));
  if (importer.incoming && lab_state(app).incoming) {
    importer.incoming.reset();
    app.notice.reset();
    if (!refuse_if(app, open_runs(app, stem))) app.close_dialogs();
    return;
  }
  if (importer.incoming && importer.instance_kind != nullptr && finish_instance(app)) return;
  if (!importer.incoming || refuse_if(app, importer.incoming->finish())) return;
  auto collection = std::make_shared<const Collection>(std::move(*importer.incoming));
  importer.incoming.reset();

  const bool typed = std::exchange(importer.reading_typed, false) && name.empty();
  if (designer_takes(app, *collection)) {
    if (refuse_if(app, add_own_puzzles(app, *collection, stem))) return;
    if (typed) keep_pasted(app, "");
    return app.close_dialogs();
  }
  const Reading first = collection->at(0);
  if (collection->size() == 1 ||
      (collection->size() == collection->invalid_count() && !first.clashing)) {
    if (open_reading(app, first, name, stem) && typed) keep_pasted(app, "");
    return;
  }
  if (typed) keep_pasted(app, "");
  importer.collection = std::move(collection);
  importer.collection_name = name.empty() ? "Pasted puzzles" : name;
  app.close_dialogs();
  app.open(collection_dialog());
}

bool open_reading(App& app, Reading reading, const std::string& source,
                  const std::string& fallback_title) {
  reading.error = for_the_page(reading.error);
  for (std::string& warning : reading.warnings) warning = for_the_page(warning);
  Failure failure;
  if (reading.puzzle) {
    open_puzzle(app, reading.sheet(), reading.title.empty() ? fallback_title : reading.title,
                reading.warnings);
  } else if (reading.clashing) {
    app.find_view<EditorView>().begin_anew(app, Sketch(*reading.clashing));
    app.tell_all(reading.warnings);
    // The editor names the clash, but not what else the reader has to say.
    if (reading.error != reading.clashing->puzzle().error().message) app.tell_all({reading.error});
  } else {
    failure = reading.link.empty() ? Error{reading.error} : open_link(app, reading.link);
    app.wants_history_entry = !failure;
  }
  if (!failure) {
    app.close_dialogs();
    return true;
  }
  std::string place = source;
  if (reading.line > 1) place += (place.empty() ? "Line " : ", line ") + with_commas(reading.line);
  app.tell((place.empty() ? "" : place + ": ") + failure->message, true);
  return false;
}

}  // namespace evodoku
