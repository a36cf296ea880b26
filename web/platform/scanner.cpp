// What a worker calls to read a picture; see js/picture_worker.js.

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include <emscripten/bind.h>

#include "edit/sketch.hpp"
#include "vision/scan.hpp"

namespace evodoku {
namespace {

using emscripten::val;

val bitmap_of(const vision::Image& image) {
  val bitmap = val::object();
  bitmap.set("width", image.width);
  bitmap.set("height", image.height);
  bitmap.set("data", val(emscripten::typed_memory_view(image.bytes.size(), image.bytes.data()))
                         .call<val>("slice"));
  return bitmap;
}

val puzzle_of(const vision::Image& image, const vision::Reading& reading) {
  Sketch sketch(reading.transcript.sheet);
  sketch.move_to(0);
  sketch.doubt(reading.transcript.misgivings);
  std::vector<float> shares;
  for (const auto [x, y] : reading.mesh.corners())
    shares.insert(shares.end(),
                  {x / static_cast<float>(image.width), y / static_cast<float>(image.height)});
  val puzzle = val::object();
  puzzle.set("link", sketch.link());
  puzzle.set("straightened", bitmap_of(straightened(image, reading.mesh)));
  puzzle.set("corners", val::array(shares));
  return puzzle;
}

/// Takes an ImageData, and returns a Scan of js/types.js.
val scan(const val& pixels, const std::string& weights, const val& js_corners) {
  constexpr int kLongestPreview = 1024;
  vision::Image image = {pixels["width"].as<int>(), pixels["height"].as<int>(), 4};
  val(emscripten::typed_memory_view(image.bytes.size(), image.bytes.data()))
      .call<void>("set", pixels["data"]);
  const vision::Point size = {static_cast<float>(image.width), static_cast<float>(image.height)};
  const std::vector<float> shares = emscripten::vecFromJSArray<float>(js_corners);
  std::optional<vision::Corners> corners;
  if (!shares.empty()) {
    corners.emplace();
    for (std::size_t i = 0; i < 4; ++i)
      (*corners)[i] = {shares[2 * i] * size.x, shares[2 * i + 1] * size.y};
  }

  const Result<vision::Scan> found = scan_picture(image, *vision::Networks::load(weights), corners);
  val result = val::object();
  result.set("whole",
             bitmap_of(shrunk(image, (std::max(image.width, image.height) + kLongestPreview - 1) /
                                         kLongestPreview)));
  result.set("failure", found ? "" : found.error().message);
  val puzzles = val::array();
  for (std::size_t i = 0; found && i < found->puzzles.size(); ++i)
    puzzles.set(i, puzzle_of(image, found->puzzles[i]));
  result.set("puzzles", puzzles);
  result.set("corners", js_corners);
  return result;
}

std::string refusal_of_size(int width, int height) {
  return vision::check_picture_size(width, height).value_or(Error{}).message;
}

}  // namespace

EMSCRIPTEN_BINDINGS(scanner) {
  emscripten::function("scan", &scan);
  emscripten::function("refusalOfSize", &refusal_of_size);
  emscripten::constant("LONGEST_SIDE", vision::kLongestSide);
}

}  // namespace evodoku
