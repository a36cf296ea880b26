#pragma once

#include <optional>
#include <string>
#include <utility>
#include <variant>

namespace evodoku {

/// What went wrong, as a sentence for the user.
struct Error {
  std::string message;
};

/// An error, or nothing when all is well.
using Failure = std::optional<Error>;

/// A value, or the reason why there is none. The page is built without exceptions.
template <typename T>
class [[nodiscard]] Result {
 public:
  Result(T value) : content_(std::move(value)) {}
  Result(Error error) : content_(std::move(error)) {}

  explicit operator bool() const { return std::holds_alternative<T>(content_); }
  T& operator*() { return std::get<T>(content_); }
  const T& operator*() const { return std::get<T>(content_); }
  T* operator->() { return &**this; }
  const T* operator->() const { return &**this; }
  const Error& error() const { return std::get<Error>(content_); }

 private:
  std::variant<T, Error> content_;
};

}  // namespace evodoku
