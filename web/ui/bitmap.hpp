#pragma once

#include <string>

#include <imgui.h>

namespace evodoku::ui {

/// Red, green, blue and alpha, row by row.
ImTextureID upload_texture(const void* pixels, int width, int height);
void delete_texture(ImTextureID texture);

/// A picture that can be painted.
class Bitmap {
 public:
  Bitmap(int width, int height, std::string rgba);
  ~Bitmap();
  Bitmap(const Bitmap&) = delete;
  Bitmap& operator=(const Bitmap&) = delete;

  int width() const { return width_; }
  int height() const { return height_; }
  /// Width over height.
  float aspect() const { return static_cast<float>(width_) / static_cast<float>(height_); }
  /// `context` changes when WebGL's has been lost, and its textures with it.
  ImTextureID texture(int context);

 private:
  int width_;
  int height_;
  std::string rgba_;
  ImTextureID texture_ = nullptr;
  int context_ = -1;
};

}  // namespace evodoku::ui
