#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "play/game.hpp"

// docs/formats.md specifies both forms.

namespace evodoku::play {

/// The puzzle, its title and the position.
std::string write_game_link(const Game& game);
/// The same and the rest of the game, with as many of its steps as fit a link's limit.
std::string write_saved_game(const Game& game);

/// Reads either. Only the lack of a puzzle is an error.
Result<Game> parse_game(std::string_view link, std::vector<std::string>& warnings);

/// The same for the same givens and boxes, in every release.
std::string id_of(const Puzzle& puzzle);

inline Error too_large_to_play() { return {"Play and hints are for grids up to 25x25."}; }

}  // namespace evodoku::play
