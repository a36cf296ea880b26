#include "coursework/markers.hpp"

#include <cstddef>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <emscripten/bind.h>
#include <emscripten/val.h>

namespace evodoku {
namespace {

emscripten::val js_marker() { return emscripten::val::module_property("marker"); }

/// The other end: what js/worker.js drives.
class Marker {
 public:
  explicit Marker(const std::string& folder) : folder_(std::move(*parse_folder(folder))) {}

  /// Works on the row for a moment. Returns its record once it is marked, and until then nothing.
  std::string advance(int row) {
    if (!marking_)
      marking_.emplace(folder_.assignment, folder_.rows[row].hand_in.link, folder_.first_seed);
    return marking_->advance() ? "" : to_record(std::exchange(marking_, std::nullopt)->mark());
  }

 private:
  Folder folder_;
  std::optional<Marking> marking_;
};

}  // namespace

bool Markers::follow(Folder& folder) {
  std::vector<std::string> links = {write_coursework(folder.assignment),
                                    std::to_string(folder.first_seed)};
  for (const SheetRow& row : folder.rows) links.push_back(row.hand_in.link);
  if (std::exchange(links_, links) != links) {
    std::vector<int> missing;
    for (int i = 0; i < std::ssize(folder.rows); ++i) {
      if (!folder.rows[i].mark) missing.push_back(i);
    }
    js_marker().call<void>("start", write_folder(folder), emscripten::val::array(missing));
  }
  bool changed = false;
  for (const emscripten::val& pair : js_marker().call<emscripten::val>("collect")) {
    folder.rows[pair[0].as<std::size_t>()].mark =
        parse_mark(pair[1].as<std::string>()).value_or(Mark());
    changed = true;
  }
  if (changed) complete_sheet(folder.rows);
  return changed;
}

std::string Markers::failure() { return js_marker().call<std::string>("failure"); }

EMSCRIPTEN_BINDINGS(marker) {
  emscripten::class_<Marker>("Marker").constructor<const std::string&>().function("advance",
                                                                                  &Marker::advance);
}

}  // namespace evodoku
