#pragma once

#include <string>

#include "app/app.hpp"

namespace evodoku {

/// A link to copy, send or scan.
class LinkOffer {
 public:
  /// `short_fragment` stands in for the QR code of a link that is too long for one.
  void draw(App& app, ui::Column& column, const std::string& fragment,
            const std::string& short_fragment);

 private:
  std::string fragment_;
  std::string url_;
  std::string qr_;
  bool qr_is_short_ = false;
  bool copying_ = false;
};

}  // namespace evodoku
