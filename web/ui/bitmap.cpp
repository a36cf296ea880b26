#include "ui/bitmap.hpp"

#include <cstdint>
#include <utility>

#include <GLES2/gl2.h>

namespace evodoku::ui {

ImTextureID upload_texture(const void* pixels, int width, int height) {
  GLuint texture = 0;
  glGenTextures(1, &texture);
  glBindTexture(GL_TEXTURE_2D, texture);
  for (const int filter : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER})
    glTexParameteri(GL_TEXTURE_2D, filter, GL_LINEAR);
  // WebGL takes sides that are no power of two only if they do not repeat.
  for (const int axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T})
    glTexParameteri(GL_TEXTURE_2D, axis, GL_CLAMP_TO_EDGE);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
  // NOLINTNEXTLINE(performance-no-int-to-ptr): Dear ImGui takes it so.
  return reinterpret_cast<ImTextureID>(std::uintptr_t{texture});
}

void delete_texture(ImTextureID texture) {
  const auto name = static_cast<GLuint>(reinterpret_cast<std::uintptr_t>(texture));
  glDeleteTextures(1, &name);
}

Bitmap::Bitmap(int width, int height, std::string rgba)
    : width_(width), height_(height), rgba_(std::move(rgba)) {}

Bitmap::~Bitmap() { delete_texture(texture_); }

ImTextureID Bitmap::texture(int context) {
  if (std::exchange(context_, context) != context)
    texture_ = upload_texture(rgba_.data(), width_, height_);
  return texture_;
}

}  // namespace evodoku::ui
