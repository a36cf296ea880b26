#include "cli/picture.hpp"

#include <algorithm>
#include <cstdint>
#include <memory>
#include <string>

#include <stb_image.h>

#include "embedded.hpp"

namespace evodoku::cli {
namespace {

/// On white, and no larger than the reader wants.
Result<vision::Image> decode_picture(std::string_view file) {
  const Error damaged = {
      "The picture is damaged, or is a kind of JPEG or PNG that cannot be read."};
  const auto* const bytes = reinterpret_cast<const stbi_uc*>(file.data());
  const auto length = static_cast<int>(file.size());
  int width = 0;
  int height = 0;
  if (stbi_info_from_memory(bytes, length, &width, &height, nullptr) == 0) {
    // It does not tell a huge PNG from a damaged one.
    if (file.size() < 24 || file.substr(12, 4) != "IHDR") return damaged;
    const auto side = [&](int at) {
      return (bytes[at] & 0x7F) << 24 | bytes[at + 1] << 16 | bytes[at + 2] << 8 | bytes[at + 3];
    };
    return vision::check_picture_size(side(16), side(20)).value_or(damaged);
  }
  if (Failure failure = vision::check_picture_size(width, height)) return *failure;
  const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
      stbi_load_from_memory(bytes, length, &width, &height, nullptr, 4), stbi_image_free);
  if (!pixels) return damaged;

  vision::Image image = {width, height, 4};
  for (std::size_t i = 0; i < image.bytes.size(); ++i)
    image.bytes[i] =
        static_cast<std::uint8_t>(255 - (255 - pixels.get()[i]) * pixels.get()[i | 3] / 255);
  const int factor = (std::max(width, height) + vision::kLongestSide - 1) / vision::kLongestSide;
  return factor > 1 ? shrunk(image, factor) : image;
}

}  // namespace

bool starts_picture(std::string_view bytes) {
  return bytes.starts_with("\xFF\xD8\xFF") || bytes.starts_with("\x89PN");
}

// EXIF's rotation needs no reading, since the scan finds which way up the digits are.
Result<vision::Scan> read_picture(std::string_view file) {
  const Result<vision::Image> image = decode_picture(file);
  if (!image) return image.error();
  const std::string weights =
      std::string(embedded::borders()).append(embedded::digits()).append(embedded::sums());
  return scan_picture(*image, *vision::Networks::load(weights));
}

}  // namespace evodoku::cli
