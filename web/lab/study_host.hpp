#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "lab/experiment.hpp"

// What the Lab asks of the browser. Its workers run, and their runs are kept, whether or not frames
// are drawn.

/// What the browser keeps; see js/archive.js.
namespace evodoku::archive {

struct Entry {
  /// The plan's, which identifies it.
  std::string link;
  std::string title;
  std::string size;
  /// More keys: an experiment's focus, or a draft's half-typed lists.
  std::string extra;
  std::uint64_t time = 0;
  int finished = 0;
  /// 0 for a draft.
  int total = 0;
};

/// Changes whenever the entries do, and is 0 until they have been read.
int version();
/// The latest first.
std::vector<Entry> entries();
void keep_draft(const lab::Plan& plan, const std::string& extra);
void rename(const std::string& link, const std::string& new_link, const std::string& title);
/// With the runs that no other experiment has.
void remove(const std::string& link);
/// Empty while all is being kept.
std::string problem_in_words();

}  // namespace evodoku::archive

/// The one experiment in hand; see js/study.js.
namespace evodoku::workers {

enum class Start : std::uint8_t { always, unless_paused, never };

/// In place of any other. The trials that it has are kept, and those kept earlier come as news.
/// Any that are from a file are run again, whatever `start` says of the missing ones.
void open(const lab::Experiment& experiment, const std::string& focus, Start start);
void set_focus(const std::string& focus);
void resume(const std::vector<int>& trials);
/// The records that have come in can still be collected.
void pause();
void close();

struct News {
  std::vector<int> trials;
  std::vector<std::string> records;
  /// Whether more records are waiting, and whether the archive has yet to answer.
  bool more = false;
  bool loading = false;
  /// The workers at work; 0 once all is done or paused.
  int busy = 0;
  /// All since they last started. The counts include records not yet collected.
  double seconds = 0;
  int due = 0;
  int finished = 0;
  /// Why they gave up, if they did.
  std::string failure;
};

News collect(int most_records);

}  // namespace evodoku::workers
