#include "dialogs/photos.hpp"

#include <algorithm>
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
  std::vector<float> shares = emscripten::vecFromJSArray<float>(scan["corners"]);
  if (shares.empty()) shares = middle_square(photo.whole->aspect());
  for (std::size_t i = 0; i < 4; ++i) photo.corners[i] = {shares[2 * i], shares[2 * i + 1]};

  app.close_dialogs();
  if (!photo.failure.empty()) {
    host::announce(photo.failure);
    return app.open(corners_dialog());
  }
  std::vector<std::string> none;
  app.find_view<EditorView>().review(app, *Sketch::from_link(scan["link"].as<std::string>(), none),
                                     bitmap_from(scan["straightened"]));
}

}  // namespace evodoku
