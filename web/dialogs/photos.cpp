#include "dialogs/photos.hpp"

#include <algorithm>
#include <array>
#include <memory>
#include <utility>
#include <vector>

#include "dialogs/importing.hpp"
#include "panels/photo_dialogs.hpp"
#include "platform/host.hpp"
#include "views/editor_view.hpp"

namespace evodoku {
namespace {

std::shared_ptr<ui::Bitmap> bitmap_from(const emscripten::val& bitmap) {
  return std::make_shared<ui::Bitmap>(bitmap["width"].as<int>(), bitmap["height"].as<int>(),
                                      bitmap["data"].as<std::string>());
}

/// Where to start from when no grid was found: a square in the middle.
std::vector<float> middle_square(float aspect) {
  const float x = 0.5F - 0.4F * std::min(1.0F, 1 / aspect);
  const float y = 0.5F - 0.4F * std::min(1.0F, aspect);
  return {x, y, 1 - x, y, 1 - x, 1 - y, x, 1 - y};
}

std::array<ui::Point, 4> corners_from(const std::vector<float>& shares) {
  std::array<ui::Point, 4> corners;
  for (std::size_t i = 0; i < 4; ++i) corners[i] = {shares[2 * i], shares[2 * i + 1]};
  return corners;
}

Photo::Puzzle puzzle_from(App& app, const emscripten::val& puzzle) {
  const auto corners = corners_from(emscripten::vecFromJSArray<float>(puzzle["corners"]));
  return {corners, [&app, corners, link = puzzle["link"].as<std::string>(),
                    picture = bitmap_from(puzzle["straightened"])] {
            std::vector<std::string> none;
            app.importer.photo.corners = corners;
            app.find_view<EditorView>().review(app, *Sketch::from_link(link, none), picture);
          }};
}

}  // namespace

bool begin_photo(App& app, const std::string& name, std::uint64_t size) {
  Photo& photo = app.importer.photo;
  photo.name = name;
  if (const Failure failure = check_import(app, check_picture_file_size(size))) {
    refuse_photo(app, failure->message);
    return false;
  }
  if (!std::exchange(photo.reading, true)) app.open(photo_progress_dialog());
  return true;
}

void refuse_photo(App& app, const std::string& message) {
  Photo& photo = app.importer.photo;
  photo.reading = false;
  app.close_dialogs();
  app.tell((photo.name.empty() ? "" : photo.name + ": ") + message, true);
}

void finish_photo(App& app, const emscripten::val& scan) {
  Photo& photo = app.importer.photo;
  // The user may have gone elsewhere, which closes the dialog without a word.
  if (!std::exchange(photo.reading, false)) return;
  photo.whole = bitmap_from(scan["whole"]);
  photo.failure = scan["failure"].as<std::string>();
  const std::vector<float> asked = emscripten::vecFromJSArray<float>(scan["corners"]);
  photo.corners = corners_from(asked.empty() ? middle_square(photo.whole->aspect()) : asked);
  photo.puzzles.clear();
  for (const emscripten::val& puzzle : emscripten::vecFromJSArray<emscripten::val>(scan["puzzles"]))
    photo.puzzles.push_back(puzzle_from(app, puzzle));

  app.close_dialogs();
  if (photo.puzzles.size() == 1) return photo.puzzles[0].review();
  if (photo.puzzles.empty()) host::announce(photo.failure);
  app.open(photo.puzzles.empty() ? corners_dialog() : choice_dialog());
}

}  // namespace evodoku
